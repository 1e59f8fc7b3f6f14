/** The charts of a forecast: who wins, who survives, and how the battle can end. */
import * as Plot from "@observablehq/plot";
import type { Change, Odds, Outcome, Shift, SideOdds } from "../engine/odds";
import { Card, Columns, Numbers, Table } from "../look/layout";
import { entry, sure } from "../look/lists";
import { type Side, SideName } from "../look/sides";
import { amount, brief, listed, named, percent, signed, spaceName } from "../look/words";
import { Chart, GRID, wholePercent, wholeTick } from "./Chart";
import { chanceInFull, chanceOf, chanceText, DRAW, intervalText } from "./chances";
import { type Interval, Intervals } from "./Intervals";

interface Props {
  odds: Odds;
  sides: Side[];
}

type UnitOdds = Odds["units"][number];

const SHARES = { domain: [0, 1], tickFormat: wholePercent };

const titleOf = (unit: UnitOdds) => named(unit.name ?? unit.id);

export function Wins({ odds, sides }: Props) {
  const endings = [...sides, DRAW].map((ending) => ({ ...ending, chance: chanceOf(odds, ending) }));
  const rows = endings.map(({ title, colour, chance }) => ({
    ...chance,
    name: title,
    colour,
    value: chance.p,
    text: chanceText(chance),
    tip: chanceInFull(chance),
  }));
  const note = odds.method === "exact" ? "These chances are exact." : "The whiskers are 95% intervals.";
  return (
    <Card title="Who wins" note={note}>
      <Intervals label="Chance to win" rows={rows} scale={SHARES} origin={0} bars />
      <Numbers
        label="Who wins"
        rows={endings}
        columns={[
          { title: "Winner", cell: (row) => row.title },
          { title: "Chance", number: true, cell: (row) => chanceText(row.chance) },
          { title: "95% interval", number: true, cell: (row) => intervalText(row.chance) },
        ]}
      />
    </Card>
  );
}

/** It takes more decimals sooner than show a unit that can lose figures as whole, or one that can live as dead. */
function meanText({ mean, start }: { mean: number; start: number }): string {
  const fromAnEnd = Math.min(mean, start - mean);
  return amount(mean, fromAnEnd > 0 ? Math.min(6, Math.max(1, Math.ceil(-Math.log10(fromAnEnd)))) : 0);
}

export function Survivors({ odds, sides }: Props) {
  const rowOf = (unit: UnitOdds, { colour }: Side): Interval => {
    const share = (figures: number) => Math.min(1, Math.max(0, figures / (unit.start || 1)));
    return {
      name: titleOf(unit),
      colour,
      value: share(unit.mean),
      low: share(unit.mean - unit.sd),
      high: share(unit.mean + unit.sd),
      span: [share(unit.least), share(unit.most)],
      text: `${unit.mean < 1e4 ? meanText(unit) : brief(Math.round(unit.mean))} of ${brief(unit.start)}`,
      tip: `${meanText(unit)} ± ${amount(unit.sd, 1)}, from ${amount(unit.least)} to ${amount(unit.most)}`,
    };
  };
  const note =
    "The share of each unit that lives. The dot is the mean, the whisker one standard deviation each way, " +
    "and the band runs from its worst battle to its best.";
  return (
    <Card title="Who survives" note={note}>
      <Columns>
        {sides.map((side) => {
          const rows = odds.units.filter((unit) => unit.side === side.name).map((unit) => rowOf(unit, side));
          return (
            <div class="stack" key={side.name}>
              <SideName side={side} />
              <Intervals label={`${side.title}’s survivors`} rows={rows} scale={SHARES} />
            </div>
          );
        })}
      </Columns>
      <Numbers
        label="Who survives"
        rows={odds.units}
        columns={[
          { title: "Unit", cell: titleOf },
          { title: "Start", number: true, cell: (unit) => amount(unit.start) },
          { title: "Mean", number: true, cell: meanText },
          { title: "Deviation", number: true, cell: (unit) => amount(unit.sd) },
          { title: "Least", number: true, cell: (unit) => amount(unit.least) },
          { title: "Most", number: true, cell: (unit) => amount(unit.most) },
        ]}
      />
    </Card>
  );
}

function Histogram({ side, odds }: { side: Side; odds: SideOdds }) {
  type Bar = SideOdds["histogram"][number];
  const figures = ({ from, to }: Bar) => (from === to ? amount(from) : `${amount(from)} to ${amount(to)}`);
  const bars = { x1: (bar: Bar) => bar.from - 0.5, x2: (bar: Bar) => bar.to + 0.5, y: "p" };
  const plot = (width: number): Plot.PlotOptions => ({
    height: 190,
    marginBottom: 38,
    x: { label: "Figures alive", labelAnchor: "center", labelArrow: "none", ticks: width / 90, tickFormat: wholeTick },
    y: { label: null, ticks: 4, tickSize: 0, tickFormat: wholePercent },
    marks: [
      Plot.gridY({ ticks: 4, ...GRID }),
      Plot.rectY(odds.histogram, { ...bars, fill: side.colour, fillOpacity: 0.85, insetLeft: 0.5, insetRight: 0.5 }),
      Plot.ruleX([odds.mean], { strokeDasharray: "4 3" }),
      Plot.text([odds.mean], { x: Plot.identity, text: () => `mean ${meanText(odds)}`, frameAnchor: "top", dy: -16 }),
      Plot.tip(odds.histogram, Plot.pointerX({ ...bars, title: (bar) => `${figures(bar)} alive: ${percent(bar.p)}` })),
    ],
  });
  const summary = `${amount(odds.least)} to ${amount(odds.most)} of ${amount(odds.start)} live`;
  return (
    <div class="stack">
      <p>
        <SideName side={side} /> {summary}
      </p>
      <Chart label={`${side.title}: ${summary}, ${meanText(odds)} on average`} plot={plot} />
    </div>
  );
}

export function Spreads({ odds, sides }: Props) {
  const varied = sides.map((side) => ({ side, odds: sure(odds.sides[side.name]) })).filter((each) => each.odds.sd > 0);
  if (!varied.length) return null;
  return (
    <Card
      title="How much luck matters"
      note="The share of battles that end with each number of a side’s figures alive."
    >
      <Columns>
        {varied.map((each) => (
          <Histogram key={each.side.name} {...each} />
        ))}
      </Columns>
    </Card>
  );
}

/** Only what differs between the outcomes is told. */
export function Outcomes({ odds, sides, outcomes }: Props & { outcomes: Outcome[] }) {
  const partsOf = ({ units, tiles = [] }: Outcome) => [
    ...odds.units.map((unit) => {
      const { figures = 0, at } = entry(units, unit.id) ?? {};
      return `${titleOf(unit)} ${figures ? `×${amount(figures)}` : "dead"}${at ? ` at ${spaceName(at)}` : ""}`;
    }),
    ...tiles.map(
      ({ at, owner, buildings }) =>
        `${spaceName(at)} ${owner === null ? "" : `${named(owner)}’s, `}${buildings} standing`,
    ),
  ];
  const always = new Set(outcomes.slice(0, 1).flatMap(partsOf));
  for (const outcome of outcomes) {
    if (!always.size) break;
    const parts = new Set(partsOf(outcome));
    for (const part of always) if (!parts.has(part)) always.delete(part);
  }
  const winner = (outcome: Outcome) => sides.find((side) => side.name === outcome.winner);
  const sampledAll = (outcome: Outcome) => outcome.p >= 1 && odds.method === "sampled";
  const note = `Each distinct end, the likeliest first.${always.size ? ` In all of them: ${listed([...always], 12)}.` : ""}`;
  return (
    <Card title="How it can end" note={note}>
      <Table
        label="How it can end"
        rows={outcomes}
        columns={[
          { title: "Chance", number: true, cell: (row) => (sampledAll(row) ? "every trial" : percent(row.p)) },
          { title: "Winner", cell: (row) => winner(row)?.title ?? DRAW.title },
          {
            title: "What is left",
            cell: (row) =>
              partsOf(row)
                .filter((part) => !always.has(part))
                .slice(0, 40)
                .join(" · "),
          },
        ]}
      />
    </Card>
  );
}

export function Patch({ odds, sides, change }: Props & { change: Change }) {
  const rowOf = (name: string, colour: string, shift: Shift, scale: number): Interval => ({
    name,
    colour: shift.significant ? colour : "var(--faint)",
    value: scale * shift.by,
    low: scale * shift.low,
    high: scale * shift.high,
    text: `${signed(scale * shift.by, 1)}${shift.significant ? "" : " (noise)"}`,
  });
  const wins = [...sides, DRAW].flatMap(({ name, title, colour }) => {
    const shift = entry(change.wins, name);
    return shift ? [rowOf(title, colour, shift, 100)] : [];
  });
  const units = change.units.map((shift) => {
    const unit = sure(odds.units.find(({ id }) => id === shift.id));
    return rowOf(titleOf(unit), sure(sides.find(({ name }) => name === unit.side)).colour, shift, 1);
  });
  const title = change.significant ? "What the patch changed" : "The patch changed nothing beyond noise";
  return (
    <Card title={title} note="This pack less the old one, with 95% intervals.">
      <Columns>
        <Intervals label="Change in chances" rows={wins} scale={{ label: "Points of chance to win" }} origin={0} />
        <Intervals label="Change in survivors" rows={units} scale={{ label: "Figures alive" }} origin={0} />
      </Columns>
    </Card>
  );
}
