/** Which part of a map is on its canvas, and how it moves. A camera is never changed, only replaced. */
import type { Point } from "../canvas/brush";
import type { Size } from "../canvas/view";
import type { Space } from "../engine/battle";
import { clamp } from "../look/lists";

const LARGEST = 96;

/** The tile at which a map opens on a place. */
export const CLOSE = 44;

/** The pixels past the map's edge that can be shown, so that nothing must stay under a button or be cut off. */
const MARGIN = 56;

export class Camera {
  /** The side of a tile, in pixels. */
  readonly tile: number;
  /** In tiles, from the map's corner. */
  readonly centre: Point;

  /** It is brought within bounds, so that a tile of 0 shows the whole map. */
  constructor(
    readonly size: Size,
    readonly width: number,
    readonly height: number,
    tile = 0,
    centre: Point = { x: 0, y: 0 },
  ) {
    const whole = Math.min(width / size[0], height / size[1]);
    this.tile = clamp(tile, Math.min(whole, LARGEST), LARGEST);
    const within = (at: number, tiles: number, pixels: number) => {
      const half = (pixels / 2 - MARGIN) / this.tile;
      return tiles * this.tile <= pixels + 1 ? tiles / 2 : clamp(at, half, tiles - half);
    };
    this.centre = { x: within(centre.x, size[0], width), y: within(centre.y, size[1], height) };
  }

  /** Where the map's first corner is on the canvas. */
  get origin(): Point {
    return { x: this.width / 2 - this.centre.x * this.tile, y: this.height / 2 - this.centre.y * this.tile };
  }

  get showsAll(): boolean {
    return this.size[0] * this.tile <= this.width + 1 && this.size[1] * this.tile <= this.height + 1;
  }

  at(centre: Point, tile = this.tile): Camera {
    return new Camera(this.size, this.width, this.height, tile, centre);
  }

  over([x, y]: Space, tile = this.tile): Camera {
    return this.at({ x: x + 0.5, y: y + 0.5 }, tile);
  }

  resized(size: Size, width: number, height: number): Camera {
    return new Camera(size, width, height, this.showsAll ? 0 : this.tile, this.centre);
  }

  /** The map is dragged by so many pixels. */
  dragged(x: number, y: number): Camera {
    return this.at({ x: this.centre.x - x / this.tile, y: this.centre.y - y / this.tile });
  }

  /** What is under that point of the canvas stays there. */
  zoomed(factor: number, { x, y }: Point = { x: this.width / 2, y: this.height / 2 }): Camera {
    const { tile } = this.at(this.centre, this.tile * factor);
    const shift = 1 / this.tile - 1 / tile;
    const [across, down] = [(x - this.width / 2) * shift, (y - this.height / 2) * shift];
    return this.at({ x: this.centre.x + across, y: this.centre.y + down }, tile);
  }

  /** Moves no more than it must to have that tile well in view. */
  keeping([column, row]: Space): Camera {
    const near = (centre: number, at: number, pixels: number) => {
      const reach = Math.max(0, (pixels / 2 - MARGIN) / this.tile - 1);
      return clamp(centre, at + 0.5 - reach, at + 0.5 + reach);
    };
    return this.at({ x: near(this.centre.x, column, this.width), y: near(this.centre.y, row, this.height) });
  }
}
