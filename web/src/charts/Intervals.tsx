/** A row for each thing: its value with its interval on a common scale, and the same in words. */
import * as Plot from "@observablehq/plot";
import { useFirst } from "../look/layout";
import { Chart, GRID, roomFor, within } from "./Chart";

export interface Interval {
  name: string;
  colour: string;
  /** Its side's, where a chart mixes sides. */
  symbol?: Plot.SymbolType;
  /** Beside the row, and in its tip. */
  text: string;
  tip?: string;
  value: number;
  low?: number;
  high?: number;
  /** A pale stretch behind it, such as all that was seen, or all that is allowed. */
  span?: [number, number];
}

interface IntervalsProps {
  label: string;
  rows: Interval[];
  scale: Plot.ScaleOptions & { tickFormat?: (value: number) => string };
  /** With bars, each value is a bar from here; without, a dot. A line marks it. */
  origin?: number;
  bars?: boolean;
}

const ROW = 28;

export function Intervals({ label, rows: all, scale, origin, bars }: IntervalsProps) {
  const [rows, more] = useFirst(all, 32);
  const y = (_: unknown, at: number) => at;
  const inset = (thickness: number) => ({ insetTop: (ROW - thickness) / 2, insetBottom: (ROW - thickness) / 2 });
  const plot = (width: number): Plot.PlotOptions => {
    const marked = rows.filter((row) => row.symbol).length ? 16 : 0;
    const marginLeft =
      marked +
      roomFor(
        rows.map((row) => row.name),
        width * 0.3,
      );
    const marginRight = roomFor(
      rows.map((row) => row.text),
      width * 0.36,
    );
    const marginBottom = scale.label ? 42 : 26;
    const ticks = Math.max(2, Math.floor((width - marginLeft - marginRight) / 80));
    const whiskered = (end: "low" | "high") => (row: Interval) => (row.low === row.high ? undefined : row[end]);
    return {
      height: rows.length * ROW + marginBottom,
      marginTop: 0,
      marginLeft,
      marginRight,
      marginBottom,
      x: { label: null, ticks, tickSize: 0, tickPadding: 8, labelAnchor: "center", labelArrow: "none", ...scale },
      y: { type: "band", domain: rows.map(y), axis: null, padding: 0 },
      color: { type: "identity" },
      symbol: { type: "identity" },
      marks: [
        Plot.gridX({ ticks: scale.ticks ?? ticks, ...GRID }),
        Plot.barX(rows, {
          y,
          x1: (row) => row.span?.[0],
          x2: (row) => row.span?.[1],
          fill: "colour",
          fillOpacity: 0.2,
          rx: 3,
          ...inset(18),
        }),
        origin === undefined ? null : Plot.ruleX([origin], { stroke: "var(--faint)" }),
        bars ? Plot.barX(rows, { y, x1: origin, x2: "value", fill: "colour", fillOpacity: 0.85, ...inset(18) }) : null,
        Plot.ruleY(rows, { y, x1: whiskered("low"), x2: whiskered("high"), strokeWidth: 1.5, marker: "tick" }),
        bars ? null : Plot.dot(rows, { y, x: "value", fill: "colour", r: 4.5, stroke: "var(--card)", strokeWidth: 1 }),
        Plot.text(rows, {
          y,
          text: "name",
          frameAnchor: "left",
          textAnchor: "end",
          dx: -10 - marked,
          ...within(marginLeft - marked),
        }),
        marked ? Plot.dot(rows, { y, symbol: "symbol", fill: "colour", r: 4, frameAnchor: "left", dx: -14 }) : null,
        Plot.text(rows, { y, text: "text", frameAnchor: "right", textAnchor: "start", dx: 10, fontWeight: 600 }),
        Plot.tip(rows, Plot.pointerY({ y, x: "value", title: (row) => `${row.name}\n${row.tip ?? row.text}` })),
      ],
    };
  };
  return (
    <>
      <Chart label={`${label}. ${rows.map((row) => `${row.name}: ${row.text}`).join("; ")}`} plot={plot} />
      {more}
    </>
  );
}
