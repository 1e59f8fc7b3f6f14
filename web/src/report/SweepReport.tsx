/** The page of `sweep`. The first two axes are drawn, and a value is chosen for each of the others. */
import { useState } from "preact/hooks";
import { diverging, Key, Ramp } from "../charts/Chart";
import { chanceInFull, chanceOf, DRAW, likeliest } from "../charts/chances";
import { SurvivorCurves, valueOn, WinCurves, WinMap } from "../charts/Sweeps";
import type { Axis, Crossing, Point, Sweep } from "../engine/lab";
import { Card, Choice, Headline, Numbers } from "../look/layout";
import { sure } from "../look/lists";
import { type Side, sidesOf } from "../look/sides";
import { amount, brief, capital, counted, named } from "../look/words";

function verdictOf({ axes, points, crossings }: Sweep, sides: Side[]): string {
  const endings = [...sides, DRAW];
  const lead = (name: string) => (name === DRAW.name ? "A draw" : sure(sides.find((side) => side.name === name)).title);
  const [crossing] = crossings;
  if (crossing && crossings.length === 1 && axes.length === 1)
    return `${lead(crossing.to)} takes the lead near ${named(crossing.path)} = ${brief(Number(crossing.at.toPrecision(3)))}`;
  const leads = (name: string) => points.filter((point) => likeliest(point.odds, endings).name === name).length;
  const [name, count] = endings
    .map((ending): [string, number] => [ending.name, leads(ending.name)])
    .reduce((most, next) => (next[1] > most[1] ? next : most));
  return `${lead(name)} leads at ${count === points.length ? "every point" : `${amount(count)} of ${amount(points.length)} points`}`;
}

function Points({ study, sides }: { study: Sweep; sides: Side[] }) {
  const columns = [
    ...study.axes.map((axis) => ({ title: named(axis.path), cell: (point: Point) => amount(valueOn(axis, point), 6) })),
    ...[...sides, DRAW].map((ending) => ({
      title: ending.title,
      number: true,
      cell: (point: Point) => chanceInFull(chanceOf(point.odds, ending)),
    })),
  ];
  return <Numbers label="Every point" rows={study.points} columns={columns} />;
}

export function SweepReport({ study, subject }: { study: Sweep; subject: string }) {
  const { axes } = study;
  const sides = sidesOf(study.sides);
  const [across, up, first, { odds, against }] = [sure(axes[0]), axes[1], sure(sides[0]), sure(study.points[0])];
  const [chosen, setChosen] = useState(axes.map(({ values }) => Math.floor((values.length - 1) / 2)));
  const holds = (from: number) => (item: Point | Crossing) =>
    axes.every((axis, at) => at < from || valueOn(axis, item) === axis.values[chosen[at] ?? 0]);
  const choice = (axis: Axis, at: number) => (
    <Choice
      key={axis.path}
      label={named(axis.path)}
      options={axis.values.map((value) => amount(value, 6))}
      chosen={chosen[at] ?? 0}
      choose={(option) => setChosen(chosen.with(at, option))}
    />
  );
  const line = { axis: across, sides, points: study.points.filter(holds(1)) };
  const map = up && { across, up, sides, points: study.points.filter(holds(2)) };
  const crossings = study.crossings.filter((crossing) => crossing.path === across.path).filter(holds(1));
  const old = against ? " Dashed lines are the old pack’s." : "";
  const sampled = odds.method === "sampled";
  return (
    <>
      <Headline
        subject={subject}
        facts={[capital(study.mode), counted(study.points.length, "point"), sampled && `Seed ${study.seed}`]}
      >
        {verdictOf(study, sides)}
      </Headline>
      {map && (
        <Card
          title="Who leads where"
          note="The likeliest ending at each point, paler where it is close. The line marks where the lead changes."
        >
          {axes.map(choice).slice(2)}
          <Key sides={[...sides, DRAW]} />
          <WinMap {...map} />
        </Card>
      )}
      {map && against && (
        <Card
          title="What the patch changed"
          note={`${first.title}’s chance now, less its chance with the old pack. Grey is no more than noise.`}
        >
          <Ramp low="Worse" high="Better" colours={[-1, 0, 1].map((value) => diverging(value))} />
          <WinMap {...map} patched={first} />
        </Card>
      )}
      <Card
        title="Chance to win"
        note={`The bands are 95% intervals, and a dotted line marks where the lead changes.${old}`}
      >
        {up && choice(up, 1)}
        <Key sides={[...sides, DRAW]} />
        <WinCurves {...line} crossings={crossings} />
        <Points study={study} sides={sides} />
      </Card>
      <Card title="Survivors" note={`The share of each side that lives, with one standard deviation each way.${old}`}>
        <Key sides={sides} />
        <SurvivorCurves {...line} />
      </Card>
    </>
  );
}
