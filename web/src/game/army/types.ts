/** How the pack's types and the world's units are shown. */
import { unitIcon } from "../../look/icons";
import { entry, ranked } from "../../look/lists";
import { amount, listed, named } from "../../look/words";
import type { Views } from "../api/realm";
import type { Rules } from "../shell/session";

export type StackMarker = Views["map"]["stacks"][number];
export type UnitMarker = StackMarker["units"][number];

export function typeIcon(rules: Rules, type: string) {
  const about = entry(rules.types, type);
  return unitIcon(type, about?.icon ?? undefined, about?.tags);
}

export const unitTitle = ({ name, figures }: UnitMarker) =>
  `${named(name)}${figures === 1 ? "" : ` × ${amount(figures)}`}`;

export const strongestFirst = (stacks: StackMarker[]) => ranked(stacks, ({ threat }) => threat);

/** That of its best figure. */
export const stackIcon = (rules: Rules, { units }: StackMarker) =>
  typeIcon(rules, ranked(units, ({ threat, figures }) => threat / figures)[0]?.type ?? "");

export const hasSettlers = (rules: Rules, { units }: StackMarker) =>
  units.some(({ type }) => entry(rules.types, type)?.settles);

export const makeup = ({ units }: StackMarker) => listed(units.map(unitTitle));

const ORDERS: Record<string, string> = {
  move: "Marching",
  return: "Going home",
  settle: "Founding a city",
  delve: "In a lair",
};

export const errand = ({ order, fortified }: StackMarker) =>
  entry(ORDERS, order ?? "") ?? (fortified ? "Fortified" : "Holding");
