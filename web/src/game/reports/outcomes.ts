/** What the ends of a battle, and the kinds of game, are called. */
import type { IconName } from "../../look/icon-names";
import type { Shapes } from "../api/routes";

export const OUTCOMES = {
  won: { title: "Victory", icon: "laurels-trophy", colour: "var(--accent)" },
  lost: { title: "Defeat", icon: "broken-shield", colour: "var(--below)" },
  drawn: { title: "A draw", icon: "scales", colour: "var(--faint)" },
} satisfies Record<string, { title: string; icon: IconName; colour: string }>;

export const GAME_KINDS = { war: "War match", arena: "Arena match", lair: "Lair", practice: "Practice" };

/** For an onlooker, somebody has won. */
export function outcomeOf({ winner, seat, seats }: Shapes["Game"]): keyof typeof OUTCOMES {
  const side = seats.find((each) => each.seat === seat)?.side ?? winner;
  return winner === "draw" ? "drawn" : winner === side ? "won" : "lost";
}
