/** A heat map of every type against every type. */
import * as Plot from "@observablehq/plot";
import { Scrolls } from "../look/layout";
import { clamp } from "../look/lists";
import { Chart, diverging, roomFor, within } from "./Chart";

export interface Cell {
  /** From −1 to 1; it sets the colour. */
  shade: number;
  text: string;
  tip: string;
  /** It cannot be told from noise. */
  unsure: boolean;
}

interface MatrixProps {
  label: string;
  names: string[];
  /** The types, in the order in which they are shown. */
  order: number[];
  cell(row: number, column: number): Cell | undefined;
}

/** The least sizes of a cell: at all, and to hold a number. */
const [SMALLEST, NUMBERED] = [12, 27];

export function Matrix({ label, names, order, cell }: MatrixProps) {
  const cells = order.flatMap((y) =>
    order.flatMap((x) => [cell(y, x) ?? []].flat().map((each) => ({ x, y, ...each }))),
  );
  const plot = (room: number): Plot.PlotOptions => {
    const margin = roomFor(names, clamp(room * 0.25, 84, 150));
    const size = clamp((room - margin) / order.length, SMALLEST, order.length > 8 ? 64 : 112);
    const upright = size >= margin - 10;
    const marginTop = upright ? 24 : margin;
    const fontSize = Math.min(12, size - 2);
    const axis = {
      tickSize: 0,
      label: null,
      fontSize,
      tickFormat: (at: number) => names[at],
      ...within((margin * 12) / fontSize),
    };
    const words = (each: Cell) => (each.unsure ? "·" : size >= NUMBERED ? each.text : each.shade < 0 ? "−" : "+");
    return {
      width: margin + size * order.length,
      height: marginTop + Math.min(size, upright ? 48 : 36) * order.length,
      marginTop,
      marginLeft: margin,
      marginRight: 0,
      marginBottom: 0,
      padding: 0,
      round: false,
      x: { domain: order },
      y: { domain: order },
      color: { type: "identity" },
      marks: [
        Plot.axisX({ ...axis, anchor: "top", tickRotate: upright ? 0 : -90 }),
        Plot.axisY(axis),
        Plot.cell(cells, { x: "x", y: "y", fill: (each) => diverging(each.shade), inset: 0.5, rx: 2 }),
        Plot.text(cells, {
          x: "x",
          y: "y",
          text: words,
          fontSize: size < 40 ? 10 : 12,
          fill: (each) => (Math.abs(each.shade) > 0.66 ? "var(--card)" : "var(--ink)"),
        }),
        Plot.tip(cells, Plot.pointer({ x: "x", y: "y", title: "tip", lineWidth: 26 })),
      ],
    };
  };
  return (
    <Scrolls label={label}>
      <Chart label={label} plot={plot} />
    </Scrolls>
  );
}
