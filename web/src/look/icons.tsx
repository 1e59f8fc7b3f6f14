/** Picks an icon for a thing in a pack, and shows it. */
import outlines from "virtual:icons";
import { ICON_NAMES, type IconName, SPELL_ICONS, TERRAIN_ICONS, UNIT_ICONS } from "./icon-names";

/** The first key of a table, one of whose words starts a word of the text. */
export function byWords<Key extends string>(table: Readonly<Record<Key, string>>, text: string): Key | undefined {
  const words = text.toLowerCase().split(/[\s_-]+/);
  const starts = (start: string) => words.some((word) => word.startsWith(start));
  return (Object.keys(table) as Key[]).find((key) => table[key].split(" ").some(starts));
}

const carried = (icon: string | undefined) => ICON_NAMES.find((name) => name === icon);

export function unitIcon(type: string, icon?: string, tags: string[] = []): IconName {
  return carried(icon) ?? byWords(UNIT_ICONS, type) ?? byWords(UNIT_ICONS, tags.join(" ")) ?? "swordman";
}

export function terrainIcon(terrain: string, icon?: string): IconName | undefined {
  return carried(icon) ?? byWords(TERRAIN_ICONS, terrain);
}

export function spellIcon(spell: string, icon?: string): IconName {
  return carried(icon) ?? byWords(SPELL_ICONS, spell) ?? "magic-swirl";
}

/** It always stands beside words that say the same. */
export function Icon({ name, colour }: { name: IconName; colour?: string }) {
  return (
    <svg class="icon" viewBox="0 0 512 512" aria-hidden="true" style={{ color: colour }}>
      <path d={outlines[name]} />
    </svg>
  );
}
