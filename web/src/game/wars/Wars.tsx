/** Every territory, the coming war, and the brackets of the running or the last one. */
import { Card } from "../../look/layout";
import { grouped, ranked } from "../../look/lists";
import { named } from "../../look/words";
import { GuildName } from "../../world/Banner";
import { Await, Title } from "../controls/parts";
import { GameLines } from "../reports/GameLines";
import { linkTo } from "../shell/router";
import { Challenges } from "./Challenges";
import { Contest, useWarGames } from "./Contest";
import { NextWar } from "./NextWar";
import { Places } from "./Places";
import { useWars, type Wars as View } from "./view";

function Brackets({ wars }: { wars: View }) {
  const games = useWarGames();
  const live = games.filter(({ over, live, territory }) => live && !over && territory);
  const contested = wars.territories.filter(({ matches }) => matches.length);
  const ownFirst = ranked(contested, ({ seeds }) => Number(seeds.some(({ guild }) => guild === wars.you.guild)));
  return (
    <>
      {live.length > 0 && (
        <Card title="Being played now">
          <GameLines games={live} />
        </Card>
      )}
      {contested.length > 0 && (
        <Card title={`The brackets of war ${contested[0]?.night}`}>
          <div class="columns">
            {ownFirst.map((territory) => (
              <div key={territory.id} class="stack">
                <h3 class="row">
                  <a href={linkTo("territory", territory.id)}>{named(territory.label)}</a>
                  {territory.settled && <GuildName arms={territory.banner} />}
                </h3>
                <Contest wars={wars} territory={territory} games={games} />
              </div>
            ))}
          </div>
        </Card>
      )}
    </>
  );
}

const noteOn = (rank: number) =>
  rank > 1 ? `For a guild that holds a territory of rank ${rank - 1} or higher.` : "Any guild may fight for these.";

export function Wars() {
  return (
    <>
      <Title title="Wars" icon="crossed-swords" about="Guilds fight for every territory at once. Choose yours.">
        <a class="button" href={linkTo("board")}>
          Practise
        </a>
      </Title>
      <Await asked={useWars()}>
        {(wars) => (
          <>
            <NextWar wars={wars} />
            <Challenges wars={wars} />
            {wars.phase === "fighting" && <Brackets wars={wars} />}
            {[...grouped(wars.territories, ({ rank }) => rank)]
              .sort(([a], [b]) => a - b)
              .map(([rank, territories]) => (
                <Card key={rank} title={`Rank ${rank}`} note={noteOn(rank)}>
                  <Places wars={wars} territories={territories} />
                </Card>
              ))}
            {wars.phase !== "fighting" && <Brackets wars={wars} />}
          </>
        )}
      </Await>
    </>
  );
}
