/** The things that stand on the map, as the panel beside it lists them. */
import type { IconName } from "../../look/icon-names";
import { amount, named } from "../../look/words";
import type { Views } from "../api/realm";
import { errand, makeup, type StackMarker, stackIcon, typeIcon } from "../army/types";
import { linkTo } from "../shell/router";
import { labelOf, type Rules } from "../shell/session";
import type { At } from "./places";

type Markers = Views["map"];

export interface Sight {
  kind: "city" | "stack" | "lair" | "territory";
  at: At;
  icon: IconName;
  colour?: string;
  title: string;
  about: string;
  /** Its own screen. */
  link?: string;
  stack?: StackMarker;
  isOwn?: boolean;
  /** In tiles, from what the list is about. */
  away?: number;
}

const COLOURS: Record<string, string> = {
  own: "var(--side-blue)",
  ally: "var(--side-green)",
  foreign: "var(--side-red)",
};

const joined = (...facts: unknown[]) => facts.filter(Boolean).join(" · ");

function ofCity(city: Markers["cities"][number]): Sight {
  const [isOwn, [least = 0, most = 0]] = [city.relation === "own", city.garrison ?? []];
  return {
    kind: "city",
    at: city.at,
    icon: city.walled ? "castle" : "village",
    colour: COLOURS[city.relation],
    title: named(city.name),
    about: joined(
      isOwn ? "Yours" : `${named(city.owner_name)}’s`,
      city.relation === "ally" && "an ally",
      city.population ? `${amount(city.population)} people` : "out of sight",
      !isOwn && most > 0 && `a garrison of ${least < most ? `${amount(least)} to ` : ""}${amount(most)}`,
      city.protected && "protected",
      city.plagued && "plague",
    ),
    link: isOwn ? linkTo("city", city.city) : undefined,
    isOwn,
  };
}

export function ofStack(rules: Rules, stack: StackMarker): Sight {
  const isOwn = stack.relation === "own";
  return {
    kind: "stack",
    at: stack.at,
    icon: stackIcon(rules, stack),
    colour: COLOURS[stack.relation],
    title: isOwn ? named(stack.name) : `${named(stack.owner_name)}’s army`,
    about: joined(isOwn ? errand(stack) : `Threat ${amount(stack.threat, 0)}`, makeup(stack)),
    stack,
    isOwn,
  };
}

function ofLair(rules: Rules, lair: Markers["lairs"][number]): Sight {
  const { creature, figures, threat, gold, owner, tier } = lair;
  const dwellers = creature && `${labelOf(rules.types, creature)} × ${amount(figures ?? 0)}`;
  return {
    kind: "lair",
    at: lair.at,
    icon: creature ? typeIcon(rules, creature) : "cave-entrance",
    colour: owner ? "var(--faint)" : "var(--side-purple)",
    title: named(lair.label),
    about: owner
      ? joined("Beaten", dwellers)
      : joined(
          dwellers ?? `Tier ${tier}, out of sight`,
          threat && `threat ${amount(threat, 0)}`,
          gold && `${amount(gold)} gold`,
        ),
    isOwn: Boolean(owner),
  };
}

function ofTerritory({ territory, label, at, rank, name }: Markers["territories"][number]): Sight {
  const about = joined(`A territory of rank ${rank}`, name ? `held by ${named(name)}` : "held by nobody");
  return {
    kind: "territory",
    at,
    icon: "knight-banner",
    title: named(label),
    about,
    link: linkTo("territory", territory),
  };
}

/** Those that `wanted` picks by their tile. */
export function sightsOf(rules: Rules, markers: Markers, wanted: (at: At) => boolean): Sight[] {
  const picked = <Marker extends { at: At }>(list: Marker[]) => list.filter(({ at }) => wanted(at));
  return [
    ...picked(markers.cities).map(ofCity),
    ...picked(markers.lairs).map((lair) => ofLair(rules, lair)),
    ...picked(markers.territories).map(ofTerritory),
    ...picked(markers.stacks).map((stack) => ofStack(rules, stack)),
  ];
}
