/** A battle's board: its land, who owns what, and the tokens of units. A replay and a live game draw it alike. */
import { type Box, type Brush, type Point, shapeAt } from "../canvas/brush";
import type { Sheet } from "../canvas/sheet";
import { View } from "../canvas/view";
import type { Board, Space, Terrain, Tile } from "../engine/battle";
import type { IconName } from "../look/icon-names";
import { clamp, entry } from "../look/lists";
import type { Livery, Side } from "../look/sides";
import { brief } from "../look/words";
import { groundOf } from "./grounds";
import { landscape } from "./landscape";

/** Below the first, a token is only its shape. A view that follows the action has tiles of the second. */
const [LEGIBLE, CLOSE, LARGEST] = [12, 34, 88];

export function boardHeight({ size: [columns, rows] }: Board, width: number): number {
  const tile = Math.min(LARGEST, width / columns);
  return Math.min(rows * (tile < 2 * LEGIBLE ? CLOSE : tile), Math.max(400, width * 0.58));
}

/** Shows the whole board if its tiles can be made out, or if there is nothing to look at; else the part around `focus`.
 * It leaves `top` pixels free above. */
export function boardView(brush: Brush, { size }: Board, focus?: Space, top = 0): View {
  const height = brush.height - top;
  const whole = Math.min(LARGEST, brush.width / size[0], height / size[1]);
  const tile = focus && whole < 2 * LEGIBLE ? CLOSE : whole;
  const start = (length: number, tiles: number, at = 0) => {
    const spare = length - tiles * tile;
    return spare >= 0 ? spare / 2 : clamp(length / 2 - (at + 0.5) * tile, spare, 0);
  };
  const origin = { x: start(brush.width, size[0], focus?.[0]), y: top + start(height, size[1], focus?.[1]) };
  return new View(brush, size, tile, origin);
}

/** It keeps what it has painted, so make a new one only when a tile changes. Of two tiles on a space, the later counts. */
export class BoardLand {
  private readonly tiles: Map<number, Tile>;
  private readonly sheet: Sheet;

  constructor(
    { size, fill, tiles }: Board,
    private readonly terrains: Record<string, Terrain> | undefined,
    private readonly sideOf: (name: string) => Side,
  ) {
    this.tiles = new Map(tiles.map((tile) => [tile.at[1] * size[0] + tile.at[0], tile]));
    const paint = (type: string | null, left?: number) => {
      const terrain = entry(terrains, type ?? "");
      const standing = terrain?.buildings && left !== undefined ? Math.ceil((5 * left) / terrain.buildings) : undefined;
      return { ...groundOf(type, terrain), standing };
    };
    const open = paint(fill);
    const grounds = new Map([...this.tiles].map(([at, tile]) => [at, paint(tile.type, tile.buildings)]));
    this.sheet = landscape(size, (column, row) => grounds.get(row * size[0] + column) ?? open, 0.12);
  }

  private drawState(view: View, tile: Tile) {
    const { brush } = view;
    const box = view.box(tile.at);
    const within = (x: number, y: number) => ({ x: box.x + x * view.tile, y: box.y + y * view.tile });
    const gassed = tile.gas || tile.cloud;
    if (tile.snow) brush.box(box, "--snow", 0.6);
    if (gassed) brush.glow(within(0.5, 0.5), 0.8 * view.tile, "--gas", 0.7);
    if (tile.owner !== null) drawClaim(brush, view.box(tile.at, 0.035), this.sideOf(tile.owner));
    if (view.tile < LEGIBLE) return;
    if (gassed) brush.icon("poison-gas", within(0.84, 0.16), 0.3 * view.tile, "--ink", { edged: true });
    // A building that is drawn as one icon shows its damage in pips.
    if (groundOf(tile.type, entry(this.terrains, tile.type ?? "")).icon)
      for (let pip = 0; pip < Math.min(tile.buildings, 7); pip++)
        brush.circle(within(0.14 + 0.12 * pip, 0.89), view.tile / 28, "--ink");
  }

  draw(view: View) {
    const { pen } = view.brush;
    const { x, y, width, height } = view.bounds;
    pen.save();
    pen.beginPath();
    pen.roundRect(x, y, width, height, 10);
    pen.clip();
    this.sheet.draw(view);
    if (view.tile >= LEGIBLE) view.drawGrid(0.11);
    for (const tile of this.tiles.values()) if (view.shows(tile.at)) this.drawState(view, tile);
    pen.restore();
  }
}

function drawClaim(brush: Brush, box: Box, owner: Side) {
  const border = new Path2D();
  border.roundRect(box.x, box.y, box.width, box.height, box.width / 12);
  brush.path(border, owner.token, 0.12);
  brush.path(border, owner.token, 0.8, Math.max(1, box.width / 36));
  const badge = shapeAt(owner.shape, { x: box.x + 0.12 * box.width, y: box.y + 0.12 * box.height }, box.width * 0.09);
  brush.path(badge, "--card", 1, 2.5);
  brush.path(badge, owner.token);
}

export interface Token {
  side: Livery;
  icon: IconName;
  /** It is shown in the corner. */
  figures?: number;
  /** The share that is left, for a bar. */
  health?: number;
  /** What it is under, such as enchantments. */
  signs?: IconName[];
  opacity?: number;
}

/** The bar under the token at that point. */
export function drawHealth(brush: Brush, at: Point, tile: number, health: number, opacity = 1) {
  const bar = { x: at.x - 0.34 * tile, y: at.y + 0.37 * tile, width: 0.68 * tile, height: Math.max(3, 0.08 * tile) };
  brush.box({ x: bar.x - 1, y: bar.y - 1, width: bar.width + 2, height: bar.height + 2 }, "--ink", opacity, 4);
  brush.box({ ...bar, width: bar.width * clamp(health, 0, 1) }, "--health", opacity, 3);
}

export function drawToken(brush: Brush, at: Point, tile: number, token: Token) {
  const { side, icon, figures, health, signs = [], opacity = 1 } = token;
  const radius = Math.max(2.5, tile * 0.36);
  const off = (x: number, y: number) => ({ x: at.x + x * tile, y: at.y + y * tile });
  const shape = shapeAt(side.shape, at, radius);
  brush.path(shapeAt(side.shape, off(0.025, 0.055), radius * 1.06), "--fog", 0.35 * opacity);
  brush.path(shape, "--card", opacity, Math.max(1, tile / 16));
  brush.path(shape, side.token, opacity);
  if (tile < LEGIBLE) return;
  brush.icon(icon, at, tile * 0.52, "--card", { opacity, mirrored: side.index % 2 === 1 });
  if (tile < 22) return;
  if (health !== undefined) drawHealth(brush, at, tile, health, opacity);
  signs.slice(0, 3).forEach((sign, place) => {
    brush.circle(off(-0.35, -0.33 + 0.24 * place), tile * 0.135, "--card", opacity);
    brush.icon(sign, off(-0.35, -0.33 + 0.24 * place), tile * 0.21, "--ink", { opacity });
  });
  const corner = off(0.31, health === undefined ? 0.3 : 0.2);
  // A tag is kept inside the canvas, where it must not stand for a token that is outside.
  if (figures !== undefined && brush.holds(at))
    brush.tag(brief(figures), corner, "--ink", { size: Math.max(9, tile * 0.19), opacity });
}
