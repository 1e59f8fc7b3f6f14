/** The climate, laid over the land: a colour for each region, and its figure where there is room. */
import { offstage } from "../canvas/brush";
import type { View } from "../canvas/view";
import type { Space } from "../engine/battle";
import type { Climate } from "../engine/realm";
import { clamp, greatest, least } from "../look/lists";
import { amount, signed } from "../look/words";

interface Layer {
  title: string;
  /** From the lowest value to the highest. */
  colours: readonly [string, string, string];
  ends: readonly [string, string];
  value(climate: Climate, region: number): number;
  text(value: number): string;
  /** Without one, the scale runs over the values that there are. */
  domain?(values: number[]): [number, number];
}

const FARMS = {
  colours: ["#a6500f", "#f4ecd0", "#0b7a6b"],
  ends: ["Barren", "Rich"],
  text: (value: number) => `${amount(value, 0)}%`,
} as const;

const of = (key: "yield" | "outlook" | "temperature" | "rainfall") => (climate: Climate, region: number) =>
  climate[key][region] ?? 0;

const CLIMATES = {
  yield: { ...FARMS, title: "Harvest", value: of("yield") },
  outlook: { ...FARMS, title: "Harvest in five years", value: of("outlook") },
  temperature: {
    title: "Temperature",
    colours: ["#2166ac", "#f7f3e6", "#c0391b"],
    ends: ["Cold", "Hot"],
    value: of("temperature"),
    text: (value) => `${amount(value, 0)}°`,
  },
  rainfall: {
    title: "Rainfall",
    colours: ["#c08a2e", "#eef0e0", "#174f9c"],
    ends: ["Dry", "Wet"],
    value: of("rainfall"),
    text: (value) => amount(value, 0),
  },
  drift: {
    title: "Drift",
    colours: FARMS.colours,
    ends: ["Failing", "Improving"],
    value: (climate, region) => of("outlook")(climate, region) - of("yield")(climate, region),
    text: (value) => signed(value, 0),
    domain: (values) => {
      const reach = Math.max(10, greatest(values.map(Math.abs)));
      return [-reach, reach];
    },
  },
} satisfies Record<string, Layer>;

export const LAYERS = { land: { title: "Land" }, ...CLIMATES };
export type LayerName = keyof typeof LAYERS;

/** A region needs so many pixels for its figure. */
const LEAST_FOR_TEXT = 56;

export class ClimateLayer {
  readonly layer: Layer;
  /** Regions that drift fast are hatched. */
  readonly hatches: boolean;
  private readonly values: number[];
  /** A pixel for each region. */
  private readonly picture: HTMLCanvasElement;

  constructor(
    private readonly climate: Climate,
    name: keyof typeof CLIMATES,
  ) {
    this.layer = CLIMATES[name];
    this.hatches = name === "drift" || name === "outlook";
    this.values = climate.yield.map((_, region) => this.layer.value(climate, region));
    const [low, high] = this.layer.domain?.(this.values) ?? [least(this.values), greatest(this.values)];
    const [below, middle, above] = this.layer.colours;
    const pen = offstage(climate.columns, climate.rows);
    this.values.forEach((value, region) => {
      const shade = high > low ? clamp((2 * (value - low)) / (high - low) - 1, -1, 1) : 0;
      pen.fillStyle = `color-mix(in oklab, ${shade < 0 ? below : above} ${Math.round(100 * Math.abs(shade))}%, ${middle})`;
      pen.fillRect(region % climate.columns, Math.floor(region / climate.columns), 1, 1);
    });
    this.picture = pen.canvas;
  }

  private regionAt([x, y]: Space): number | undefined {
    const { region_size, columns, rows, ...first } = this.climate;
    const [column, row] = [Math.floor(x / region_size) - first.x, Math.floor(y / region_size) - first.y];
    return column >= 0 && row >= 0 && column < columns && row < rows ? row * columns + column : undefined;
  }

  describe(space: Space): string | undefined {
    const region = this.regionAt(space);
    if (region === undefined) return undefined;
    const fast = this.climate.drift[region] ? ", drifting fast" : "";
    return `${this.layer.title} ${this.layer.text(this.values[region] ?? 0)}${fast}`;
  }

  private drawRegion(view: View, corner: Space) {
    const region = this.regionAt(corner);
    if (region === undefined) return;
    const { x, y } = view.box(corner);
    const side = this.climate.region_size * view.tile;
    if (this.hatches && this.climate.drift[region]) {
      const lines = new Path2D();
      const count = Math.ceil(side / 14);
      for (let line = 1; line < 2 * count; line++) {
        const [near, far] = [Math.max(0, line / count - 1) * side, Math.min(1, line / count) * side];
        lines.moveTo(x + near, y + far);
        lines.lineTo(x + far, y + near);
      }
      view.brush.path(lines, "--ink", 0.3, 1.5);
    }
    if (side < LEAST_FOR_TEXT) return;
    const text = this.layer.text(this.values[region] ?? 0);
    view.brush.text(text, { x: x + side / 2, y: y + side / 2 }, "--ink", { size: side < 120 ? 13 : 18, edged: true });
  }

  draw(view: View) {
    const { pen } = view.brush;
    const { region_size: step, x, y, columns, rows } = this.climate;
    const corner = view.box([x * step, y * step]);
    Object.assign(pen, { globalAlpha: 0.62, imageSmoothingEnabled: false });
    pen.drawImage(this.picture, corner.x, corner.y, columns * step * view.tile, rows * step * view.tile);
    pen.imageSmoothingEnabled = true;
    if (step * view.tile < LEAST_FOR_TEXT / 2) return;
    const { left, top, right, bottom } = view.window;
    for (let row = top - (top % step); row < bottom; row += step)
      for (let column = left - (left % step); column < right; column += step) this.drawRegion(view, [column, row]);
  }
}
