/** How a battle went: each side's figures after each round, and who felled them. */
import * as Plot from "@observablehq/plot";
import type { Battle, BattleEvent } from "../engine/battle";
import { Card, Numbers } from "../look/layout";
import { greatest, grouped, ranked, sum } from "../look/lists";
import type { Side } from "../look/sides";
import { amount, brief, capital, counted, listed, spaced } from "../look/words";
import { fullName } from "../replay/board";
import type { Cast } from "../replay/cast";
import { roundWord } from "../replay/theatres";
import { strengthsOf } from "../replay/why";
import { Chart, GRID, Key, wholeTick } from "./Chart";
import { type Interval, Intervals } from "./Intervals";

const roundScale = ({ mode, by_round }: Battle, width: number): Plot.ScaleOptions => ({
  label: capital(roundWord(mode)),
  labelAnchor: "center",
  labelArrow: "none",
  tickFormat: wholeTick,
  tickSize: 0,
  ticks: Math.min(by_round.length, width / 50),
});

export function Course({ battle, cast }: { battle: Battle; cast: Cast }) {
  const word = roundWord(battle.mode);
  const totals = strengthsOf(battle, cast).map((figures, round) => ({ round, figures }));
  const tip = ({ round, figures }: (typeof totals)[number]) =>
    [
      round ? `After ${word} ${round}` : "At the start",
      ...cast.sides.map((side) => `${side.title}: ${amount(figures[side.index] ?? 0)}`),
    ].join("\n");
  const plot = (width: number): Plot.PlotOptions => ({
    height: 250,
    marginLeft: 50,
    marginBottom: 38,
    x: roundScale(battle, width),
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
      <Key sides={cast.sides} />
      <Chart label={title} plot={plot} />
      <Numbers
        label={title}
        rows={totals}
        columns={[{ title: capital(word), cell: (row) => row.round || "Start" }, ...columns]}
      />
    </Card>
  );
}

/** A strip of bars for each side, on one scale. */
export function Losses({ battle, cast }: { battle: Battle; cast: Cast }) {
  const word = roundWord(battle.mode);
  const strengths = strengthsOf(battle, cast);
  const bars = cast.sides.flatMap((side) =>
    strengths.slice(1).map((after, at) => {
      const lost = (strengths[at]?.[side.index] ?? 0) - (after[side.index] ?? 0);
      return { side, round: at + 1, lost: Math.max(0, lost) };
    }),
  );
  type Bar = (typeof bars)[number];
  const fy = (bar: Bar) => bar.side.index;
  const at = { fy, x: "round", y: "lost" };
  const edges = { fy, x1: (bar: Bar) => bar.round - 0.36, x2: (bar: Bar) => bar.round + 0.36, y: "lost" };
  const tip = (bar: Bar) => `${bar.side.title} lost ${amount(bar.lost)} in ${word} ${bar.round}`;
  const plot = (width: number): Plot.PlotOptions => ({
    height: 64 + 108 * cast.sides.length,
    marginTop: 38,
    marginLeft: 4,
    marginRight: 4,
    marginBottom: 38,
    x: roundScale(battle, width),
    y: { axis: null, domain: [0, Math.max(1, greatest(bars.map((bar) => bar.lost)))] },
    fy: { axis: null, paddingInner: 0.36, paddingOuter: 0 },
    color: { type: "identity" },
    marks: [
      Plot.ruleY([0], GRID),
      Plot.rectY(bars, { ...edges, fill: (bar) => bar.side.colour, fillOpacity: 0.85 }),
      Plot.text(width / battle.by_round.length > 30 ? bars : [], {
        ...at,
        text: (bar) => (bar.lost ? brief(bar.lost) : ""),
        dy: -8,
      }),
      Plot.text(cast.sides, {
        fy: "index",
        text: "title",
        fill: "colour",
        frameAnchor: "top-left",
        dy: -32,
        fontWeight: 600,
      }),
      Plot.tip(bars, Plot.pointerX({ ...at, title: tip })),
    ],
  });
  return (
    <Card title={`Losses by ${word}`}>
      <Chart label={`The figures that each side lost in each ${word}`} plot={plot} />
    </Card>
  );
}

interface Kill {
  killer: string;
  name: string;
  side: Side;
  victim: string;
  dead: number;
}

/** An assault's events credit groups, and any other mode's credit units. */
function killsIn(cast: Cast, event: BattleEvent): Kill[] {
  if (event.event === "pour" && event.action !== "friendly_fire" && event.dead) {
    const side = cast.side(event.side);
    const name = capital(spaced(event.group));
    return [{ killer: `${side.name} ${name}`, name, side, victim: `in ${spaced(event.onto)}`, dead: event.dead }];
  }
  if (event.losses <= 0 || event.actor === null || event.target === null) return [];
  const unit = cast.unit(event.actor);
  return [
    {
      killer: unit.id,
      name: fullName(unit),
      side: unit.side,
      victim: `of ${cast.unit(event.target).title}`,
      dead: event.losses,
    },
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
    return kills.slice(0, 1).map(({ name, side }) => ({
      name,
      colour: side.colour,
      symbol: side.symbol,
      value: total(kills),
      text: brief(total(kills)),
      tip,
    }));
  });
  if (!rows.length) return null;
  return (
    <Card title="Who did the killing" note="The figures that each felled. Point at a bar to see whose they were.">
      <Key sides={cast.sides} />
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
