/** A world's land: painted in detail as it comes into view, and in outline until then. */
import { offstage } from "../canvas/brush";
import type { Sheet } from "../canvas/sheet";
import type { Size, View } from "../canvas/view";
import type { Space, Terrain } from "../engine/battle";
import type { Land } from "../engine/realm";
import { COLOURS, type Ground, groundOf } from "../land/grounds";
import { landscape } from "../land/landscape";
import { entry } from "../look/lists";
import { capital, named, spaced } from "../look/words";

/** The milliseconds that a frame may spend painting new land. */
const PAINTING_TIME = 12;

/** The pixels that a tile is painted at. The steps are few, so that what was painted serves many zooms. */
export const detailFor = ({ tile, brush }: View) =>
  Math.max(1, Math.round(2 ** (Math.ceil(2 * Math.log2(tile * brush.density) - 0.5) / 2)));

export class WorldGround {
  readonly size: Size;
  /** A pixel for each tile. */
  readonly outline: HTMLCanvasElement;
  private readonly kinds: { title: string; ground: Ground }[];
  private readonly tiles: Uint16Array;
  private readonly sheet: Sheet;
  /** The last at which a whole view was painted. */
  private detail = 1;

  constructor({ rows, legend }: Land, terrains?: Record<string, Partial<Terrain>>) {
    this.size = [[...(rows[0] ?? " ")].length, rows.length];
    this.kinds = Object.values(legend).map((name) => {
      const terrain = entry(terrains, name);
      const ground = groundOf(name, terrain);
      // A world's open land has bushes and flowers, which on a board would be taken for cover.
      if (ground.soil === "grass") ground.soil = "wilds";
      return { title: named(terrain?.label ?? capital(spaced(name))), ground };
    });
    const numbers = new Map(Object.keys(legend).map((symbol, number) => [symbol, number]));
    const colours = this.kinds.map(({ ground }) => Uint8Array.of(...COLOURS[ground.soil], 255));
    const image = new ImageData(...this.size);
    this.tiles = new Uint16Array(this.size[0] * this.size[1]);
    let at = 0;
    for (const row of rows) {
      for (const symbol of row) {
        const kind = numbers.get(symbol) ?? 0;
        image.data.set(colours[kind] ?? [], 4 * at);
        this.tiles[at++] = kind;
      }
    }
    const pen = offstage(...this.size);
    pen.putImageData(image, 0, 0);
    this.outline = pen.canvas;
    this.sheet = landscape(this.size, (column, row) => this.kindAt(column, row)?.ground ?? { soil: "grass" }, 0.4);
  }

  private kindAt(column: number, row: number) {
    return this.kinds[this.tiles[row * this.size[0] + column] ?? 0];
  }

  describe(space: Space): string | undefined {
    return this.kindAt(...space)?.title;
  }

  /** Returns false if there is more to paint, for another frame. */
  draw(view: View): boolean {
    const detail = detailFor(view);
    const done = this.sheet.prepare(view, detail, PAINTING_TIME);
    if (done) this.detail = detail;
    else view.stretch(this.outline);
    if (detail !== this.detail && this.detail < 4 * detail) this.sheet.copy(view, this.detail);
    this.sheet.copy(view, detail);
    return done;
  }
}
