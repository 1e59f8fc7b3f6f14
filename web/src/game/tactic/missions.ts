/** The five missions and the seven groups: their looks, and moving figures between groups. */
import { GROUPS, type Group } from "../../engine/battle";
import type { IconName } from "../../look/icon-names";
import { sum } from "../../look/lists";

export const MISSIONS = {
  attack: { icon: "crossed-swords", colour: "var(--side-red)", power: "Holds a formation that few blows pierce." },
  reserve: { icon: "round-shield", colour: "var(--side-green)", power: "Shelters, and keeps the attack from tiring." },
  archers: { icon: "bow-arrow", colour: "var(--side-yellow)", power: "Shoots from the first round." },
  flank: { icon: "arrowhead", colour: "var(--side-blue)", power: "Strikes to break the enemy’s formation." },
  maneuver: { icon: "cavalry", colour: "var(--side-purple)", power: "Rides round to hit the enemy’s rear." },
} satisfies Record<string, { icon: IconName; colour: string; power: string }>;

export type Mission = keyof typeof MISSIONS;

export const missionOf = (group: Group) => group.replace(/^(left|right)_/, "") as Mission;

export type Split = Partial<Record<Group, number>>;

/** By type, weights over the groups. */
export type Weights = Record<string, Split>;

export interface Company {
  type: string;
  mission: Mission;
  group: Group;
  figures: number;
}

/** How a type is shown to stand. With no weights it follows its mission. */
export function companiesOf(type: string, mission: Mission, figures: number, split?: Split): Company[] {
  const weights = GROUPS.map((group) => (split ? (split[group] ?? 0) : Number(missionOf(group) === mission)));
  const upTo = (end: number) => Math.round((figures * sum(weights.slice(0, end))) / sum(weights));
  const companies = GROUPS.map((group, at) => ({ type, mission, group, figures: upTo(at + 1) - upTo(at) }));
  return companies.filter((company) => company.figures > 0);
}

/** The weights of a type once some figures of one of its companies have gone to another group. */
export function moved(companies: Company[], from: Company, to: Group, figures: number): Split {
  const split: Split = Object.fromEntries(
    companies.filter(({ type }) => type === from.type).map((each) => [each.group, each.figures]),
  );
  split[from.group] = from.figures - figures;
  split[to] = (split[to] ?? 0) + figures;
  return Object.fromEntries(Object.entries(split).filter(([, weight]) => weight > 0));
}
