/** The tactic of a city, an army or a detachment, with a forecast that follows each change. */
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Battle } from "../../engine/battle";
import { Card } from "../../look/layout";
import { entry, grouped, sum } from "../../look/lists";
import { named } from "../../look/words";
import { BattleStory } from "../../report/BattleReport";
import { ask } from "../api/ask";
import { command, useView } from "../api/realm";
import { type Asked, useAsk } from "../api/useAsk";
import { makeup, type StackMarker } from "../army/types";
import { Act } from "../controls/Act";
import { Select } from "../controls/Form";
import { Await, Empty, Title } from "../controls/parts";
import { namedCast } from "../reports/cast";
import { linkTo } from "../shell/router";
import type { ScreenProps } from "../shell/screens";
import { useRealm } from "../shell/session";
import { toast } from "../shell/toasts";
import { Groups } from "./Groups";
import { companiesOf, moved, type Weights } from "./missions";
import { Gist, Outcome } from "./Outcome";
import { Saved } from "./Saved";
import "./tactic.css";

type Whose = { city: number } | { stack: number };
type Scenario = { sides: Record<string, { tactic?: Weights }> };

/** A few tenths of a second of search. */
const EFFORT = 20_000;

function useBattle(scenario: Scenario) {
  // An assault has no dice, and one seed keeps the reply the same.
  const asked = useAsk(
    "POST /lab/battle",
    { scenario, seed: "1", events: true },
    { version: 0, keep: true, settle: 80 },
  );
  return asked as Asked<unknown> as Asked<Battle>;
}

function Rehearsal({ battle, side }: { battle: Battle; side: string }) {
  const cast = useMemo(() => namedCast(battle, { own: side }), [battle]);
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => frame.current?.scrollIntoView({ behavior: "smooth" }), []);
  return (
    <div class="stack" ref={frame}>
      <BattleStory key={battle} battle={battle} cast={cast} />
    </div>
  );
}

function Planner({ whose, scenario, foe }: { whose: Whose; scenario: Scenario; foe: ComponentChildren }) {
  const { rules } = useRealm();
  const side = "city" in whose ? "defender" : "attacker";
  const inUse = scenario.sides[side]?.tactic ?? {};
  const [draft, setDraft] = useState<Weights>();
  const [adopted, setAdopted] = useState<Weights>();
  const [watching, setWatching] = useState(false);
  const tactic = draft ?? inUse;
  const drafted = { ...scenario, sides: { ...scenario.sides, [side]: { ...scenario.sides[side], tactic } } };
  const [before, forecast] = [useBattle(scenario).data, useBattle(drafted)];
  const own = grouped(before?.units.filter((unit) => unit.side === side) ?? [], ({ type }) => type);
  const companies = [...own].flatMap(([type, units]) => {
    const mission = entry(rules.types, type)?.mission ?? "attack";
    return companiesOf(type, mission, sum(units.map(({ start }) => start)), entry(tactic, type));
  });

  async function advise() {
    const advice = await ask("POST /lab/tactic", { scenario: drafted, side, effort: EFFORT });
    if (advice.improved) setDraft({ ...tactic, ...advice.tactic });
    else toast({ icon: "check-mark", text: "No better tactic was found than this one." });
  }

  async function adopt() {
    await command({ command: "tactic", ...whose, tactic });
    setAdopted(tactic);
    toast({ icon: "check-mark", text: "The tactic is set." });
  }

  const isChanged = JSON.stringify(tactic) !== JSON.stringify(inUse) && adopted !== tactic;
  return (
    <>
      <div class="tactic">
        <Card title="The line of battle">
          <Groups
            companies={companies}
            move={(company, to, figures) =>
              setDraft({ ...tactic, [company.type]: moved(companies, company, to, figures) })
            }
          />
          {forecast.data && <Gist side={side} battle={forecast.data} />}
          <div class="row top">
            <Act
              look="primary"
              icon="check-mark"
              action={{ allowed: isChanged, reason: "this is the one in use" }}
              run={adopt}
            >
              Use this tactic
            </Act>
            <Act icon="laurels-trophy" run={advise}>
              Find the best tactic
            </Act>
            <button type="button" class="quiet" onClick={() => setDraft({})}>
              Each to its mission
            </button>
          </div>
        </Card>
        <Card title="Forecast">
          {foe}
          <Await asked={forecast}>
            {(battle) => <Outcome side={side} battle={battle} before={before} stale={forecast.stale} />}
          </Await>
          <button type="button" aria-expanded={watching} onClick={() => setWatching(!watching)}>
            {watching ? "Hide the rehearsal" : "Watch a rehearsal"}
          </button>
        </Card>
      </div>
      {watching && forecast.data && <Rehearsal battle={forecast.data} side={side} />}
      <Saved tactic={tactic} load={setDraft} />
    </>
  );
}

export function Tactic({ words: [kind, number, x, y] }: ScreenProps) {
  const { home } = useRealm();
  const city = kind === "city" ? home.cities.find((each) => each.city === Number(number)) : undefined;
  const stack = kind === "stack" ? home.stacks.find((each) => each.stack === Number(number)) : undefined;
  const whose = city ? { city: city.city } : stack && { stack: stack.stack };
  const to = stack && x && y ? [Number(x), Number(y)] : undefined;
  const likes: StackMarker[] = [...home.approaching, ...home.stacks].filter(({ threat }) => threat > 0);
  const [like, setLike] = useState(0);
  const guess = likes
    .find((each) => each.stack === like)
    ?.units.map(({ type, figures }, at) => ({ id: `guess${at}`, type, figures }));
  const seen = useView("forecast", whose !== undefined && { ...whose, to, guess }, { keep: true });
  const scenario = seen.data?.scenario as (Scenario & { mode: string }) | undefined;
  if (!whose) return <Title title="Tactic" icon="flying-flag" about="You have no such city or army." />;

  const options = [
    { value: 0, content: city ? "A rabble" : to ? "Its rumoured garrison" : "A city like your own" },
    ...likes.map((each) => ({ value: each.stack, content: makeup(each) })),
  ];
  const foe = seen.data?.guessed && (
    <>
      <Select label="Against" options={options} chosen={like} choose={setLike} />
      <small>The enemy is a guess. Against that guess the forecast is exact, for an assault has no dice.</small>
    </>
  );
  const title = city ? `The defence of ${named(city.name)}` : `The tactic of ${stack && named(stack.name)}`;
  const about = city
    ? "The whole garrison, with its militia and allies, fights by this."
    : "It fights by this when it assaults a city, or meets an ally’s attacker in the field.";
  const back = city ? linkTo("city", city.city) : linkTo("map", "stack", stack?.stack ?? "", ...(to ?? []));
  return (
    <>
      <Title title={title} icon="flying-flag" about={about}>
        <a class="button" href={back}>
          {city ? "Back to the city" : "Back to the map"}
        </a>
      </Title>
      <Await asked={seen}>
        {() =>
          scenario?.mode === "assault" ? (
            <Planner whose={whose} scenario={scenario} foe={foe} />
          ) : (
            <Empty icon="flying-flag">A tactic counts only in an assault on a city, and there is none there.</Empty>
          )
        }
      </Await>
    </>
  );
}
