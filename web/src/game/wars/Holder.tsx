/** Who holds a territory, and what that means to those who fight there. */
import { amount, named } from "../../look/words";
import { Banner } from "../../world/Banner";
import type { Site } from "./site";
import { combatWords } from "./words";
import "./wars.css";

export function Holder({ site: { territory, arms, tax } }: { site: Site }) {
  const meaning = arms
    ? `It takes ${amount(tax)}% of every prize won here, and in a match here its units have ${combatWords(territory.bonuses.combat)}.`
    : "No tax is taken until a guild wins it in a war.";
  return (
    <p class="holder">
      <Banner arms={arms} size={56} />
      <span class="words">
        <b>
          {arms ? named(arms.name) : "Nobody"} holds {named(territory.label)}
        </b>
        <small>{meaning}</small>
      </span>
    </p>
  );
}
