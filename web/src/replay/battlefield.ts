/** The backdrop of a clash or an assault: trampled grass, a city's wall, or the stars. */
import { type Brush, noise } from "../canvas/brush";
import type { Sheet } from "../canvas/sheet";
import { type Size, View } from "../canvas/view";
import type { Soil } from "../land/grounds";
import { landscape } from "../land/landscape";
import { drawFigure } from "../land/scenery";

const TILE = 38;

/** The pixels that a city takes behind its garrison. */
export const cityDepth = (wide: boolean) => (wide ? 84 : 44);

const painted = new WeakMap<Brush, Sheet>();

/** The armies meet on bare earth, which runs between two copses. `along` and `across` the front run from −1 to 1. */
function soilAt(along: number, across: number, chance: number, wide: boolean): Soil {
  if (wide && Math.abs(along) > 0.88 && Math.abs(across) < 0.08) return "forest";
  if (Math.abs(across) < 0.04 + 0.16 * chance && Math.abs(along) < 0.8) return "dirt";
  return chance < 0.5 ? "steppe" : "grass";
}

export function drawMeadow(brush: Brush, wide: boolean) {
  const size: Size = [Math.ceil(brush.width / TILE), Math.ceil(brush.height / TILE)];
  const groundAt = (column: number, row: number) => {
    const [x, y] = [(2 * column + 1) / size[0] - 1, (2 * row + 1) / size[1] - 1];
    return { soil: soilAt(wide ? y : x, wide ? x : y, noise(column >> 1, row >> 1), wide) };
  };
  const sheet = painted.get(brush) ?? landscape(size, groundAt, 0.6);
  painted.set(brush, sheet);
  const origin = { x: (brush.width - size[0] * TILE) / 2, y: (brush.height - size[1] * TILE) / 2 };
  const view = new View(brush, size, TILE, origin);
  sheet.draw(view);
  // The ground is paled, so that the figures stand out.
  brush.box(view.bounds, "--card", 0.18);
}

export function drawStars(brush: Brush) {
  const { width, height } = brush;
  brush.box({ x: 0, y: 0, width, height }, "--space");
  brush.glow({ x: width * 0.62, y: height * 0.2 }, width * 0.36, "--magic", 0.13);
  brush.glow({ x: width * 0.3, y: height * 0.9 }, width * 0.3, "--side-teal", 0.08);
  for (let star = 0; star < (width * height) / 2600; star++) {
    const at = { x: width * noise(star, 1), y: height * noise(star, 2) };
    brush.circle(at, 0.4 + noise(star) ** 3, "--snow", 0.25 + 0.6 * noise(star, 3));
  }
}

/** Roofs behind a wall with towers, on the right of a wide canvas and at the top of a narrow one. */
export function drawCity(brush: Brush, wide: boolean) {
  const [length, depth] = [wide ? brush.height : brush.width, cityDepth(wide)];
  const block = (along: number, long: number, inward: number, deep: number) =>
    wide
      ? { x: brush.width - depth + inward, y: along, width: deep, height: long }
      : { x: along, y: depth - inward - deep, width: long, height: deep };
  brush.box(block(0, length, 8, depth), "--paving");
  for (let along = 10; along < length + 20; along += wide ? 17 : 26) {
    const { x, y } = block(along, 0, wide ? 44 + 24 * (along % 2) : 22, 0);
    drawFigure(brush.pen, noise(along) < 0.15 ? "oak" : "house", [x, y, 22 + 6 * noise(along, 1)]);
  }
  brush.box(block(0, length, 3, 8), "--fog", 0.2);
  brush.box(block(0, length, 7, 14), "--stone");
  for (let along = 0; along < length; along += 13) brush.box(block(along, 8, 6, 5), "--faint", 0.75);
  for (const share of [0.08, 0.36, 0.64, 0.92]) {
    const centre = block(share * length, 0, 13, 0);
    brush.circle(centre, 15, "--stone");
    brush.circle(centre, 9, "--paving");
    brush.pen.lineCap = "butt";
    brush.pen.setLineDash([6.5, 3.7]);
    brush.circle(centre, 13, "--faint", 0.85, 4);
    brush.pen.setLineDash([]);
    brush.pen.lineCap = "round";
  }
}
