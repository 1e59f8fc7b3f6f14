/** How each thing that stands on the map is drawn and described. */
import { type Brush, noise, type Point, shapeAt } from "../canvas/brush";
import type { Labelled, Space } from "../engine/battle";
import type { CityMarker, LairMarker, Owned, StackMarker, TerritoryMarker } from "../engine/realm";
import { drawToken } from "../land/board";
import { drawFigure } from "../land/scenery";
import { type IconName, UNIT_ICONS } from "../look/icon-names";
import { byWords, unitIcon } from "../look/icons";
import { clamp, entry, ranked, sum, sure } from "../look/lists";
import { type Livery, sidesOf } from "../look/sides";
import { amount, capital, listed, named, spaced } from "../look/words";
import { blazonOf, drawBanner } from "./arms";

const [FOREIGN, OWN, ALLY] = sidesOf(["red", "blue", "green"]);

export const liveryByRelation = ({ relation }: Owned): Livery =>
  sure(relation === "own" ? OWN : relation === "ally" ? ALLY : FOREIGN);

export interface Piece {
  at: Space;
  /** Where it stood before the last change, if it has moved since. */
  from?: Space;
  /** From afar it is only this, if anything. The radius is in pixels. */
  dot?: Pick<Livery, "token" | "shape"> & { radius: number };
  /** The land that is tinted as its own, in tiles around it. */
  claim?: { colour: string; radius: number };
  draw(brush: Brush, at: Point, tile: number): void;
  /** It is drawn above every piece. */
  label?(brush: Brush, at: Point, tile: number): void;
  describe(): string;
}

export type Types = Record<string, Labelled & { tags?: string[] }>;

/** Tiles of fewer pixels leave no room for names. */
const LEAST_FOR_NAMES = 22;

const shifted = (at: Point, tile: number, x: number, y: number) => ({ x: at.x + x * tile, y: at.y + y * tile });

function ownerOf({ relation, owner_name }: Owned): string {
  if (relation === "own") return ", yours";
  return owner_name ? `, ${relation === "ally" ? "your ally " : ""}${named(owner_name)}’s` : "";
}

function drawSign(brush: Brush, at: Point, radius: number, icon: IconName, token: string) {
  brush.circle(at, radius + 1.5, "--card");
  brush.circle(at, radius, token);
  brush.icon(icon, at, 1.45 * radius, "--card");
}

/** In the order in which a city gains them. */
const HOUSES: Space[] = [
  [0, 0.08],
  [-0.25, 0.24],
  [0.25, 0.28],
  [-0.22, -0.08],
  [0.24, -0.04],
  [0, 0.38],
  [0, -0.2],
];

export function cityPiece(city: CityMarker, livery: Livery): Piece {
  const houses = clamp(Math.round(Math.log2((city.population ?? 1600) / 200)), 2, HOUSES.length);
  const plots = HOUSES.slice(0, houses).sort((a, b) => a[1] - b[1]);
  const sign = city.plagued ? "death-skull" : city.protected ? "checked-shield" : undefined;
  return {
    at: city.at,
    dot: { ...livery, radius: 2.2 + 0.35 * houses },
    claim: { colour: livery.token, radius: 1.4 + 0.3 * houses },
    draw(brush, at, tile) {
      const side = Math.max(1.15 * tile, 20);
      brush.circle(at, 0.5 * side, "--paving");
      if (city.walled) brush.circle(at, 0.45 * side, "--faint", 0.9, side / 9);
      brush.circle(at, 0.52 * side, livery.token, 1, Math.max(2, side / 18));
      for (const [x, y] of plots) {
        const foot = shifted(at, side, x, y);
        const figure = houses > 4 && noise(x, y) < 0.5 ? "block" : "house";
        drawFigure(brush.pen, figure, [foot.x, foot.y, 0.34 * side]);
      }
    },
    label(brush, at, tile) {
      if (tile < LEAST_FOR_NAMES) return;
      const [name, centre] = [named(city.name), shifted(at, tile, 0, 0.74)];
      const width = Math.min(brush.measure(name, 12), 110) + 26;
      const plate = { x: centre.x - width / 2, y: centre.y - 9, width, height: 18 };
      brush.box(plate, livery.token, city.in_sight === false ? 0.7 : 1, 9);
      brush.path(shapeAt(livery.shape, { x: plate.x + 10, y: centre.y }, 3.5), "--card");
      brush.text(name, { x: plate.x + 18, y: centre.y + 0.5 }, "--card", { align: "left", most: 110 });
      if (sign) drawSign(brush, shifted(at, tile, -0.45, -0.4), 0.17 * tile, sign, "--ink");
    },
    describe: () =>
      [
        `${named(city.name)}${ownerOf(city)}`,
        city.population !== undefined && `${amount(city.population)} people`,
        city.walled && "walled",
        city.plagued && "plague",
        city.protected && "protected",
      ]
        .filter(Boolean)
        .join(", "),
  };
}

/** Where stacks stand around what is on their tile. Any more are told in words only. */
const BERTHS: Space[] = [
  [0.56, 0.26],
  [0.56, -0.26],
  [-0.56, 0.26],
];

/** `place` counts what is on its tile already: a stack that has company is drawn smaller and to one side. */
export function stackPiece(stack: StackMarker, livery: Livery, types: Types | undefined, place: number): Piece {
  const units = ranked(stack.units, (unit) => unit.figures);
  const type = units[0]?.type ?? "";
  const token = {
    side: livery,
    icon: unitIcon(type, entry(types, type)?.icon, entry(types, type)?.tags),
    figures: sum(units.map((unit) => unit.figures)),
    signs: stack.fortified && !place ? ["checked-shield" as const] : [],
  };
  const berth = BERTHS[place - 1];
  const kindOf = (name: string) => named(entry(types, name)?.label ?? spaced(name));
  return {
    at: stack.at,
    dot: place ? undefined : { ...livery, radius: 1.8 },
    draw(brush, at, tile) {
      if (!place) drawToken(brush, at, tile, token);
      else if (berth) drawToken(brush, shifted(at, tile, ...berth), 0.62 * tile, { ...token, figures: undefined });
    },
    describe: () =>
      `${named(stack.name || "An army")}${ownerOf(stack)}: ${listed(units.map((unit) => `${amount(unit.figures)} ${kindOf(unit.type)}`))}`,
  };
}

export function lairPiece(lair: LairMarker): Piece {
  const icon = byWords(UNIT_ICONS, `${lair.creature ?? ""} ${lair.kind}`);
  const tier = lair.tier ?? 0;
  return {
    at: lair.at,
    draw(brush, at, tile) {
      const side = 0.85 * Math.max(tile, 14);
      for (const part of lair.owner ? (["den"] as const) : (["den", "eyes"] as const))
        drawFigure(brush.pen, part, [at.x, at.y + 0.32 * side, side]);
      if (tile < LEAST_FOR_NAMES) return;
      const badge = shifted(at, tile, 0.33, -0.3);
      if (lair.owner) drawSign(brush, badge, 0.17 * tile, "flying-flag", "--faint");
      else if (icon) drawSign(brush, badge, 0.2 * tile, icon, "--magic");
      if (tier) brush.text("◆".repeat(tier), shifted(at, tile, 0, 0.46), "--magic", { size: tile / 4, edged: true });
    },
    describe: () =>
      `${named(lair.label ?? capital(spaced(lair.kind)))}, ${lair.owner ? "beaten" : `a wild lair${tier ? ` of tier ${tier}` : ""}`}`,
  };
}

export function territoryPiece({ at, label, rank, name, symbol, colours }: TerritoryMarker): Piece {
  const arms = name ? { name, symbol, colours } : null;
  const { field } = blazonOf(arms);
  return {
    at,
    claim: arms ? { colour: field, radius: 1.6 + 0.5 * rank } : undefined,
    draw(brush, foot, tile) {
      const height = clamp(1.15 * tile, 24, 72) * (arms ? 1 : 0.75);
      const top = shifted(foot, height, 0, -1.12);
      if (tile >= 10) brush.circle(foot, 0.36 * tile, "--paving");
      if (tile >= 10) brush.circle(foot, 0.36 * tile, arms ? field : "--faint", 1, 2);
      brush.line([foot, top], "--timber", Math.max(1.5, height / 18));
      drawBanner(brush, shifted(top, height, 0, 0.52), height, arms);
    },
    label(brush, foot, tile) {
      if (tile < LEAST_FOR_NAMES) return;
      const text = `${named(label)} ${"★".repeat(rank)}`;
      brush.text(text, shifted(foot, tile, 0, 0.62), "--ink", { size: 13, edged: true, most: 170 });
    },
    describe: () =>
      `${named(label)}, a territory of rank ${rank}, ${arms ? `held by ${named(arms.name)}` : "unclaimed"}`,
  };
}

/** Something that happened at a place, or is about to. */
export interface Mark {
  at: Space;
  icon: IconName;
  /** A token, such as "--fire". */
  colour: string;
  text: string;
}

export const markPiece = ({ at, icon, colour, text }: Mark): Piece => ({
  at,
  draw(brush, centre, tile) {
    const radius = clamp(0.3 * tile, 8, 16);
    brush.glow(centre, 2.4 * radius, colour, 0.5);
    drawSign(brush, shifted(centre, tile, -0.3, -0.3), radius, icon, colour);
  },
  describe: () => text,
});
