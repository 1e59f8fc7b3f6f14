/** One strike, term by term. */

import { wholePercent } from "../charts/Chart";
import { Intervals } from "../charts/Intervals";
import type { Strike, Term } from "../engine/strike";
import { Card, Columns, Headline, Table } from "../look/layout";
import { grouped, sum } from "../look/lists";
import { amount, capital, named, percent, spaced } from "../look/words";

type Step = [name: string, value: string, how: string];

const MOST_BINS = 10;

function stepsOf({ hit, low, high, mean, steps }: Strike): Step[] {
  const { resistance, crit_chance, block_chance, strikes, rapid_fire, shield } = steps;
  const when = (holds: boolean, ...step: Step) => (holds ? [step] : []);
  const parts = steps.damage_types.map(({ type, elemental, attack, defense, resist, damage }): Step => {
    const against = elemental ? "" : ` against defense ${amount(defense)}`;
    const less = resist ? `, less ${amount(resist)}% resist` : "";
    return [named(capital(spaced(type))), amount(damage), `attack ${amount(attack)}${against}${less}`];
  });
  return [
    ["To hit", percent(hit), `accuracy ${amount(steps.accuracy)} against dodge ${amount(steps.dodge)}`],
    ...parts,
    ...when(resistance > 0, "Resistance", `−${amount(resistance)}%`, "of all damage"),
    ["Roll", `${amount(low)} to ${amount(high)}`, `from a peak of ${amount(steps.peak)}`],
    ...when(
      crit_chance > 0,
      "Crit",
      `${amount(crit_chance)}%`,
      `of hits, for ${amount(steps.crit_damage)}% of the roll`,
    ),
    ...when(block_chance > 0, "Block", `${amount(block_chance)}%`, `of hits, taking off ${amount(steps.block)}%`),
    ["Mean", amount(mean), `at a figure with ${amount(steps.hp)} hp${shield ? ` and ${amount(shield)} shield` : ""}`],
    ...when(strikes !== 1, "Strikes", amount(strikes), "a round"),
    ...when(rapid_fire > 1, "Rapid fire", percent(1 - 1 / rapid_fire), "to strike again"),
  ];
}

function effectOf({ add, percent: scale, stat, versus, when }: Term): string {
  const plus = (number: number) => `${number < 0 ? "" : "+"}${amount(number)}`;
  const change = [add !== undefined && plus(add), scale !== undefined && `${plus(scale)}%`]
    .filter(Boolean)
    .join(" and ");
  return named(spaced(`${change} ${stat}${versus ? ` against ${versus}` : ""}${when ? ` when ${when}` : ""}`));
}

function Terms({ title, terms }: { title: string; terms: Term[] }) {
  if (!terms.length) return null;
  const without = ({ mean_without }: Term) => (mean_without === undefined ? "" : amount(mean_without));
  return (
    <Card title={title}>
      <Table
        label={title}
        rows={terms}
        columns={[
          { title: "Unit", cell: (term) => named(term.unit) },
          { title: "Effect", cell: effectOf },
          { title: "From", cell: (term) => named(spaced(`${term.from} ${term.source ?? ""}`)) },
          ...(terms.some(without) ? [{ title: "Mean without it", number: true, cell: without }] : []),
        ]}
      />
    </Card>
  );
}

/** No damage has a bar of its own, and the other amounts share bars of one width. */
function Damage({ damage }: { damage: NonNullable<Strike["damage"]> }) {
  const [least, most] = [damage.find(([dealt]) => dealt > 0)?.[0] ?? 0, damage.at(-1)?.[0] ?? 0];
  const width = Math.ceil((most - least + 1) / MOST_BINS);
  const bins = grouped(damage, ([dealt]) => (dealt ? Math.floor((dealt - least) / width) : -1));
  const rows = [...bins.values()].map((pairs) => {
    const [from = 0, to = 0, value] = [pairs[0]?.[0], pairs.at(-1)?.[0], sum(pairs.map(([, chance]) => chance))];
    const name = from === to ? amount(from) : `${amount(from)} to ${amount(to)}`;
    return { name: to ? name : "None", colour: to ? "var(--below)" : "var(--faint)", value, text: percent(value) };
  });
  return (
    <Card title="The damage that it does">
      <Intervals label="Chance of each damage" rows={rows} scale={{ tickFormat: wholePercent }} origin={0} bars />
    </Card>
  );
}

export function Explanation({ strike }: { strike: Strike }) {
  const [striker, target] = [named(strike.striker), named(strike.target)];
  return (
    <>
      <Headline subject={`One strike by ${striker} at ${target}`} facts={["Before any bonus of the mode’s own"]}>
        {strike.armed ? `It does ${amount(strike.mean)} damage on average` : `${capital(striker)} has no attack`}
      </Headline>
      {strike.armed && (
        <Columns>
          <Card title="Step by step">
            <Table
              label="Steps"
              rows={stepsOf(strike)}
              columns={["Step", "Gives", "From"].map((title, at) => ({ title, cell: (step: Step) => step[at] }))}
            />
          </Card>
          {strike.damage && <Damage damage={strike.damage} />}
        </Columns>
      )}
      <Terms title="Effects that count" terms={strike.terms} />
      <Terms title="Effects that change nothing here" terms={strike.idle} />
    </>
  );
}
