/** Chances in words. No number of trials makes a thing certain, so a sampled chance never reads 0% or 100%. */
import type { Chance, Odds } from "../engine/odds";
import { ranked, sure } from "../look/lists";
import type { Side } from "../look/sides";
import { percent } from "../look/words";

export function chanceText({ p, low, high }: Chance): string {
  if (p <= 0 && high > 0) return `under ${percent(high)}`;
  if (p >= 1 && low < 1) return `over ${percent(low)}`;
  return percent(p);
}

export const intervalText = ({ p, low, high }: Chance) =>
  low === high || p <= 0 || p >= 1 ? "" : `${percent(low)} to ${percent(high)}`;

export const chanceInFull = (chance: Chance) =>
  intervalText(chance) ? `${chanceText(chance)} (${intervalText(chance)})` : chanceText(chance);

/** A way for a battle to end: a side's win, or a draw. */
export type Ending = Omit<Side, "index" | "token">;

export const DRAW: Ending = {
  name: "draw",
  title: "Draw",
  colour: "var(--faint)",
  symbol: "cross",
  shape: "M-.35-1H.35V-.35H1V.35H.35V1H-.35V.35H-1V-.35H-.35Z",
};

export const chanceOf = (odds: Odds, { name }: Ending): Chance => odds.wins[name] ?? { p: 0, low: 0, high: 0 };

export const likeliest = (odds: Odds, endings: Ending[]) =>
  sure(ranked(endings, (ending) => chanceOf(odds, ending).p)[0]);
