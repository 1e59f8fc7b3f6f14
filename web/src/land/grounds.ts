/** The kinds of ground that can be painted, and which of them a pack's terrain gets. */
import type { Terrain } from "../engine/battle";
import type { IconName } from "../look/icon-names";
import { byWords, terrainIcon } from "../look/icons";

export type Rgb = readonly [red: number, green: number, blue: number];

/** The first ground with a word that is in a terrain's name wins. */
const WORDS = {
  water: "water river sea ocean lake ford coast",
  marsh: "swamp marsh bog fen",
  forest: "forest wood jungle taiga",
  mountain: "mountain ridge cliff peak",
  hill: "hill highland",
  desert: "desert sand dune beach",
  snow: "snow ice tundra glacier",
  crops: "crops field",
  soil: "soil",
  trench: "trench earthwork ditch",
  rubble: "rubble rock",
  wall: "wall palisade",
  dirt: "dirt road mud bridge",
  city: "city",
  town: "town village",
  steppe: "steppe plain savanna heath",
  grass: "grass meadow",
} as const;

export type Soil = keyof typeof WORDS | "yard" | "wilds";

export const COLOURS: Record<Soil, Rgb> = {
  water: [104, 170, 200],
  marsh: [132, 162, 122],
  forest: [128, 166, 98],
  mountain: [160, 158, 134],
  hill: [176, 188, 118],
  desert: [232, 211, 152],
  snow: [232, 238, 238],
  crops: [196, 190, 112],
  soil: [182, 164, 112],
  trench: [180, 166, 116],
  rubble: [184, 176, 152],
  wall: [176, 180, 132],
  dirt: [204, 184, 136],
  city: [200, 194, 172],
  town: [204, 196, 148],
  steppe: [202, 204, 134],
  grass: [172, 198, 122],
  wilds: [172, 198, 122],
  yard: [200, 194, 150],
};

/** All that decides how a tile is painted. */
export interface Ground {
  soil: Soil;
  /** Of a building that stands on it. */
  icon?: IconName;
  /** How many of its trees or houses are left; all of them, if this is absent. */
  standing?: number;
}

/** A terrain whose name says nothing is painted by what it does. */
export function groundOf(name: string | null, terrain?: Partial<Terrain>): Ground {
  const icon = terrainIcon(name ?? "", terrain?.icon);
  const soil = byWords(WORDS, name ?? "");
  if (soil) return { soil };
  if (icon) return { soil: "yard", icon };
  if (terrain?.trenches) return { soil: "trench" };
  if (terrain?.closed) return { soil: "mountain" };
  if (terrain?.buildings) return { soil: terrain.ownable ? "town" : "forest" };
  return { soil: (terrain?.cost ?? 1) > 1 ? "rubble" : "grass" };
}
