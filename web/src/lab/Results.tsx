/** What the engine says of a scenario: its odds, one battle, and one strike. It is asked only for what is showing. */
import { useState } from "preact/hooks";
import type { Battle } from "../engine/battle";
import type { Odds } from "../engine/odds";
import type { Strike } from "../engine/strike";
import { Choice, Switch } from "../look/layout";
import { named } from "../look/words";
import { BattleReport } from "../report/BattleReport";
import { OddsReport } from "../report/OddsReport";
import { Answered, type Engine, useAnswer } from "./asking";
import { Explanation } from "./Explanation";
import type { Setup } from "./setup";

interface ResultsProps {
  engine: Engine;
  setup: Setup;
  change(part: Partial<Setup>): void;
  goTo(line: number, column: number): void;
}

const VIEWS = { odds: "Odds", battle: "Replay", strike: "One strike" };

/** The part of a request that holds the documents. */
export const documentsOf = ({ scenario, files }: Setup) => ({ scenario, ...(Object.keys(files).length && { files }) });

function Strikes({ engine, setup, goTo }: ResultsProps) {
  // One trial names every unit, with the militia and any reinforcements.
  const muster = useAnswer<Odds>(engine, "odds", { ...documentsOf(setup), trials: 1 });
  const [chosen, setChosen] = useState<{ striker?: string; target?: string }>({});
  const units = muster.reply?.units ?? [];
  const striker = units.find(({ id }) => id === chosen.striker) ?? units[0];
  const enemies = units.filter(({ side }) => side !== striker?.side);
  const target = enemies.find(({ id }) => id === chosen.target) ?? enemies[0];
  const ready = striker && target && !muster.busy && !muster.errors.length;
  const request = ready ? { ...documentsOf(setup), striker: striker.id, target: target.id } : undefined;
  const answer = useAnswer<Strike>(engine, "explain", request);
  const choice = (label: string, key: keyof typeof chosen, among: typeof units, unit: typeof striker) => (
    <Choice
      label={label}
      options={among.map(({ id }) => named(id))}
      chosen={unit ? among.indexOf(unit) : 0}
      choose={(at) => setChosen({ ...chosen, [key]: among[at]?.id })}
    />
  );
  return (
    <>
      <div class="toolbar">
        {choice("Striker", "striker", units, striker)}
        {choice("Target", "target", enemies, target)}
      </div>
      <Answered answer={ready ? answer : { ...answer, errors: muster.errors, busy: muster.busy }} goTo={goTo}>
        {(strike) => <Explanation strike={strike} />}
      </Answered>
    </>
  );
}

export function Results(props: ResultsProps) {
  const { engine, setup, change, goTo } = props;
  const [view, setView] = useState<keyof typeof VIEWS>(setup.trial ? "battle" : "odds");
  const request = { ...documentsOf(setup), seed: setup.seed };
  const fight = { ...request, trial: setup.trial, events: true, detail: "auto" };
  const odds = useAnswer<Odds>(engine, "odds", view === "odds" ? request : undefined);
  const battle = useAnswer<Battle>(engine, "battle", view === "battle" ? fight : undefined);
  return (
    <section class="results" aria-label="Results">
      <div class="toolbar">
        <Switch label="Result" options={VIEWS} chosen={view} choose={setView} />
        {view !== "strike" && (
          <label class="choice">
            Seed
            <input
              inputMode="numeric"
              size={6}
              value={setup.seed}
              onInput={(event) => change({ seed: event.currentTarget.value, trial: 0 })}
            />
          </label>
        )}
        {view === "battle" && battle.reply?.mode !== "assault" && (
          <button type="button" onClick={() => change({ trial: setup.trial + 1 })}>
            Fight again
          </button>
        )}
      </div>
      {view === "odds" && (
        <Answered answer={odds} goTo={goTo}>
          {(reply) => <OddsReport odds={reply} subject={named(reply.name ?? "The forecast")} />}
        </Answered>
      )}
      {view === "battle" && (
        <Answered answer={battle} goTo={goTo}>
          {(reply) => <BattleReport battle={reply} subject={named(reply.name ?? "One battle")} />}
        </Answered>
      )}
      {view === "strike" && <Strikes {...props} />}
    </section>
  );
}
