/** Who is in a battle, and what each is called and looks like. */
import type { Battle, Space } from "../engine/battle";
import type { IconName } from "../look/icon-names";
import { spellIcon, unitIcon } from "../look/icons";
import { entry, sum, sure } from "../look/lists";
import { type Side, sidesOf } from "../look/sides";
import { capital, named, spaced } from "../look/words";

export interface Unit {
  index: number;
  id: string;
  side: Side;
  title: string;
  /** Its type, as players see it. */
  kind: string;
  icon: IconName;
  /** It is drawn shooting, and not charging. */
  shoots: boolean;
  start: number;
  hp: number;
  /** What it brings to the battle. */
  wounds: number;
  enchantments: string[];
  at: Space | null;
}

export interface Cast {
  sides: Side[];
  units: Unit[];
  side(name: string): Side;
  unit(id: string): Unit;
  spell(name: string): { title: string; icon: IconName; radius: number };
  unitsOf(side: Side): Unit[];
  startOf(side: Side): number;
}

const GUNS: IconName[] = ["lee-enfield", "machine-gun", "tank"];
const SHIPS: IconName[] = [
  "starfighter",
  "scout-ship",
  "spaceship",
  "interceptor-ship",
  "space-shuttle",
  "defense-satellite",
];

export const isShip = (icon: IconName) => SHIPS.includes(icon);

export function castOf({ opening, units: results }: Battle, own?: string): Cast {
  const sides = sidesOf(opening?.sides ?? [...new Set(results.map((unit) => unit.side))], own);
  const side = (name: string) => sure(sides.find((each) => each.name === name));
  const units = results.map((unit, index): Unit => {
    const type = entry(opening?.types, unit.type);
    const { hp = 1, range = 1, wounds = 0, enchantments = [], at = null } = opening?.units[index] ?? {};
    const kind = named(type?.label ?? capital(spaced(unit.type)));
    const title = unit.name === undefined && unit.id === unit.type ? kind : named(unit.name ?? unit.id);
    const icon = unitIcon(unit.type, type?.icon, type?.tags);
    const shoots = range > 1 || GUNS.includes(icon) || isShip(icon);
    return {
      index,
      id: unit.id,
      side: side(unit.side),
      title,
      kind,
      icon,
      shoots,
      start: unit.start,
      hp,
      wounds,
      enchantments,
      at,
    };
  });
  const byId = new Map(units.map((unit) => [unit.id, unit]));
  const unitsOf = (of: Side) => units.filter((unit) => unit.side === of);
  const startOf = (of: Side) => sum(unitsOf(of).map((unit) => unit.start));
  const spell = (name: string) => {
    const { label = capital(spaced(name)), icon, radius = 0 } = entry(opening?.spells, name) ?? {};
    return { title: named(label), icon: spellIcon(name, icon), radius };
  };
  return { sides, units, side, spell, unit: (id) => sure(byId.get(id)), unitsOf, startOf };
}
