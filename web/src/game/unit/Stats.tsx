/** A unit's numbers, each of which shows where it comes from. */
import { Card } from "../../look/layout";
import { entry, least, ranked, sum } from "../../look/lists";
import { amount, capital, spaced } from "../../look/words";
import { Figure, Meter, Stat } from "../controls/Figure";
import { useRealm } from "../shell/session";
import { damageIcon, effectWords, originOf, type Sheet, sourcesOf, statWords } from "./sheet";

/** These have tiles of their own. */
const SHOWN_APART = ["hp", "accuracy", "moves", "defense", "morale", "mana", "wage", "capacity", "max_figures"];

const statOf = (sheet: Sheet, stat: string) => ({
  value: sheet.stats[stat]?.value ?? 0,
  sources: sourcesOf(sheet.stats[stat]),
});

function Attack({ sheet }: { sheet: Sheet }) {
  const types = ranked(sheet.damage_types, ({ attack }) => attack).filter(({ attack }) => attack > 0);
  const sources = types.flatMap(({ type, attack }) => [
    { label: spaced(type), amount: amount(attack, 1) },
    ...sourcesOf(sheet.stats[`attack.${type}`])
      .slice(1)
      .map((source) => ({ ...source, label: `· with ${source.label}` })),
  ]);
  const of = { value: sum(types.map(({ attack }) => attack)), sources };
  return <Stat icon={damageIcon(types[0]?.type ?? "")} title="Attack" of={of} note="One strike, before armour." />;
}

function Defense({ sheet }: { sheet: Sheet }) {
  const base = least(sheet.damage_types.filter(({ elemental }) => !elemental).map(({ defense }) => defense));
  const hasBonuses = sheet.damage_types.some(({ defense, resist }) => defense > base || resist > 0);
  const byType = sheet.damage_types.map(({ type, defense, resist }) => ({
    label: `against ${spaced(type)}`,
    amount: `${amount(defense, 1)}${resist ? `, resists ${amount(resist, 0)}%` : ""}`,
  }));
  const { value, sources } = statOf(sheet, "defense");
  return (
    <Stat icon="checked-shield" title="Defense" of={{ value, sources: [...sources, ...byType] }}>
      <span class={hasBonuses ? "good" : undefined}>
        {amount(value, 1)} {hasBonuses && <small class="good">+ bonuses</small>}
      </span>
    </Stat>
  );
}

function Gauge({ label, value, most, colour }: { label: string; value: number; most: number; colour?: string }) {
  return (
    <div class="words">
      <p class="row spread">
        <b>{label}</b>
        <small>
          {amount(value, 0)} of {amount(most, 0)}
        </small>
      </p>
      <Meter label={label} value={value} most={most} colour={colour} />
    </div>
  );
}

export function Stats({ sheet }: { sheet: Sheet }) {
  const help = useRealm().rules.stats;
  const { state, threat, next_level: next } = sheet;
  const full = statOf(sheet, "hp").value * sheet.figures;
  const wounds = sum(state.wounds.map(([each, figures]) => each * figures));
  const terms = Object.entries({ offence: threat.offence, toughness: threat.toughness, edge: threat.edge });
  const threatOf = { value: threat.score, sources: terms.map(([label, term]) => ({ label, amount: amount(term) })) };
  const others = Object.entries(sheet.stats).filter(
    ([name, stat]) => !name.includes(".") && !SHOWN_APART.includes(name) && stat?.value !== stat?.default,
  );
  const mana = statOf(sheet, "mana").value;
  return (
    <Card title="Stats" note="For one figure. Point at a number to see where it comes from.">
      <div class="stats three">
        <Attack sheet={sheet} />
        <Defense sheet={sheet} />
        <Stat icon="hearts" title="Health" of={statOf(sheet, "hp")} note={help.hp} />
        <Stat icon="targeting" title="Accuracy" of={statOf(sheet, "accuracy")} note={help.accuracy} />
        <Stat icon="boot-prints" title="Moves" of={statOf(sheet, "moves")} note={help.moves} />
        <Stat icon="terror" title="Threat" of={threatOf} note="Of the whole unit: √(offence × toughness) × edge.">
          {amount(threat.score, 0)} <small>{threat.word}</small>
        </Stat>
      </div>
      <div class="gauges">
        <Gauge label="Health" value={full - wounds} most={full} colour="var(--health)" />
        <Gauge label="Morale" value={state.morale} most={statOf(sheet, "morale").value} colour="var(--above)" />
        {mana > 0 && <Gauge label="Mana" value={state.mana} most={mana} colour="var(--side-indigo)" />}
        {next && <Gauge label={`To level ${next.level}`} value={state.experience} most={next.experience} />}
      </div>
      <dl class="details">
        {others.map(([name]) => (
          <div key={name}>
            <dt>{capital(statWords(name))}</dt>
            <dd>
              <Figure title={capital(statWords(name))} of={statOf(sheet, name)} note={entry(help, name)} />
            </dd>
          </div>
        ))}
        <div>
          <dt>Wages, in all</dt>
          <dd>
            <Figure
              title="Wages a turn"
              of={{ value: sheet.wages, sources: sourcesOf(sheet.stats.wage, "each figure") }}
            />
          </dd>
        </div>
      </dl>
      {sheet.conditional.length > 0 && (
        <ul>
          {sheet.conditional.map((modifier) => (
            <li key={modifier}>
              {effectWords(modifier)} <small>from {originOf(modifier)}</small>
            </li>
          ))}
        </ul>
      )}
    </Card>
  );
}
