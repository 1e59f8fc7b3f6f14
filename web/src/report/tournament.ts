/** What the pages of `matchups` and `price` both say of how the types were matched. */
import type { Tournament } from "../engine/lab";
import { amount, capital, counted, named } from "../look/words";

export const factsOf = ({ mode, types, budget, trials, seed, template }: Tournament) => [
  capital(mode),
  counted(types.length, "type"),
  `A budget of ${amount(budget)} a side`,
  counted(trials, "trial"),
  `Seed ${seed}`,
  template.description && named(template.description),
];
