/** The reply of the `unit` call, and the words and icons for what is on it. */
import type { IconName } from "../../look/icon-names";
import { byWords } from "../../look/icons";
import { entry } from "../../look/lists";
import { spaced } from "../../look/words";
import { plus, type Source } from "../controls/Figure";

export interface Entry {
  name: string;
  label?: string;
  description?: string;
  lore?: string;
  icon?: string;
}

export interface Effect {
  stat: string;
  add?: number;
  percent?: number;
  versus?: string;
  when?: string;
}

export interface Modifier extends Effect {
  from: string;
  source: string;
}

export interface SheetStat {
  value: number;
  base: number;
  default: number;
  sources: Modifier[];
}

export interface Deed {
  event: "note" | "raised" | "battle" | "level";
  text?: string;
  turn?: number;
  outcome?: string;
  losses?: number;
  earned?: number;
  level?: number;
}

export interface Sheet {
  name?: string;
  figures: number;
  level: number;
  rank?: string;
  next_level?: { level: number; experience: number };
  threat: { score: number; word: string; offence: number; toughness: number; edge: number };
  type: Entry;
  race?: Entry;
  role: string;
  mission: string;
  formation: string;
  tags: string[];
  traits: (Entry & { subclass: boolean })[];
  equipment: Partial<Record<string, Entry & { weight: number }>>;
  spells: (Entry & { mana: number; range: number })[];
  enchantments: (Entry & { turns_left: number })[];
  abilities: string[];
  load: { weight: number; capacity: number; percent: number; burden: string | null };
  wages: number;
  damage_types: { type: string; elemental: boolean; attack: number; defense: number; resist: number }[];
  stats: Partial<Record<string, SheetStat>>;
  conditional: Modifier[];
  state: {
    wounds: [wounds: number, figures: number][];
    morale: number;
    mana: number;
    experience: number;
    chronicle?: Deed[];
  };
}

const STAT_WORDS: Record<string, string> = { hp: "health", heal: "healing", carry: "loot carried" };

/** "attack.fire" is "fire attack". */
export function statWords(stat: string): string {
  const [name = "", type] = stat.split(".");
  return type ? `${spaced(type)} ${name.replace("_vs", "")}` : (entry(STAT_WORDS, name) ?? spaced(name));
}

const sizeOf = ({ add, percent }: Effect) =>
  [add && plus(add), percent && `${plus(percent)}%`].filter(Boolean).join(" and ");

export const effectWords = (effect: Effect) =>
  [
    sizeOf(effect),
    statWords(effect.stat),
    effect.versus && `against ${spaced(effect.versus)}`,
    effect.when && `when ${spaced(effect.when)}`,
  ]
    .filter(Boolean)
    .join(" ");

export const originOf = ({ from, source }: Modifier) => (from === "level" ? `level ${source}` : spaced(source));

export const sourcesOf = (stat: SheetStat | undefined, base = "its type"): Source[] =>
  stat
    ? [
        { label: base, amount: String(stat.base) },
        ...stat.sources.map((modifier) => ({ label: originOf(modifier), amount: sizeOf(modifier) })),
      ]
    : [];

const DAMAGE_ICONS = {
  broadsword: "cut slash",
  arrowhead: "pierc",
  "flanged-mace": "blunt crush",
  flame: "fire",
  "snowflake-1": "cold frost",
  "lightning-arc": "lightning",
  "poison-bottle": "poison",
} as const;

const ITEM_ICONS = {
  "round-shield": "shield buckler",
  crossbow: "crossbow",
  "bow-arrow": "bow",
  arrowhead: "spear lance pike",
  "battle-axe": "axe",
  "flanged-mace": "maul mace hammer",
  "magic-swirl": "staff rod flask lantern",
  "knight-banner": "banner",
  hood: "cloak robe",
} as const;

const TRAIT_ICONS = {
  "checked-shield": "shield bulwark tank bronze hardy ward",
  pikeman: "spear",
  cavalry: "chivalry charge lance",
  "boot-prints": "tribal path march quick guerrilla",
  oak: "wood regrowth",
  flame: "cinder",
  terror: "dread drum juggernaut",
  lion: "lion will",
  "eagle-emblem": "eagle legion hawk drill",
  "magic-swirl": "well spell witch",
  healing: "surgeon",
  weight: "broad pack",
  "crossed-swords": "blood berserk duel veteran killer temper",
} as const;

export const damageIcon = (type: string): IconName => byWords(DAMAGE_ICONS, type) ?? "crossed-swords";

export const itemIcon = (item: string, slot?: string): IconName =>
  byWords(ITEM_ICONS, item) ?? (slot === "set" ? "breastplate" : "broadsword");

export const traitIcon = (trait: string): IconName => byWords(TRAIT_ICONS, trait) ?? "round-star";
