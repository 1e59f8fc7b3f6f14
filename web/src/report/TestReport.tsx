/** The page of `test`. What needs attention comes first. */
import { wholePercent } from "../charts/Chart";
import { chanceInFull, chanceText } from "../charts/chances";
import { Intervals } from "../charts/Intervals";
import type { Expectation, Tests } from "../engine/lab";
import { Card, Columns, Headline, useFirst } from "../look/layout";
import { ranked } from "../look/lists";
import { amount, brief, capital, counted, named } from "../look/words";

const VERDICTS = {
  pass: { text: "✓ Passes", colour: "var(--above)", urgency: 0 },
  unsure: { text: "? Unsure", colour: "var(--accent)", urgency: 1 },
  fail: { text: "✕ Fails", colour: "var(--below)", urgency: 2 },
};

function allowedBy({ least, most, chance }: Expectation): string {
  const text = (bound: number | null) => (chance ? wholePercent(bound ?? 0) : amount(bound ?? 0, 6));
  if (least === null || most === null) return least === null ? `at most ${text(most)}` : `at least ${text(least)}`;
  return least === most ? text(least) : `from ${text(least)} to ${text(most)}`;
}

function Expected({ expectation }: { expectation: Expectation }) {
  const { path, least, most, chance, value, low, high, needs } = expectation;
  const { text, colour } = VERDICTS[expectation.verdict];
  const known = [low, high, least ?? value, most ?? value];
  const margin = 0.25 * (Math.max(...known) - Math.min(...known)) || 1;
  const [from, to] = chance ? [0, 1] : [Math.max(0, Math.min(...known) - margin), Math.max(...known) + margin];
  const measured = { p: value, low, high };
  const row = {
    name: "",
    colour,
    value,
    low,
    high,
    span: [least ?? from, most ?? to] as [number, number],
    text: chance ? chanceText(measured) : amount(value),
    tip: chance ? chanceInFull(measured) : `${amount(value)} (${amount(low)} to ${amount(high)})`,
  };
  return (
    <div>
      <p>
        <span class="verdict" style={{ color: colour }}>
          {text}
        </span>{" "}
        <b>{named(path)}</b> should be {allowedBy(expectation)}.
        {needs ? ` About ${counted(needs, "trial")} would tell.` : ""}
      </p>
      <Intervals
        label={named(path)}
        rows={[row]}
        scale={{ domain: [from, to], tickFormat: chance ? wholePercent : brief }}
      />
    </div>
  );
}

function verdictOf({ passed, failed, unsure }: Tests): string {
  const all = counted(passed + failed + unsure, "test");
  if (failed) return `${amount(failed)} of ${all} ${failed === 1 ? "fails" : "fail"}`;
  if (unsure) return `${amount(unsure)} of ${all} ${unsure === 1 ? "needs" : "need"} more trials`;
  return "Every test passes";
}

export function TestReport({ study, subject }: { study: Tests; subject: string }) {
  const [tests, more] = useFirst(
    ranked(study.tests, (test) => VERDICTS[test.verdict].urgency),
    20,
  );
  const { passed, failed, unsure } = study;
  return (
    <>
      <Headline subject={subject} facts={[`${passed} passed`, `${failed} failed`, `${unsure} unsure`]}>
        {verdictOf(study)}
      </Headline>
      <p class="note">The band is what a test allows. The dot is what was measured, and its whisker a 95% interval.</p>
      <Columns>
        {tests.map((test) => (
          <Card
            key={test}
            title={named(test.name)}
            note={`${capital(test.mode)}, ${counted(test.trials, "trial")}, seed ${test.seed}`}
          >
            {test.expectations.map((expectation) => (
              <Expected key={expectation} expectation={expectation} />
            ))}
          </Card>
        ))}
      </Columns>
      {more}
    </>
  );
}
