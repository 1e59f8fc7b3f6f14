/** How the assault goes with the tactic as it is drafted. */
import type { Battle } from "../../engine/battle";
import { Icon } from "../../look/icons";
import { grouped, sum } from "../../look/lists";
import { amount } from "../../look/words";
import { typeIcon } from "../army/types";
import { Meter } from "../controls/Figure";
import { labelOf, useRealm } from "../shell/session";

type Units = Battle["units"];

const lossOf = (units: Units) => sum(units.map(({ start, figures }) => start - figures));

const unitsOf = ({ units }: Battle, side: string, own: boolean) => units.filter((unit) => (unit.side === side) === own);

function verdictOf({ winner, sacked }: Battle, side: string): string {
  if (side === "defender") return winner === side ? "The city holds" : sacked ? "The city is sacked" : "The city falls";
  return winner !== side ? "You are beaten" : sacked ? "You sack the city" : "You win, but cannot sack";
}

function Toll({ title, units, before, colour }: { title: string; units: Units; before?: Units; colour: string }) {
  const { rules } = useRealm();
  const was = before && lossOf(before);
  return (
    <div class="stack">
      <h3>
        {title} {amount(lossOf(units))}{" "}
        {was !== undefined && was !== lossOf(units) && <small>against {amount(was)} by the tactic in use</small>}
      </h3>
      {[...grouped(units, ({ type }) => type)].map(([type, ofType]) => {
        const start = sum(ofType.map((unit) => unit.start));
        return (
          <div key={type} class="row">
            <Icon name={typeIcon(rules, type)} />
            <span class="words">
              <small>
                {labelOf(rules.types, type)}: {amount(lossOf(ofType))} of {amount(start)}
              </small>
              <Meter label="Lost" value={lossOf(ofType)} most={start} colour={colour} />
            </span>
          </div>
        );
      })}
    </div>
  );
}

interface OutcomeProps {
  side: string;
  battle: Battle;
  /** By the tactic that is in use. */
  before?: Battle;
  stale: boolean;
}

/** For a narrow screen, where the whole forecast is out of sight. */
export function Gist({ side, battle }: { side: string; battle: Battle }) {
  return (
    <p class="gist">
      <b class={battle.winner === side ? "good" : "bad"}>{verdictOf(battle, side)}.</b> You lose{" "}
      {amount(lossOf(unitsOf(battle, side, true)))}, they {amount(lossOf(unitsOf(battle, side, false)))}.
    </p>
  );
}

export function Outcome({ side, battle, before, stale }: OutcomeProps) {
  const of = (told: Battle, own: boolean) => unitsOf(told, side, own);
  return (
    <div class="stack outcome" role="status" aria-label="The outcome" aria-busy={stale}>
      <p>
        <b class={battle.winner === side ? "good" : "bad"}>{verdictOf(battle, side)}</b>
      </p>
      <Toll title="You lose" units={of(battle, true)} before={before && of(before, true)} colour="var(--below)" />
      <Toll title="They lose" units={of(battle, false)} before={before && of(before, false)} colour="var(--above)" />
    </div>
  );
}
