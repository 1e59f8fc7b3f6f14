/** The page of `tactic`. */
import { wholeTick } from "../charts/Chart";
import { Deployed } from "../charts/Deployment";
import { type Interval, Intervals } from "../charts/Intervals";
import type { Advice, Armies, Play } from "../engine/tactic";
import { Icon } from "../look/icons";
import { Card, Columns, Headline, Table } from "../look/layout";
import { sure } from "../look/lists";
import { type Side, SideName, sidesOf } from "../look/sides";
import { amount, brief, capital, counted, named } from "../look/words";

const resultOf = (play: Play, side: string) =>
  play.winner !== side ? "loses" : play.sacked ? "sacks the city" : side === "defender" ? "holds the city" : "wins";

function verdictOf({ side, best, written, improved, gain, measure }: Advice): string {
  const result = resultOf(best, side);
  if (!improved) return `${result} as written, and no better tactic was found`;
  if (result !== resultOf(written, side)) return `${result} with a better tactic`;
  return `${best.winner === side ? result : "still loses"}, and a better tactic gains ${brief(gain)} in ${measure}`;
}

function Comparison({ advice, side }: { advice: Advice; side: Side }) {
  const plays = [
    { name: "As written", colour: "var(--faint)", ...advice.written },
    { name: "Best", colour: side.colour, ...advice.best },
  ];
  const domain = [0, Math.max(1, ...plays.flatMap((play) => [play.destroyed, play.lost]))];
  const chart = (title: string, key: "destroyed" | "lost") => {
    const rows = plays.map((play) => ({ ...play, value: play[key], text: brief(play[key]) }));
    return (
      <div class="stack">
        <h3>{title}</h3>
        <Intervals label={title} rows={rows} scale={{ domain, tickFormat: wholeTick }} origin={0} bars />
      </div>
    );
  };
  return (
    <Card title="What it gains" note="An assault has no dice, so these figures are exact.">
      <Columns>
        {chart(`Enemy ${advice.measure} destroyed`, "destroyed")}
        {chart(`Own ${advice.measure} lost`, "lost")}
      </Columns>
      <Table
        label="What it gains"
        rows={plays}
        columns={[
          { title: "Tactic", cell: (play) => play.name },
          { title: "Result", cell: (play) => capital(resultOf(play, advice.side)) },
          { title: "Killed", number: true, cell: (play) => amount(play.killed) },
          { title: "Dead", number: true, cell: (play) => amount(play.dead) },
        ]}
      />
    </Card>
  );
}

function Fewest({ fewest, side }: { fewest: NonNullable<Advice["fewest"]>; side: Side }) {
  const rows = fewest.units.map(
    ({ id, start, figures }): Interval => ({
      name: named(id),
      colour: side.colour,
      value: figures,
      span: [0, start],
      text: `${brief(figures)} of ${brief(start)}`,
    }),
  );
  return (
    <Card
      title={`${amount(fewest.figures)} of its ${counted(fewest.start, "figure")} would do`}
      note="The smallest army of the same mix with which this tactic still wins."
    >
      <Intervals label="Figures needed" rows={rows} scale={{ tickFormat: wholeTick }} origin={0} bars />
    </Card>
  );
}

function InTheField({ armies, side }: { armies: Armies; side: Side }) {
  return armies.reinforcements.map(({ id, deployment }) => (
    <Card key={id} title={`In the field: ${named(id)}`} note="This reinforcement fights alone, before the storm.">
      <Deployed side={side} deployment={deployment} />
    </Card>
  ));
}

export function TacticReport({ advice, subject }: { advice: Advice; subject: string }) {
  const sides = sidesOf(["attacker", "defender"]);
  const side = sure(sides.find(({ name }) => name === advice.side));
  const enemy = sure(sides.find(({ name }) => name !== advice.side));
  const against = advice.robust ? "its best reply" : "its tactic as written";
  return (
    <>
      <Headline
        subject={subject}
        facts={["Best tactic", `${counted(advice.assaults, "assault")} tried`, advice.robust && "Robust"]}
      >
        <SideName side={side} /> {verdictOf(advice)}
      </Headline>
      <Card title="The deployment" note={`The enemy is at the top, with ${against}.`}>
        <SideName side={enemy} />
        <Deployed side={enemy} deployment={advice.best.enemy.deployment} far />
        <div class="front-line">
          <Icon name="crossed-swords" />
        </div>
        <Deployed side={side} deployment={advice.deployment} />
        <SideName side={side} />
      </Card>
      <InTheField armies={advice} side={side} />
      <InTheField armies={advice.best.enemy} side={enemy} />
      <Comparison advice={advice} side={side} />
      {advice.fewest && <Fewest fewest={advice.fewest} side={side} />}
    </>
  );
}
