/** How an attack would go, by what the player can see. */
import { chanceText } from "../../charts/chances";
import { Icon } from "../../look/icons";
import { sum } from "../../look/lists";
import { amount, counted } from "../../look/words";
import { useView, type ViewKeys } from "../api/realm";
import type { Shapes } from "../api/routes";
import { type Asked, useAsk } from "../api/useAsk";
import { typeIcon } from "../army/types";
import { Meter, Sources } from "../controls/Figure";
import { Await } from "../controls/parts";
import { Tip } from "../controls/Tip";
import { labelOf, useRealm } from "../shell/session";

const TRIALS = 200;

export interface Prospect {
  odds: Shapes["Odds"];
  guessed: boolean;
}

export function useForecast(keys: ViewKeys["forecast"] | false): Asked<Prospect> {
  const seen = useView("forecast", keys);
  // One seed, so that the figures stay still while nothing changes.
  const request = seen.data !== undefined && {
    scenario: seen.data.scenario as Shapes["Document"],
    trials: TRIALS,
    seed: "1",
  };
  const { data: odds, refusal, stale } = useAsk("POST /odds", request, { version: 0 });
  return { data: odds && seen.data && { odds, guessed: seen.data.guessed }, refusal: seen.refusal ?? refusal, stale };
}

const VERDICTS: [atLeast: number, words: string, tone: string][] = [
  [0.95, "You should win", "good"],
  [0.65, "The odds are with you", "good"],
  [0.35, "It could go either way", ""],
  [0.05, "The odds are against you", "bad"],
  [0, "You would be beaten", "bad"],
];

function Losses({ title, units }: { title: string; units: Shapes["UnitOdds"][] }) {
  const { rules } = useRealm();
  const types = [...new Set(units.map(({ type }) => type))];
  return (
    <div>
      <small>{title}</small>
      {types.map((type) => {
        const ofType = units.filter((unit) => unit.type === type);
        const total = (key: "start" | "mean" | "least" | "most") => sum(ofType.map((unit) => unit[key]));
        const [start, lost] = [total("start"), total("start") - total("mean")];
        const range = [
          { label: "at best", amount: amount(start - total("most")) },
          { label: "at worst", amount: amount(start - total("least")) },
        ];
        return (
          <p key={type}>
            <Tip
              tip={<Sources title={`${labelOf(rules.types, type)}: losses`} total={amount(lost, 1)} sources={range} />}
            >
              <Icon name={typeIcon(rules, type)} />
              <span>
                <b>{amount(lost, lost < 1 ? 1 : 0)}</b> of {amount(start)}
                <small>{labelOf(rules.types, type)}</small>
              </span>
            </Tip>
          </p>
        );
      })}
    </div>
  );
}

function Verdict({ odds, guessed }: Prospect) {
  const ours = "attacker" in odds.sides ? "attacker" : (Object.keys(odds.sides)[0] ?? "");
  const chance = odds.wins[ours] ?? { p: 0, low: 0, high: 0 };
  const [, words, tone] = VERDICTS.find(([atLeast]) => chance.p >= atLeast) ?? [];
  const endings = Object.entries(odds.wins).map(([side, each]) => ({
    label: side === ours ? "you win" : side === "draw" ? "a draw" : "they win",
    amount: chanceText(each),
  }));
  const method =
    odds.method === "exact" ? "This is exact." : `From ${counted(odds.trials, "battle")} by the real rules.`;
  return (
    <>
      <p class="row spread">
        <b class={tone}>{words}</b>
        <Tip class="figure" tip={<Sources title="How it ends" sources={endings} note={method} />}>
          {chanceText(chance)} to win
        </Tip>
      </p>
      <Meter label="Chance to win" value={100 * chance.p} most={100} colour="var(--health)" />
      <div class="losses">
        <Losses title="You lose about" units={odds.units.filter(({ side }) => side === ours)} />
        <Losses title="They lose about" units={odds.units.filter(({ side }) => side !== ours)} />
      </div>
      {guessed && <small>Part of this is guessed, since you cannot see all that is there.</small>}
    </>
  );
}

export function Forecast({ asked }: { asked: Asked<Prospect> }) {
  return (
    <section class="forecast" aria-label="Forecast" aria-live="polite">
      <Await asked={asked}>{(prospect) => <Verdict {...prospect} />}</Await>
    </section>
  );
}
