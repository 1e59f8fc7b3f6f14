/** Where a grid of tiles lies on a canvas. */
import type { Space } from "../engine/battle";
import { type Box, type Brush, centreOf, type Point } from "./brush";

export type Size = [columns: number, rows: number];

/** The tiles from `left` and `top` up to, but not with, `right` and `bottom`. */
export interface Window {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export class View {
  constructor(
    readonly brush: Brush,
    readonly size: Size,
    /** The side of a tile, in pixels. */
    readonly tile: number,
    /** Where the grid's first corner is. */
    readonly origin: Point,
  ) {}

  /** The space may be a fraction, on the way from one to the next. */
  box([column, row]: Space, inset = 0): Box {
    const side = this.tile * (1 - 2 * inset);
    const [x, y] = [this.origin.x + (column + inset) * this.tile, this.origin.y + (row + inset) * this.tile];
    return { x, y, width: side, height: side };
  }

  centre(space: Space): Point {
    return centreOf(this.box(space));
  }

  /** The whole grid. */
  get bounds(): Box {
    return { ...this.origin, width: this.size[0] * this.tile, height: this.size[1] * this.tile };
  }

  /** The space under a point of the canvas, if there is one. */
  spaceAt({ x, y }: Point): Space | undefined {
    const [column, row] = [Math.floor((x - this.origin.x) / this.tile), Math.floor((y - this.origin.y) / this.tile)];
    return column >= 0 && row >= 0 && column < this.size[0] && row < this.size[1] ? [column, row] : undefined;
  }

  shows(space: Space): boolean {
    const { x, y } = this.box(space);
    return x > -this.tile && y > -this.tile && x < this.brush.width && y < this.brush.height;
  }

  /** The tiles that are on the canvas. */
  get window(): Window {
    const { origin, tile, size, brush } = this;
    return {
      left: Math.max(0, Math.floor(-origin.x / tile)),
      top: Math.max(0, Math.floor(-origin.y / tile)),
      right: Math.min(size[0], Math.ceil((brush.width - origin.x) / tile)),
      bottom: Math.min(size[1], Math.ceil((brush.height - origin.y) / tile)),
    };
  }

  /** Draws a picture of the whole grid, of any resolution, over it. */
  stretch(picture: HTMLCanvasElement) {
    const { x, y, width, height } = this.bounds;
    this.brush.pen.globalAlpha = 1;
    this.brush.pen.drawImage(picture, x, y, width, height);
  }

  /** Rules the lines between the tiles. */
  drawGrid(opacity: number) {
    const { left, top, right, bottom } = this.window;
    const [from, to] = [this.box([left, top]), this.box([right, bottom])];
    const lines = new Path2D();
    for (let column = left + 1; column < right; column++)
      lines.rect(Math.round(this.box([column, 0]).x), from.y, 1, to.y - from.y);
    for (let row = top + 1; row < bottom; row++) lines.rect(from.x, Math.round(this.box([0, row]).y), to.x - from.x, 1);
    this.brush.path(lines, "--ink", opacity);
  }
}
