/** The player's battles: a list of them, and each as a replay. */
import { useMemo, useState } from "preact/hooks";
import type { Battle } from "../../engine/battle";
import { Card, Columns } from "../../look/layout";
import { SideName } from "../../look/sides";
import { amount, named } from "../../look/words";
import { BattleStory } from "../../report/BattleReport";
import type { Shapes } from "../api/routes";
import { useAsk } from "../api/useAsk";
import { Await, Empty, Medal, Title } from "../controls/parts";
import { localTime } from "../controls/time";
import { linkTo } from "../shell/router";
import type { ScreenProps } from "../shell/screens";
import { useSession } from "../shell/session";
import { namedCast, useGameCast } from "./cast";
import { GameLines } from "./GameLines";
import { GAME_KINDS, OUTCOMES, outcomeOf } from "./outcomes";

type Report = Shapes["Report"];

/** As many as the server lists at once. */
const PAGE = 50;

const tollOf = ({ turn, losses, kills }: Report) =>
  `Turn ${turn} · ${amount(losses)} of yours fell${typeof kills !== "number" ? "" : `, and ${amount(kills)} of theirs`}`;

const AllReports = () => (
  <a class="button" href={linkTo("reports")}>
    All reports
  </a>
);

function OneReport({ report }: { report: Report }) {
  const battle = report.battle as Battle | undefined;
  const { title, icon } = OUTCOMES[report.outcome];
  const cast = useMemo(() => battle && namedCast(battle, { own: report.side }), [battle]);
  const about = (
    <>
      <b>{battle?.sacked ? `${title}: the city was sacked` : title}</b> · {tollOf(report)}
      {cast && (
        <>
          {" "}
          · You were <SideName side={cast.side(report.side)} />
        </>
      )}
    </>
  );
  return (
    <>
      <Title title={named(report.title)} icon={icon} about={about}>
        <a class="button" href={linkTo("map", ...report.at)}>
          On the map
        </a>
        <AllReports />
      </Title>
      {battle && cast ? (
        <BattleStory battle={battle} cast={cast} />
      ) : (
        <Empty icon="spyglass">Your force was too small to learn anything of its enemy. Send more next time.</Empty>
      )}
    </>
  );
}

function OneGame({ game, battle }: { game: Shapes["Game"]; battle: Battle }) {
  const cast = useGameCast(battle, game);
  const { title, icon } = OUTCOMES[outcomeOf(game)];
  const verdict = game.seat !== null || battle.winner === "draw" ? title : `${cast.side(battle.winner).title} won`;
  const about = [verdict, GAME_KINDS[game.kind], localTime(game.began)].join(" · ");
  return (
    <>
      <Title title={named(game.name ?? GAME_KINDS[game.kind])} icon={icon} about={about}>
        <AllReports />
      </Title>
      <BattleStory battle={battle} cast={cast} />
    </>
  );
}

function GameReport({ id }: { id: number }) {
  const state = useAsk("GET /games/{id}", { id }, { version: id });
  const battle = useAsk("GET /games/{id}/battle", Boolean(state.data) && { id }, { version: id });
  return (
    <Await asked={state}>
      {({ game }) => (
        <Await asked={battle}>{(told) => <OneGame game={game} battle={told as object as Battle} />}</Await>
      )}
    </Await>
  );
}

function WorldReport({ id }: { id: number }) {
  const report = useAsk("GET /reports/{id}", { id }, { version: id });
  return <Await asked={report}>{(data) => <OneReport report={data} />}</Await>;
}

/** The buttons that turn the pages of a list whose last number is `last`. */
function usePages() {
  const [before, setBefore] = useState<number>();
  const buttons = (count: number, last?: number) => (
    <p class="row">
      {before !== undefined && (
        <button type="button" onClick={() => setBefore(undefined)}>
          The latest
        </button>
      )}
      {count === PAGE && (
        <button type="button" onClick={() => setBefore(last)}>
          Earlier ones
        </button>
      )}
    </p>
  );
  return { before, buttons };
}

function WorldReports() {
  const { before, buttons } = usePages();
  return (
    <Card title="In the world">
      <Await asked={useAsk("GET /reports", { before }, { keep: true })}>
        {({ reports }) => (
          <>
            {!reports.length && (
              <Empty icon="treasure-map">March an army on a lair or a city, and its battle is told here.</Empty>
            )}
            <ul class="lines">
              {reports.map((report) => {
                const { title, icon, colour } = OUTCOMES[report.outcome];
                return (
                  <li key={report.report}>
                    <Medal icon={icon} colour={colour} />
                    <span class="words">
                      <a href={linkTo("reports", report.report)}>{named(report.title)}</a>
                      <small>{tollOf(report)}</small>
                    </span>
                    <b style={{ color: colour }}>{title}</b>
                  </li>
                );
              })}
            </ul>
            {buttons(reports.length, reports.at(-1)?.report)}
          </>
        )}
      </Await>
    </Card>
  );
}

function GameReports() {
  const { before, buttons } = usePages();
  return (
    <Card title="On the boards">
      <Await asked={useAsk("GET /games", { before }, { keep: true })}>
        {({ past }) => (
          <>
            {!past.some(({ over }) => over) && (
              <Empty icon="crossed-swords">
                Lairs and matches that you play by hand are kept here.{" "}
                <a href={linkTo("board")}>Try a practice game.</a>
              </Empty>
            )}
            <GameLines games={past.filter(({ over }) => over)} />
            {buttons(past.length, past.at(-1)?.id)}
          </>
        )}
      </Await>
    </Card>
  );
}

export function Reports({ words: [first, second] }: ScreenProps) {
  const { world } = useSession();
  if (first) return first === "game" ? <GameReport id={Number(second)} /> : <WorldReport id={Number(first)} />;
  return (
    <>
      <Title title="Reports" icon="scroll-unfurled" about="Every battle of yours, to watch again and to learn from." />
      <Columns>
        {world?.joined && world.status && <WorldReports />}
        <GameReports />
      </Columns>
    </>
  );
}
