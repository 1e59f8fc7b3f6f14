/** The script of a battle in any mode. A new mode is a theatre, and a line here. */
import type { Battle, BattleEvent } from "../engine/battle";
import { counted } from "../look/words";
import { assaultTheatre } from "./assault";
import type { Cast } from "./cast";
import { clashTheatre } from "./clash";
import { ordersTheatre } from "./orders";
import { type Script, scriptOf } from "./script";
import { skirmishTheatre } from "./skirmish";

export const roundWord = (mode: Battle["mode"]) => (mode === "clash" || mode === "assault" ? "round" : "turn");

/** What follows the winner's name, or stands alone for a draw. */
export function verdictOf({ winner, sacked, rounds, mode, fights }: Battle): string {
  const length = fights && fights.length > 1 ? counted(fights.length, "fight") : counted(rounds, roundWord(mode));
  if (winner === "draw") return `A draw after ${length}`;
  return `${sacked ? "sacks the city" : "wins"}${rounds ? ` in ${length}` : " without a fight"}`;
}

export function scriptFor(battle: Battle, cast: Cast, events: BattleEvent[]): Script {
  const end = `${battle.winner === "draw" ? "" : `${cast.side(battle.winner).title} `}${verdictOf(battle)}.`;
  switch (battle.mode) {
    case "clash":
      return scriptOf(clashTheatre(cast), events, end);
    case "assault":
      return scriptOf(assaultTheatre(cast), events, end);
    case "skirmish":
      return scriptOf(skirmishTheatre(battle, cast, events), events, end);
    case "orders":
      return scriptOf(ordersTheatre(battle, cast), events, end);
  }
}
