/** The wars' bonuses, boards and moments in words. */
import type { IconName } from "../../look/icon-names";
import { amount } from "../../look/words";
import { localTime } from "../controls/time";
import { type Effect, effectWords } from "../unit/sheet";
import type { Territory } from "./view";

type Bonuses = Territory["bonuses"];

export const MODES = {
  skirmish: {
    title: "Skirmish",
    icon: "crossed-swords",
    about: "Units take turns, the quickest first. Each moves, and then strikes, casts a spell or stands on guard.",
  },
  orders: {
    title: "Orders",
    icon: "quill-ink",
    about: "Both sides write their orders in secret, and then all are carried out. Guess where the enemy will be.",
  },
} satisfies Record<string, { title: string; icon: IconName; about: string }>;

export const modeOf = ({ mode }: Territory) => (mode === "orders" ? MODES.orders : MODES.skirmish);

export function peaceWords({ experience, gold, crafting, prices }: Bonuses["peace"]): string {
  const gains = [
    experience > 0 && `+${amount(experience, 1)}% experience`,
    gold > 0 && `+${amount(gold, 1)}% gold`,
    crafting > 0 && `${amount(crafting, 1)}% quicker crafting`,
    prices > 0 && `${amount(prices, 1)}% off goods`,
  ];
  return gains.filter(Boolean).join(", ") || "none";
}

export const combatWords = (combat: Bonuses["combat"]) => (combat as Effect[]).map(effectWords).join(", ") || "none";

export const momentWords = (moment: unknown) => (typeof moment === "string" ? localTime(moment) : `turn ${moment}`);
