/** The page of `price`. */
import * as Plot from "@observablehq/plot";
import { useState } from "preact/hooks";
import { Chart, GRID } from "../charts/Chart";
import { type Interval, Intervals } from "../charts/Intervals";
import type { Price, Prices } from "../engine/lab";
import { Card, Choice, Headline, Numbers } from "../look/layout";
import { greatest, ranked, sure } from "../look/lists";
import { amount, brief, capital, named, signed } from "../look/words";
import { factsOf } from "./tournament";

const COLOURS = { cheap: "var(--above)", fair: "var(--faint)", dear: "var(--below)" };
const VERDICTS = { cheap: "too cheap", fair: "fair", dear: "too dear" };

const money = (cost: number) => brief(Number(cost.toPrecision(cost < 1000 ? 3 : 4)));

/** Its price or, where that is beyond what was tried, the bound that is known. */
const nearest = ({ price, low, high, cost }: Price) => price ?? low ?? high ?? cost;

const priceText = (each: Price) =>
  `${each.price === null ? (each.low === null ? "under " : "over ") : ""}${money(nearest(each))}`;

const intervalText = ({ low, high }: Price) => (low === null || high === null ? "" : `${money(low)} to ${money(high)}`);

function Overview({ prices }: { prices: Price[] }) {
  const rows = prices.map((each): Interval => {
    const ratio = (cost: number | null) => (cost ?? nearest(each)) / each.cost;
    return {
      name: named(each.label),
      colour: COLOURS[each.verdict],
      value: ratio(each.price),
      low: ratio(each.low),
      high: ratio(each.high),
      text: `${money(each.cost)} → ${priceText(each)}`,
      tip: `${capital(VERDICTS[each.verdict])} at ${money(each.cost)}; breaks even at ${priceText(each)}`,
    };
  });
  const reach = Math.max(1.25, 1.05 * greatest(rows.flatMap(({ low = 1, high = 1 }) => [high, 1 / low])));
  const step = [1.25, 2, 4, 10, 100].findLast((each) => each <= reach) ?? 1.25;
  const ticks = [1 / step, 1, step];
  const scale = {
    type: "log" as const,
    domain: [1 / reach, reach],
    ticks,
    tickFormat: (tick: number) => `×${amount(tick)}`,
  };
  const note =
    "The cost at which each type breaks even against the rest, as a multiple of its cost now, with a 95% interval. " +
    "To the right it is too cheap, and to the left too dear. Grey is fair.";
  return (
    <Card title="What each should cost" note={note}>
      <Intervals label="Cost now, and the cost that breaks even" rows={rows} scale={scale} origin={1} bars />
      <Numbers
        label="Prices"
        rows={prices}
        columns={[
          { title: "Type", cell: (each) => named(each.label) },
          { title: "Cost", number: true, cell: (each) => amount(each.cost) },
          { title: "Breaks even", number: true, cell: priceText },
          { title: "95% interval", number: true, cell: intervalText },
          { title: "Verdict", cell: (each) => VERDICTS[each.verdict] },
        ]}
      />
    </Card>
  );
}

function Curve({ price }: { price: Price }) {
  const { curve, cost } = price;
  const found = price.price === null ? [] : [price.price];
  const title = (point: Price["curve"][number]) =>
    `At ${money(point.cost)}\n${signed(point.score)} (${signed(point.low)} to ${signed(point.high)})`;
  const halo = { stroke: "var(--card)", fill: "var(--ink)", strokeWidth: 4, fontWeight: 600 };
  const plot = (width: number): Plot.PlotOptions => ({
    height: 280,
    marginBottom: 38,
    x: { label: "Cost", labelAnchor: "center", labelArrow: "none", ticks: width / 90, inset: 20 },
    y: { label: null, ticks: 5, tickSize: 0, nice: true, inset: 10 },
    marks: [
      Plot.gridY({ ticks: 5, ...GRID }),
      Plot.ruleY([0], { stroke: "var(--faint)" }),
      Plot.areaY(curve, { x: "cost", y1: "low", y2: "high", fill: "var(--above)", fillOpacity: 0.2 }),
      Plot.line(curve, { x: "cost", y: "score", stroke: "var(--above)", strokeWidth: 2, marker: "dot" }),
      Plot.ruleX([cost], { strokeDasharray: "4 3" }),
      Plot.text([cost], { x: Plot.identity, text: () => `now ${money(cost)}`, frameAnchor: "top", dy: -16 }),
      Plot.dot(found, { x: Plot.identity, y: 0, r: 6, strokeWidth: 2 }),
      Plot.text(found, {
        x: Plot.identity,
        y: 0,
        text: (even) => `even at ${money(even)}`,
        dx: 8,
        dy: -14,
        textAnchor: "start",
        ...halo,
      }),
      Plot.tip(curve, Plot.pointerX({ x: "cost", y: "score", title })),
    ],
  });
  return <Chart label={`${named(price.label)} breaks even at ${priceText(price)}`} plot={plot} />;
}

function verdictOf(prices: Price[]): string {
  const [only] = prices;
  if (only && prices.length === 1)
    return `${named(only.label)} costs ${money(only.cost)}, and breaks even at ${priceText(only)}`;
  const count = (verdict: Price["verdict"]) => prices.filter((each) => each.verdict === verdict).length;
  if (count("fair") === prices.length) return "Every type is fairly priced";
  return `Of ${prices.length} types, ${count("cheap") || "none"} too cheap and ${count("dear") || "none"} too dear`;
}

export function PriceReport({ study, subject }: { study: Prices; subject: string }) {
  const prices = ranked(study.prices, (each) => nearest(each) / each.cost);
  const [chosen, choose] = useState(0);
  const labels = prices.map(({ label }) => named(label));
  return (
    <>
      <Headline subject={subject} facts={factsOf(study)}>
        {verdictOf(prices)}
      </Headline>
      <Overview prices={prices} />
      <Card title="Score by cost" note="The mean score against the rest at each cost that was tried, with a 95% band.">
        {prices.length > 1 && <Choice label="Type" options={labels} chosen={chosen} choose={choose} />}
        <Curve price={sure(prices[chosen])} />
      </Card>
    </>
  );
}
