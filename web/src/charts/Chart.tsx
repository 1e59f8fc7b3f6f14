/** An Observable Plot chart that fits its box and wears the visual language. */
import * as Plot from "@observablehq/plot";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useWidth } from "../look/hooks";
import { type Side, SideName } from "../look/sides";
import { brief } from "../look/words";
import "./charts.css";

interface ChartProps {
  /** What it shows, for someone who cannot see it. */
  label: string;
  plot: (width: number) => Plot.PlotOptions;
}

export function Chart({ label, plot }: ChartProps) {
  const box = useRef<HTMLDivElement>(null);
  const width = useWidth(box);
  useLayoutEffect(() => {
    if (!width) return;
    const figure = Plot.plot({ width, ...plot(width) });
    // The content security policy admits no other style than the page's, so charts.css stands in for this one.
    figure.querySelector("style")?.remove();
    figure.setAttribute("aria-hidden", "true");
    box.current?.replaceChildren(figure);
  }, [width, plot]);
  return <div class="chart" ref={box} role="img" aria-label={label} />;
}

/** What the colours and marks of a chart stand for. */
export const Legend = ({ children }: { children: ComponentChildren }) => <p class="legend">{children}</p>;

export function Key({ sides }: { sides: Pick<Side, "title" | "colour" | "shape">[] }) {
  return (
    <Legend>
      {sides.map((side) => (
        <SideName key={side} side={side} />
      ))}
    </Legend>
  );
}

export const GRID = { stroke: "var(--line)", strokeOpacity: 1 };

/** For an axis of things that are counted. */
export const wholeTick = (value: number) => (value % 1 ? "" : brief(value));

export const wholePercent = (share: number) => `${Number((100 * share).toFixed(4))}%`;

/** Pixels for a column of words, at about seven for a letter. */
export const roomFor = (words: string[], most: number) =>
  Math.min(most, 18 + 7 * words.reduce((longest, word) => Math.max(longest, word.length), 0));

/** Cuts a mark's words short to so many pixels. */
export const within = (pixels: number) => ({ lineWidth: (pixels - 8) / 11.5, textOverflow: "ellipsis" as const });

/** From "--below" at −1 through the card's own grey to "--above" at 1. */
export const diverging = (value: number, below = "var(--below)", above = "var(--above)") =>
  `color-mix(in oklab, ${value < 0 ? below : above} ${Math.round(100 * Math.min(1, Math.abs(value)))}%, var(--wash))`;

export function Ramp({ low, high, colours }: { low: ComponentChildren; high: ComponentChildren; colours: string[] }) {
  return (
    <Legend>
      <span>{low}</span>
      <span class="ramp" style={{ background: `linear-gradient(in oklab to right, ${colours.join(", ")})` }} />
      <span>{high}</span>
    </Legend>
  );
}
