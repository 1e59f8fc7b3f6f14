/** How a battle went: each side's figures after each round, and who felled them. */
import * as Plot from "@observablehq/plot";
import type { Battle, BattleEvent } from "../engine/battle";
import { Card, Numbers } from "../look/layout";
import { grouped, ranked, sum } from "../look/lists";
import { SideName } from "../look/sides";
import { amount, brief, capital, counted, listed, spaced } from "../look/words";
import type { Cast } from "../replay/cast";
import { roundWord } from "../replay/theatres";
import { Chart, GRID, Legend, wholeTick } from "./Chart";
import { type Interval, Intervals } from "./Intervals";

export function Course({ battle, cast }: { battle: Battle; cast: Cast }) {
  const word = roundWord(battle.mode);
  const rosters = cast.sides.map(cast.unitsOf);
  const totals = [undefined, ...battle.by_round].map((row, round) => ({
    round,
    figures: rosters.map((units) => sum(units.map((unit) => (row ? (row[unit.id] ?? 0) : unit.start)))),
  }));
  const tip = ({ round, figures }: (typeof totals)[number]) =>
    [
      round ? `After ${word} ${round}` : "At the start",
      ...cast.sides.map((side) => `${side.title}: ${amount(figures[side.index] ?? 0)}`),
    ].join("\n");
  const plot = (width: number): Plot.PlotOptions => ({
    height: 250,
    marginLeft: 50,
    marginBottom: 38,
    x: {
      label: capital(word),
      labelAnchor: "center",
      labelArrow: "none",
      tickFormat: "d",
      ticks: Math.min(battle.by_round.length, width / 70),
    },
    y: {
      label: null,
      zero: true,
      nice: true,
      ticks: 5,
      tickSize: 0,
      tickFormat: wholeTick,
    },
    marks: [
      Plot.gridY({ ticks: 5, ...GRID }),
      cast.sides.map((side) => {
        const line = { x: "round", y: (row: (typeof totals)[number]) => row.figures[side.index] };
        return [
          Plot.areaY(totals, { ...line, fill: side.colour, fillOpacity: 0.08 }),
          Plot.line(totals, { ...line, stroke: side.colour, strokeWidth: 2.5 }),
          Plot.dot(
            totals.filter(({ round }) => round % Math.ceil(totals.length / 14) === 0),
            { ...line, fill: side.colour, r: 4.5, symbol: side.symbol },
          ),
        ];
      }),
      Plot.ruleX(totals, Plot.pointerX({ x: "round", stroke: "var(--faint)" })),
      Plot.tip(totals, Plot.pointerX({ x: "round", title: tip })),
    ],
  });
  const columns = cast.sides.map((side) => ({
    title: side.title,
    number: true,
    cell: (row: (typeof totals)[number]) => amount(row.figures[side.index] ?? 0),
  }));
  const title = `Figures by ${word}`;
  return (
    <Card title={title} note="The living, with those who have left the field.">
      <Legend>
        {cast.sides.map((side) => (
          <SideName key={side.name} side={side} />
        ))}
      </Legend>
      <Chart label={title} plot={plot} />
      <Numbers
        label={title}
        rows={totals}
        columns={[{ title: capital(word), cell: (row) => row.round || "Start" }, ...columns]}
      />
    </Card>
  );
}

interface Kill {
  killer: string;
  name: string;
  colour: string;
  victim: string;
  dead: number;
}

/** An assault's events credit groups, and any other mode's credit units. */
function killsIn(cast: Cast, event: BattleEvent): Kill[] {
  if (event.event === "pour" && event.action !== "friendly_fire" && event.dead) {
    const side = cast.side(event.side);
    const name = `${side.title.slice(0, 3)}. ${spaced(event.group)}`;
    return [{ killer: name, name, colour: side.colour, victim: `in ${spaced(event.onto)}`, dead: event.dead }];
  }
  if (event.losses <= 0 || event.actor === null || event.target === null) return [];
  const { id, title, side } = cast.unit(event.actor);
  return [
    { killer: id, name: title, colour: side.colour, victim: `of ${cast.unit(event.target).title}`, dead: event.losses },
  ];
}

export function Kills({ cast, events }: { cast: Cast; events: BattleEvent[] }) {
  const total = (kills: Kill[]) => sum(kills.map((kill) => kill.dead));
  const byKiller = grouped(
    events.flatMap((event) => killsIn(cast, event)),
    (kill) => kill.killer,
  );
  const rows = [...byKiller.values()].flatMap((kills): Interval[] => {
    const victims = ranked([...grouped(kills, (kill) => kill.victim)], ([, some]) => total(some));
    const tip = `${counted(total(kills), "figure")}: ${listed(victims.map(([victim, some]) => `${amount(total(some))} ${victim}`))}`;
    return kills
      .slice(0, 1)
      .map(({ name, colour }) => ({ name, colour, value: total(kills), text: brief(total(kills)), tip }));
  });
  if (!rows.length) return null;
  return (
    <Card title="Who did the killing" note="The figures that each felled. Point at a bar to see whose they were.">
      <Intervals
        label="Figures felled"
        rows={ranked(rows, (row) => row.value)}
        scale={{ tickFormat: wholeTick }}
        origin={0}
        bars
      />
    </Card>
  );
}
