/** The charts of a world's history: its people, armies, climate, battles and territories, by turn. */
import * as Plot from "@observablehq/plot";
import type { Mode } from "../engine/battle";
import type { Frame, History } from "../engine/campaign";
import { Card } from "../look/layout";
import { grouped, ranked, sum, sure } from "../look/lists";
import { sidesOf } from "../look/sides";
import { amount, brief, capital, counted, named } from "../look/words";
import { blazonOf, inkOn } from "../world/arms";
import { Chart, GRID, Key, roomFor, wholeTick, within } from "./Chart";

/** The players who get a colour, and the most lines that a chart has. */
const [LEADERS, MOST_LINES] = [4, 64];

const frameOf = ({ frames }: History, width: number, y: Plot.ScaleOptions = {}): Plot.PlotOptions => ({
  height: 260,
  marginLeft: 50,
  marginBottom: 38,
  x: {
    label: "Turn",
    labelAnchor: "center",
    labelArrow: "none",
    tickFormat: wholeTick,
    tickSize: 0,
    ticks: width / 80,
    domain: [frames[0]?.turn, frames.at(-1)?.turn],
  },
  y: { label: null, zero: true, nice: true, ticks: 5, tickSize: 0, tickFormat: wholeTick, ...y },
  color: { type: "identity" },
});

interface PlayersProps {
  history: History;
  title: string;
  of: "people" | "figures";
}

/** A line for each player. Those with the best scores at the end have colours. */
export function PlayerLines({ history, title, of }: PlayersProps) {
  const { frames, players } = history;
  const order = ranked([...players.keys()], (player) => frames.at(-1)?.players[player]?.score ?? 0);
  const leaders = sidesOf(["red", "blue", "green", "purple"].slice(0, Math.min(LEADERS, order.length))).map((side) => ({
    ...side,
    title: named(sure(players[sure(order[side.index])]).name),
  }));
  const lines = order.slice(0, MOST_LINES).map((player) => {
    const name = named(sure(players[player]).name);
    return frames.map(({ turn, players: standings }) => ({ name, player, turn, value: standings[player]?.[of] }));
  });
  const points = lines.flat();
  const tip = ({ name, turn, value = 0 }: (typeof points)[number]) => `${name}, turn ${turn}\n${amount(value)} ${of}`;
  const at = { x: "turn", y: "value" };
  const plot = (width: number): Plot.PlotOptions => ({
    ...frameOf(history, width),
    marks: [
      Plot.gridY({ ticks: 5, ...GRID }),
      Plot.line(lines.slice(LEADERS).flat(), {
        ...at,
        z: "player",
        stroke: "var(--faint)",
        strokeOpacity: 0.25,
        strokeWidth: 1,
      }),
      leaders.map(({ index, colour, symbol }) => [
        Plot.line(lines[index], { ...at, stroke: colour, strokeWidth: 2 }),
        Plot.dot(lines[index]?.slice(-1), { ...at, fill: colour, symbol, r: 4.5 }),
      ]),
      Plot.tip(points, Plot.pointer({ ...at, title: tip })),
    ],
  });
  const [first, last] = [frames[0], frames.at(-1)].map((frame) => sum(frame?.players.map((each) => each[of]) ?? []));
  const note = `Each player’s ${of}. In all, they went from ${amount(first ?? 0)} to ${amount(last ?? 0)}.`;
  return (
    <Card title={title} note={note}>
      <Key sides={leaders} />
      <Chart label={note} plot={plot} />
    </Card>
  );
}

export function Harvests({ history }: { history: History }) {
  const measured = history.frames.flatMap(({ turn, climate }) => (climate ? [{ turn, climate }] : []));
  const drift = measured[0]?.climate.drift ?? [];
  const regions = [...drift.keys()].filter((region) => region % Math.ceil(drift.length / (3 * MOST_LINES)) === 0);
  const [fast, slow] = sidesOf(["red", "grey"]).map((side, at) => ({
    ...side,
    title: at ? "Drifts slowly" : "Drifts fast",
    points: regions
      .filter((region) => !drift[region] === Boolean(at))
      .flatMap((region) => measured.map(({ turn, climate }) => ({ region, turn, value: climate.yield[region] }))),
  }));
  if (!fast || !slow) return null;
  const at = { x: "turn", y: "value", z: "region" };
  const plot = (width: number): Plot.PlotOptions => ({
    ...frameOf(history, width, { tickFormat: (value: number) => `${value}%` }),
    marks: [
      Plot.gridY({ ticks: 5, ...GRID }),
      Plot.line(slow.points, { ...at, stroke: slow.colour, strokeOpacity: 0.18, strokeWidth: 1 }),
      Plot.line(fast.points, { ...at, stroke: fast.colour, strokeOpacity: 0.6, strokeWidth: 1.75 }),
    ],
  });
  return (
    <Card title="Climate" note="What a farm yields over a year, in each region.">
      <Key sides={[fast, slow]} />
      <Chart label="The yield of each region’s farms, by turn" plot={plot} />
    </Card>
  );
}

const MODES: Mode[] = ["assault", "clash", "skirmish", "orders"];

/** About so many bars, each of a few frames. */
const BARS = 25;

/** A strip for each mode and one for famines, on one scale. */
export function Strife({ history }: { history: History }) {
  const { frames } = history;
  const each = Math.ceil((frames.length - 1) / BARS);
  const spans = [...grouped([...frames.keys()].slice(1), (at) => Math.floor((at - 1) / each)).values()];
  const kinds = sidesOf([...MODES, "famine"]).map((side) => ({ ...side, title: capital(side.name) }));
  const countIn = ({ battles, famines }: Frame, kind: string) =>
    kind === "famine" ? famines.length : battles.filter(({ mode }) => mode === kind).length;
  const bars = kinds.flatMap(({ index, name, title, colour }) =>
    spans.map((span) => {
      const [from, to] = [frames[sure(span[0]) - 1]?.turn, frames[sure(span.at(-1))]?.turn];
      const count = sum(span.map((at) => countIn(sure(frames[at]), name)));
      return { index, colour, from, to, count, tip: `${title}: ${amount(count)} in turns ${from} to ${to}` };
    }),
  );
  const total = (index: number) => sum(bars.filter((bar) => bar.index === index).map((bar) => bar.count));
  const place = { fy: "index", x1: "from", x2: "to", y: "count" };
  const plot = (width: number): Plot.PlotOptions => ({
    ...frameOf(history, width, { axis: null, nice: false }),
    height: 290,
    marginTop: 0,
    marginLeft: 104,
    fy: { axis: null, paddingInner: 0.12 },
    marks: [
      Plot.ruleY([0], GRID),
      Plot.rectY(bars, { ...place, fill: "colour", insetRight: 1 }),
      Plot.text(kinds, {
        fy: "index",
        text: ({ title, index }) => `${title} ${brief(total(index))}`,
        fill: "colour",
        frameAnchor: "bottom-left",
        dx: -104,
        fontWeight: 600,
      }),
      Plot.tip(bars, Plot.pointerX({ ...place, title: "tip" })),
    ],
  });
  return (
    <Card title="Battles and famines" note="How many there were as the turns went by, on one scale.">
      <Chart label={kinds.map(({ title, index }) => `${title}: ${amount(total(index))}`).join("; ")} plot={plot} />
    </Card>
  );
}

/** Each stretch of turns for which a guild held a territory. */
function reignsOf({ frames, guilds, territories }: History) {
  return territories.flatMap(({ label }, territory) => {
    const changes = frames.filter(({ owners }, at) => owners[territory] !== frames[at - 1]?.owners[territory]);
    return changes.flatMap(({ turn: from, owners }, at) => {
      const guild = guilds.find(({ id }) => id === owners[territory]);
      if (!guild) return [];
      const [to, name, { field }] = [sure(changes[at + 1] ?? frames.at(-1)).turn, named(guild.name), blazonOf(guild)];
      return [{ territory, from, to, name, field, tip: `${named(label)}\n${name}, turns ${from} to ${to}` }];
    });
  });
}

export function Reigns({ history }: { history: History }) {
  const { territories, frames } = history;
  const reigns = reignsOf(history);
  const names = territories.map(({ label, rank }) => `${named(label)} ${"★".repeat(rank)}`);
  const turns = (frames.at(-1)?.turn ?? 0) - (frames[0]?.turn ?? 0);
  const place = { y: "territory", x1: "from", x2: "to" };
  const plot = (width: number): Plot.PlotOptions => {
    const marginLeft = roomFor(names, 0.4 * width);
    const room = ({ from, to }: (typeof reigns)[number]) => ((to - from) / turns) * (width - marginLeft - 20);
    const words = (reign: (typeof reigns)[number]) =>
      room(reign) > 10 + 6 * reign.name.length
        ? reign.name
        : room(reign) > 16
          ? initialsOf(reign.name, room(reign))
          : "";
    return {
      ...frameOf(history, width),
      height: 38 + 24 * territories.length,
      marginTop: 0,
      marginLeft,
      y: { type: "band", domain: ranked([...names.keys()], (at) => territories[at]?.rank ?? 0) },
      marks: [
        Plot.gridX({ ticks: width / 80, ...GRID }),
        Plot.axisY({ tickFormat: (at: number) => names[at], tickSize: 0, label: null, ...within(marginLeft) }),
        Plot.barX(reigns, { ...place, fill: "field", stroke: "var(--faint)", strokeWidth: 0.5, insetRight: 1, rx: 3 }),
        Plot.text(reigns, {
          y: "territory",
          x: ({ from, to }) => (from + to) / 2,
          text: words,
          fill: ({ field }) => inkOn(field),
          fontSize: 12,
        }),
        Plot.tip(reigns, Plot.pointer({ ...place, title: "tip" })),
      ],
    };
  };
  const note = `Who held each, in the guild’s colour. They changed hands ${counted(reigns.length, "time")}.`;
  return (
    <Card title="Territories" note={note}>
      <Chart label={note} plot={plot} />
    </Card>
  );
}

/** As many as fit in so many pixels. */
const initialsOf = (name: string, pixels: number) =>
  name
    .split(" ")
    .map((word) => [...word][0])
    .slice(-Math.floor(pixels / 10))
    .join("");
