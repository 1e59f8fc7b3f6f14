/** Odds along one number as curves, and over two as a heat map. */
import * as Plot from "@observablehq/plot";
import type { Axis, Crossing, Point } from "../engine/lab";
import type { Odds } from "../engine/odds";
import { clamp, sure } from "../look/lists";
import type { Side } from "../look/sides";
import { amount, brief, named } from "../look/words";
import { Chart, diverging, GRID, wholePercent } from "./Chart";
import { chanceInFull, chanceOf, DRAW, type Ending, likeliest } from "./chances";

export const valueOn = (axis: Axis, { values }: Point | Crossing) => sure(values[axis.path]);

const placeOf = (axes: Axis[], point: Point) =>
  axes.map((axis) => `${named(axis.path)} = ${amount(valueOn(axis, point), 6)}`);

const chancesAt = (axes: Axis[], endings: Ending[]) => (point: Point) =>
  [
    ...placeOf(axes, point),
    ...endings.map((ending) => `${ending.title}: ${chanceInFull(chanceOf(point.odds, ending))}`),
  ].join("\n");

const scaleOf = (axis: Axis) => ({
  label: named(axis.path),
  labelAnchor: "center" as const,
  labelArrow: "none" as const,
  tickFormat: brief,
});

/** A line for each ending, with a band around it. The old pack's, if there is one, is dashed. */
function curves(
  axis: Axis,
  points: Point[],
  { colour, symbol }: Ending,
  band: (odds: Odds) => [number, number, number],
) {
  const x = (point: Point) => valueOn(axis, point);
  const part = (at: 0 | 1 | 2) => (point: Point) => band(point.odds)[at];
  const marked = points.filter((_, at) => at % Math.ceil(points.length / 25) === 0);
  const old = (point: Point) => point.against && band(point.against)[1];
  return [
    Plot.areaY(points, { x, y1: part(0), y2: part(2), fill: colour, fillOpacity: 0.2 }),
    Plot.line(points, { x, y: old, stroke: colour, strokeDasharray: "4 4" }),
    Plot.line(points, { x, y: part(1), stroke: colour, strokeWidth: 2.5 }),
    Plot.dot(marked, { x, y: part(1), fill: colour, r: 3.5, symbol }),
  ];
}

function alongAxis(axis: Axis, points: Point[], title: (point: Point) => string, marks: Plot.Markish[]) {
  const x = (point: Point) => valueOn(axis, point);
  return (width: number): Plot.PlotOptions => ({
    height: 300,
    marginLeft: 44,
    marginBottom: 40,
    x: { ...scaleOf(axis), ticks: width / 90 },
    y: { label: null, domain: [0, 1], ticks: 5, tickSize: 0, tickFormat: wholePercent },
    marks: [
      Plot.gridY({ ticks: 5, ...GRID }),
      marks,
      Plot.ruleX(points, Plot.pointerX({ x, stroke: "var(--faint)" })),
      Plot.tip(points, Plot.pointerX({ x, title, lineWidth: 28 })),
    ],
  });
}

interface CurveProps {
  axis: Axis;
  points: Point[];
  sides: Side[];
}

export function WinCurves({ axis, points, sides, crossings }: CurveProps & { crossings: Crossing[] }) {
  const endings = [DRAW, ...sides];
  const lines = endings.map((ending) =>
    curves(axis, points, ending, (odds) => {
      const { low, p, high } = chanceOf(odds, ending);
      return [low, p, high];
    }),
  );
  const text = (crossing: Crossing) => brief(Number(crossing.at.toPrecision(4)));
  const plot = alongAxis(axis, points, chancesAt([axis], [...sides, DRAW]), [
    Plot.ruleX(crossings, { x: "at", strokeDasharray: "2 3" }),
    Plot.text(crossings.length > 4 ? [] : crossings, { x: "at", text, frameAnchor: "top", dy: -16, fontWeight: 600 }),
    lines,
  ]);
  return <Chart label={`Chance to win by ${named(axis.path)}`} plot={plot} />;
}

export function SurvivorCurves({ axis, points, sides }: CurveProps) {
  const figuresOf = (odds: Odds, side: Side) => sure(odds.sides[side.name]);
  const lines = sides.map((side) =>
    curves(axis, points, side, (odds) => {
      const { mean, sd, start } = figuresOf(odds, side);
      const share = (figures: number) => clamp(figures / (start || 1), 0, 1);
      return [share(mean - sd), share(mean), share(mean + sd)];
    }),
  );
  const alive = (point: Point, side: Side) => {
    const { mean, sd, start } = figuresOf(point.odds, side);
    return `${side.title}: ${amount(mean, 1)} ± ${amount(sd, 1)} of ${amount(start)}`;
  };
  const title = (point: Point) => [...placeOf([axis], point), ...sides.map((side) => alive(point, side))].join("\n");
  return <Chart label={`Survivors by ${named(axis.path)}`} plot={alongAxis(axis, points, title, lines)} />;
}

interface MapProps {
  across: Axis;
  up: Axis;
  points: Point[];
  sides: Side[];
  /** Shades each point by what the patch did to this side's chance, and not by its likeliest winner. */
  patched?: Side;
}

/** Lines part the cells whose likeliest endings differ. */
export function WinMap({ across, up, points, sides, patched }: MapProps) {
  const endings = [...sides, DRAW];
  const cells = points.map((point) => {
    const [first = 0, second = 0] = endings.map((ending) => chanceOf(point.odds, ending).p).sort((a, b) => b - a);
    const ending = likeliest(point.odds, endings);
    const shift = patched && point.change?.wins[patched.name];
    const fill = patched
      ? diverging(shift?.significant ? 0.15 * Math.sign(shift.by) + shift.by : 0)
      : diverging(0.8 * (first - second), "", ending.colour);
    return {
      point,
      ending,
      fill,
      x: across.values.indexOf(valueOn(across, point)),
      y: up.values.indexOf(valueOn(up, point)),
    };
  });
  type Cell = (typeof cells)[number];
  const winners = new Map(cells.map(({ x, y, ending }) => [`${x} ${y}`, ending]));
  const edge = (dx: number, dy: number) =>
    cells.filter(({ x, y, ending }) => (winners.get(`${x + dx} ${y + dy}`) ?? ending) !== ending);
  const side = (key: "x" | "y", by: number) => (cell: Cell) => cell[key] + by;
  const box = { x1: side("x", -0.5), x2: side("x", 0.5), y1: side("y", -0.5), y2: side("y", 0.5) };
  const scale = (axis: Axis, room: number) => ({
    ...scaleOf(axis),
    ticks: [...axis.values.keys()].filter((at) => at % Math.ceil(axis.values.length / room) === 0),
    tickFormat: (at: number) => brief(axis.values[at] ?? 0),
  });
  const plot = (width: number): Plot.PlotOptions => {
    const height = clamp(36 * up.values.length, 160, Math.min(520, width));
    const roomy = (width - 70) / across.values.length >= 12 && height / up.values.length >= 12;
    return {
      height: height + 50,
      marginTop: 8,
      marginLeft: 62,
      marginRight: 8,
      marginBottom: 42,
      x: scale(across, width / 56),
      y: scale(up, height / 22),
      color: { type: "identity" },
      symbol: { type: "identity" },
      marks: [
        Plot.rect(cells, { ...box, fill: "fill", shapeRendering: "crispEdges" }),
        Plot.dot(roomy ? cells : [], {
          x: "x",
          y: "y",
          symbol: (cell: Cell) => cell.ending.symbol,
          r: 2.5,
          fill: "var(--ink)",
          fillOpacity: 0.45,
        }),
        Plot.link(edge(1, 0), { ...box, x1: box.x2, strokeWidth: 2, strokeLinecap: "square" }),
        Plot.link(edge(0, 1), { ...box, y1: box.y2, strokeWidth: 2, strokeLinecap: "square" }),
        Plot.tip(
          cells,
          Plot.pointer({
            x: "x",
            y: "y",
            lineWidth: 28,
            title: (cell) => chancesAt([across, up], endings)(cell.point),
          }),
        ),
      ],
    };
  };
  return <Chart label={`The likeliest winner by ${named(across.path)} and ${named(up.path)}`} plot={plot} />;
}
