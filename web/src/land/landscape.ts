/** A grid of tiles painted as land: the soil, and the scenery on it. Boards, battlefields and the world all use it. */
import { noise, offstage } from "../canvas/brush";
import { Sheet } from "../canvas/sheet";
import type { Size, Window } from "../canvas/view";
import { clamp } from "../look/lists";
import type { Ground } from "./grounds";
import { drawScenery } from "./scenery";
import { type GroundAt, paintSoil } from "./soil";

const VARIANTS = 12;

/** On a tile of fewer pixels, scenery is only speckle. */
const LEAST_FOR_SCENERY = 6;

/** `wander` is how far, in tiles, a shore may stray from the tiles' edges: little on a board, and more on a map. */
export function landscape([columns, rows]: Size, inside: GroundAt, wander: number): Sheet {
  const groundAt: GroundAt = (column, row) => inside(clamp(column, 0, columns - 1), clamp(row, 0, rows - 1));
  const sprites = new Map<string, HTMLCanvasElement>();

  /** Scenery leans out of its tile, so a sprite has a margin of `bleed` pixels. */
  function spriteOf(ground: Ground, variant: number, pixels: number, bleed: number): HTMLCanvasElement {
    const key = `${ground.soil} ${ground.icon} ${ground.standing} ${variant} ${pixels}`;
    const known = sprites.get(key);
    if (known) return known;
    const pen = offstage(pixels + 2 * bleed);
    pen.transform(pixels, 0, 0, pixels, bleed, bleed);
    drawScenery(pen, ground, variant);
    sprites.set(key, pen.canvas);
    return pen.canvas;
  }

  function paintScenery(pen: CanvasRenderingContext2D, { left, top, right, bottom }: Window, pixels: number) {
    const bleed = Math.ceil(pixels / 4);
    for (let row = Math.max(0, top - 1); row < Math.min(rows, bottom + 1); row++) {
      for (let column = Math.max(0, left - 1); column < Math.min(columns, right + 1); column++) {
        const sprite = spriteOf(inside(column, row), Math.floor(noise(column, row) * VARIANTS), pixels, bleed);
        pen.drawImage(sprite, (column - left) * pixels - bleed, (row - top) * pixels - bleed);
      }
    }
  }

  return new Sheet((pen, window, pixels) => {
    pen.putImageData(paintSoil(groundAt, window, pixels, wander), 0, 0);
    if (pixels >= LEAST_FOR_SCENERY) paintScenery(pen, window, pixels);
  });
}
