/** Who leads the world: its players, and its guilds. */
import { useState } from "preact/hooks";
import { Card, Columns, Table } from "../../look/layout";
import { amount, named } from "../../look/words";
import { Banner, GuildName } from "../../world/Banner";
import { useView, type Views } from "../api/realm";
import { useAsk } from "../api/useAsk";
import { Figure, Meter } from "../controls/Figure";
import { Await, Title } from "../controls/parts";
import { labelOf, useRealm } from "../shell/session";
import "./home.css";

const PAGE = 40;

function useArms() {
  const guilds = useAsk("GET /wars", { parts: "guilds" }).data?.guilds;
  return (id: string | null | undefined) => guilds?.find((guild) => guild.id === id);
}

export function Leaders({ players }: { players: Views["scores"]["players"] }) {
  const { home, rules } = useRealm();
  const armsOf = useArms();
  return (
    <ul class="leaders">
      {players.map(({ player, rank, name, race, guild, bot, ruined, score }) => (
        <li key={player} class={player === home.player ? "own" : undefined}>
          <b>{rank}</b>
          <span>{armsOf(guild) && <Banner arms={armsOf(guild)} size={28} />}</span>
          <span class="words">
            <span>
              {named(name)}{" "}
              <small>
                {[player === home.player && "you", race && labelOf(rules.races, race), bot && "bot", ruined && "ruined"]
                  .filter(Boolean)
                  .join(" · ")}
              </small>
            </span>
            <Meter label="Score" value={score} most={players[0]?.score ?? 0} />
          </span>
          {player === home.player ? <Figure title="Your score" of={home.score} /> : <span>{amount(score, 0)}</span>}
        </li>
      ))}
    </ul>
  );
}

export function Ranking() {
  const { status } = useRealm();
  const [count, setCount] = useState(PAGE);
  const scores = useView("scores", { count }, { keep: true });
  const armsOf = useArms();
  const about = status.last_turn
    ? `The best score after turn ${status.last_turn} wins.`
    : "This world has no last turn.";
  return (
    <>
      <Title title="Ranking" icon="podium-winner" about={about} />
      <Await asked={scores}>
        {({ players, guilds }) => (
          <Columns>
            <Card title="Players">
              <Leaders players={players} />
              {players.length === count && (
                <button type="button" class="more" onClick={() => setCount(count + PAGE)}>
                  Show more
                </button>
              )}
            </Card>
            <Card title="Guilds" note={guilds.length ? undefined : "None has been founded."}>
              {guilds.length > 0 && (
                <Table
                  label="Guilds"
                  rows={guilds}
                  columns={[
                    { title: "Guild", cell: ({ guild }) => <GuildName arms={armsOf(guild)} /> },
                    { title: "Score", number: true, cell: ({ score }) => amount(score, 0) },
                  ]}
                />
              )}
            </Card>
          </Columns>
        )}
      </Await>
    </>
  );
}
