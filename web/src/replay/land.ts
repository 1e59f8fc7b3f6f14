/** A board's ground: its tiles, what stands on them and who owns them, seen through a view. */
import type { Board, Space, Terrain, Tile } from "../engine/battle";
import type { IconName } from "../look/icon-names";
import { byWords, terrainIcon } from "../look/icons";
import { clamp, entry } from "../look/lists";
import type { Side } from "../look/sides";
import { capital, named, spaced } from "../look/words";
import { type Box, type Brush, centreOf, noise, type Point } from "./brush";

/** Each colour of ground, and the words in a terrain's name that call for it. */
const COLOURS = {
  "--land-grass": "grass plain meadow",
  "--land-forest": "forest wood jungle swamp marsh bog",
  "--land-dirt": "dirt soil road trench rubble hill mud",
  "--land-sand": "desert sand crops field",
  "--land-water": "water river sea lake ford",
  "--land-rock": "mountain ridge cliff wall rock ruin",
  "--land-snow": "snow ice tundra",
};

/** Below the first, a tile is only its colour. A view that follows the action has tiles of the second. */
const [LEGIBLE, CLOSE, LARGEST] = [12, 34, 76];

export interface Look {
  title: string;
  token: string;
  icon?: IconName;
  terrain?: Terrain;
}

export function lookOf(terrains: Record<string, Terrain> | undefined, type: string | null): Look {
  const terrain = type === null ? undefined : entry(terrains, type);
  const unknown = terrain?.closed ? "--land-rock" : terrain?.ownable ? "--land-built" : "--land-grass";
  return {
    title: named(terrain?.label ?? capital(spaced(type ?? "open ground"))),
    token: byWords(COLOURS, type ?? "") ?? unknown,
    icon:
      terrainIcon(type ?? "", terrain?.icon) ?? (terrain?.buildings ? "house" : terrain?.closed ? "peaks" : undefined),
    terrain,
  };
}

export function boardHeight({ size: [columns, rows] }: Board, width: number): number {
  const tile = Math.min(LARGEST, width / columns);
  return Math.min(rows * (tile < 2 * LEGIBLE ? CLOSE : tile), Math.max(400, width * 0.58));
}

/** Shows the whole board if its tiles can be made out, or if there is nothing to look at; else the part around `focus`. */
export class View {
  readonly tile: number;
  private readonly origin: Point;

  constructor(
    readonly brush: Brush,
    readonly size: Board["size"],
    focus?: Space,
  ) {
    const whole = Math.min(LARGEST, brush.width / size[0], brush.height / size[1]);
    this.tile = focus && whole < 2 * LEGIBLE ? CLOSE : whole;
    const start = (length: number, tiles: number, at = 0) => {
      const spare = length - tiles * this.tile;
      return spare >= 0 ? spare / 2 : clamp(length / 2 - (at + 0.5) * this.tile, spare, 0);
    };
    this.origin = { x: start(brush.width, size[0], focus?.[0]), y: start(brush.height, size[1], focus?.[1]) };
  }

  /** The space may be a fraction, on the way from one to the next. */
  box([column, row]: Space, inset = 0): Box {
    const side = this.tile * (1 - 2 * inset);
    const [x, y] = [this.origin.x + (column + inset) * this.tile, this.origin.y + (row + inset) * this.tile];
    return { x, y, width: side, height: side };
  }

  centre(space: Space): Point {
    return centreOf(this.box(space));
  }

  shows(space: Space): boolean {
    const { x, y } = this.box(space);
    return x > -this.tile && y > -this.tile && x < this.brush.width && y < this.brush.height;
  }

  get legible(): boolean {
    return this.tile >= LEGIBLE;
  }
}

/** A side's shape, for a token or a banner. */
export function shapeAt(side: Side, { x, y }: Point, radius: number): Path2D {
  const path = new Path2D();
  path.addPath(new Path2D(side.shape), new DOMMatrix([radius, 0, 0, radius, x, y]));
  return path;
}

/** Where the trees of a tile stand, in shares of it. */
const GROVE = [
  [0.5, 0.5],
  [0.25, 0.28],
  [0.75, 0.72],
  [0.75, 0.26],
  [0.24, 0.73],
] as const;

function drawFeature(brush: Brush, box: Box, tile: Tile, { icon, terrain, token }: Look) {
  const at = (x: number, y: number) => ({ x: box.x + x * box.width, y: box.y + y * box.height });
  const size = box.width;
  if (terrain?.trenches) {
    for (const y of [0.3, 0.66]) {
      const zigzag = [0.1, 0.3, 0.5, 0.7, 0.9].map((x, i) => at(x, y + (i % 2 ? 0.07 : -0.04)));
      brush.line(zigzag, "--land-ink", size / 14, 0.55);
    }
  } else if (icon === "pine-tree") {
    for (const [x, y] of GROVE.slice(0, terrain?.buildings ? tile.buildings : undefined))
      brush.icon(icon, at(x, y), size * 0.46, "--land-ink", { opacity: 0.6 });
  } else if (icon) {
    brush.icon(icon, at(0.5, 0.48), size * 0.68, "--land-ink", { opacity: icon === "waves" ? 0.2 : 0.6 });
    for (let i = 0; i < Math.min(tile.buildings, 7); i++)
      brush.circle(at(0.14 + 0.12 * i, 0.9), size / 28, "--land-ink");
  } else if (token === "--land-grass" && noise(...tile.at) < 0.45) {
    const spot = at(0.25 + 0.5 * noise(tile.at[1], tile.at[0]), 0.3 + noise(...tile.at));
    brush.icon("high-grass", spot, size * 0.26, "--land-ink", { opacity: 0.16 });
  }
}

export function drawTile(view: View, tile: Tile, look: Look, owner?: Side) {
  const { brush, legible } = view;
  const box = view.box(tile.at, legible ? 0.012 : 0);
  brush.box(box, look.token, 1, legible ? 3 : 0);
  if (tile.snow) brush.box(box, "--land-snow", 0.7);
  if (tile.gas || tile.cloud) brush.box(box, "--land-gas", 0.4);
  if (owner) brush.box(box, owner.token, legible ? 0.2 : 1);
  if (!legible) return;
  drawFeature(brush, box, tile, look);
  const corner = (x: number) => ({ x: box.x + x * box.width, y: box.y + 0.15 * box.height });
  if (tile.gas || tile.cloud) brush.icon("poison-gas", corner(0.84), box.width * 0.3, "--land-ink");
  if (owner) brush.path(shapeAt(owner, corner(0.15), box.width * 0.09), owner.token);
}
