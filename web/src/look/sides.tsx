/** Each side has a colour and a shape, so that nothing is told by colour alone. */
import { sure } from "./lists";
import { capital, named } from "./words";

export interface Side {
  index: number;
  name: string;
  title: string;
  /** The name of its colour's custom property. */
  token: string;
  colour: string;
  /** SVG path data, within a radius of 1 or a little over. */
  shape: string;
  /** The same shape, as a chart knows it. */
  symbol: (typeof LOOKS)[number]["symbol"];
}

/** As much of a side as a canvas needs. Any owner may have one. */
export type Livery = Pick<Side, "token" | "shape" | "index">;

/** A side that is called by a colour gets it, and the others take what is left, in this order. */
const LOOKS = [
  { hue: "red", symbol: "circle", shape: "M-1 0A1 1 0 1 0 1 0A1 1 0 1 0-1 0Z" },
  { hue: "blue", symbol: "square", shape: "M-.9-.9H.9V.9H-.9Z" },
  { hue: "green", symbol: "diamond", shape: "M0-1.2L1.15 0L0 1.2L-1.15 0Z" },
  { hue: "purple", symbol: "triangle", shape: "M-.3-1.1H.3L1.2.9H-1.2Z" },
  { hue: "yellow", symbol: "hexagon", shape: "M0-1.1L.95-.55V.55L0 1.1L-.95.55V-.55Z" },
  { hue: "teal", symbol: "star", shape: "M0-1.2L.5-.65L1.15-.35L.8.3L.7 1L0 .85L-.7 1L-.8.3L-1.15-.35L-.5-.65Z" },
  { hue: "indigo", symbol: "wye", shape: "M-.6-1.1L0-.7L.6-1.1L1.1-.3L.55.2V1.1H-.55V.2L-1.1-.3Z" },
  { hue: "grey", symbol: "cross", shape: "M-.5-1H.5V-.5H1V.5H.5V1H-.5V.5H-1V-.5H-.5Z" },
] as const;

export const SHAPES = LOOKS.map(({ shape }) => shape);

/** The reader's `own` side is blue, as their armies are on the map, unless the sides are called by colours. */
export function sidesOf(names: string[], own?: string): Side[] {
  const areColours = LOOKS.some(({ hue }) => names.some((name) => name.toLowerCase() === hue));
  const lower = names.map((name) => (name === own && !areColours ? "blue" : name.toLowerCase()));
  const free = LOOKS.filter(({ hue }) => !lower.includes(hue));
  return names.map((name, index) => {
    const { hue, symbol, shape } = LOOKS.find((look) => look.hue === lower[index]) ?? sure(free.shift());
    const token = `--side-${hue}`;
    return { index, name, title: named(capital(name)), token, colour: `var(${token})`, symbol, shape };
  });
}

export function SideName({ side }: { side: Pick<Side, "title" | "colour" | "shape"> }) {
  return (
    <span class="side-name" style={{ color: side.colour }}>
      <svg viewBox="-1.2 -1.2 2.4 2.4" aria-hidden="true">
        <path d={side.shape} />
      </svg>
      {side.title}
    </span>
  );
}
