/** A picture of a whole grid that is painted in patches, as they come into view, and then only copied.
 * A patch is about as many pixels at any zoom, so a frame costs the same on a grid of any size. */
import { offstage } from "./brush";
import type { View, Window } from "./view";

const PATCH_PIXELS = 256;

/** About 100 MB, and more than a 4K screen shows at once. */
const MOST_PATCHES = 400;

/** Paints some tiles at so many pixels each, with the window's corner at the pen's origin. */
export type Painter = (pen: CanvasRenderingContext2D, window: Window, pixels: number) => void;

export class Sheet {
  /** The last used is last. */
  private readonly patches = new Map<string, HTMLCanvasElement>();

  constructor(private readonly paint: Painter) {}

  private patch(window: Window, pixels: number): HTMLCanvasElement {
    const key = `${pixels} ${window.left} ${window.top}`;
    let patch = this.patches.get(key);
    if (!patch) {
      const pen = offstage((window.right - window.left) * pixels, (window.bottom - window.top) * pixels);
      this.paint(pen, window, pixels);
      patch = pen.canvas;
    }
    this.patches.delete(key);
    this.patches.set(key, patch);
    for (const [oldest] of this.patches) {
      if (this.patches.size <= MOST_PATCHES) break;
      this.patches.delete(oldest);
    }
    return patch;
  }

  /** A view that zooms should give one of a few numbers of `pixels` for a tile, so that patches are used again. */
  draw(view: View, pixels = Math.ceil(view.tile * view.brush.density)) {
    const { pen, density } = view.brush;
    const seen = view.window;
    const tiles = Math.ceil(PATCH_PIXELS / pixels);
    // Edges that fell between the screen's pixels would show as seams.
    const snap = (length: number) => Math.round(length * density) / density;
    pen.globalAlpha = 1;
    for (let top = seen.top - (seen.top % tiles); top < seen.bottom; top += tiles) {
      for (let left = seen.left - (seen.left % tiles); left < seen.right; left += tiles) {
        const [right, bottom] = [Math.min(left + tiles, view.size[0]), Math.min(top + tiles, view.size[1])];
        const [from, to] = [view.box([left, top]), view.box([right, bottom])];
        const [x, y] = [snap(from.x), snap(from.y)];
        pen.drawImage(this.patch({ left, top, right, bottom }, pixels), x, y, snap(to.x) - x, snap(to.y) - y);
      }
    }
  }
}
