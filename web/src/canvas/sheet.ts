/** A picture of a whole grid that is painted in patches, as they come into view, and then only copied.
 * A patch is about as many pixels at any zoom, so a frame costs the same on a grid of any size. */
import { offstage } from "./brush";
import type { View, Window } from "./view";

const PATCH_PIXELS = 256;

/** About 100 MB, and more than a 4K screen shows at once. */
const MOST_PATCHES = 400;

/** Paints some tiles at so many pixels each, with the window's corner at the pen's origin. */
export type Painter = (pen: CanvasRenderingContext2D, window: Window, pixels: number) => void;

/** The patches that a view shows, each with its key. */
function* patchesIn(view: View, pixels: number): Generator<[string, Window]> {
  const seen = view.window;
  const tiles = Math.ceil(PATCH_PIXELS / pixels);
  for (let top = seen.top - (seen.top % tiles); top < seen.bottom; top += tiles) {
    for (let left = seen.left - (seen.left % tiles); left < seen.right; left += tiles) {
      const [right, bottom] = [Math.min(left + tiles, view.size[0]), Math.min(top + tiles, view.size[1])];
      yield [`${pixels} ${left} ${top}`, { left, top, right, bottom }];
    }
  }
}

/** A view that zooms should give one of a few numbers of `pixels` for a tile, so that patches are used again. */
export class Sheet {
  /** The last used is last. */
  private readonly patches = new Map<string, HTMLCanvasElement>();

  constructor(private readonly paint: Painter) {}

  /** Paints what the view lacks, for about so many milliseconds, and returns whether that was all of it. */
  prepare(view: View, pixels: number, milliseconds = Infinity): boolean {
    const deadline = performance.now() + milliseconds;
    for (const [key, window] of patchesIn(view, pixels)) {
      let patch = this.patches.get(key);
      if (!patch) {
        if (performance.now() > deadline) return false;
        const pen = offstage((window.right - window.left) * pixels, (window.bottom - window.top) * pixels);
        this.paint(pen, window, pixels);
        patch = pen.canvas;
      }
      this.patches.delete(key);
      this.patches.set(key, patch);
    }
    const most = Math.max(MOST_PATCHES, [...patchesIn(view, pixels)].length);
    for (const [oldest] of this.patches) {
      if (this.patches.size <= most) break;
      this.patches.delete(oldest);
    }
    return true;
  }

  /** Draws what has been painted. */
  copy(view: View, pixels: number) {
    const { pen, density } = view.brush;
    // Edges that fell between the screen's pixels would show as seams.
    const snap = (length: number) => Math.round(length * density) / density;
    pen.globalAlpha = 1;
    for (const [key, { left, top, right, bottom }] of patchesIn(view, pixels)) {
      const [patch, from, to] = [this.patches.get(key), view.box([left, top]), view.box([right, bottom])];
      const [x, y] = [snap(from.x), snap(from.y)];
      if (patch) pen.drawImage(patch, x, y, snap(to.x) - x, snap(to.y) - y);
    }
  }

  draw(view: View, pixels = Math.ceil(view.tile * view.brush.density)) {
    this.prepare(view, pixels);
    this.copy(view, pixels);
  }
}
