/** The page of `matchups`. */
import { diverging, Ramp, wholePercent } from "../charts/Chart";
import { Intervals } from "../charts/Intervals";
import { type Cell, Matrix } from "../charts/Matrix";
import type { Matchups } from "../engine/lab";
import { unitIcon } from "../look/icons";
import { Card, Columns, Findings, Headline, Numbers } from "../look/layout";
import { greatest, ranked, sum, sure } from "../look/lists";
import { listed, named, percent, signed } from "../look/words";
import { factsOf } from "./tournament";

interface Props {
  study: Matchups;
  names: string[];
  /** The strongest on average first. */
  order: number[];
}

const at = <Value,>(square: Value[][], row: number, column: number) => sure(square[row]?.[column]);

/** −.25 for −0.25, to fit in a cell. */
const short = (score: number) => signed(score).replace("0.", ".").replace(".00", "").replace(/^$/, "0");

const RAMP = [-1, 0, 1].map((value) => diverging(value));

function Scores({ study, names, order }: Props) {
  const cell = (row: number, column: number): Cell | undefined => {
    const [score = 0, low = 0, high = 0] = [study.score, study.low, study.high].map((square) =>
      at(square, row, column),
    );
    const tip = `${names[row]} against ${names[column]}\n${signed(score)} (${signed(low)} to ${signed(high)})`;
    return row === column ? undefined : { shade: score, text: short(score), tip, unsure: low <= 0 && high >= 0 };
  };
  const note =
    "Each row against each column at equal cost: the share of its cost that the column lost, less the row’s. " +
    "A dot is too close to call. Point at a cell for its 95% interval.";
  const columns = order.map((column) => ({
    title: sure(names[column]),
    number: true,
    cell: (row: number) => signed(at(study.score, row, column)),
  }));
  return (
    <Card title="What beats what" note={note}>
      <Ramp low="−1: the row loses" high="+1: it wins" colours={RAMP} />
      <Matrix label="Scores, row against column" names={names} order={order} cell={cell} />
      <Numbers label="Scores" rows={order} columns={[{ title: "Type", cell: (row) => names[row] }, ...columns]} />
    </Card>
  );
}

function Changes({ study, names, order, against }: Props & { against: NonNullable<Matchups["against"]> }) {
  const moved = sum(against.significant.flat().map(Number)) / 2;
  const largest = Math.max(0.1, greatest(against.change.flat().map((change) => Math.abs(change ?? 0))));
  const cell = (row: number, column: number): Cell | undefined => {
    const [change, old] = [at(against.change, row, column), at(against.score, row, column)];
    if (row === column || change === null || old === null) return undefined;
    const unsure = !at(against.significant, row, column);
    const tip = `${names[row]} against ${names[column]}\n${signed(old)} before, ${signed(at(study.score, row, column))} now`;
    return { shade: unsure ? 0 : change / largest, text: short(change), tip, unsure };
  };
  if (!moved) return <Card title="The patch moved no matchup beyond noise">{null}</Card>;
  return (
    <Card
      title={`The patch moved ${moved} ${moved === 1 ? "matchup" : "matchups"}`}
      note="The row’s score now, less its score with the old pack. A dot is no more than noise."
    >
      <Ramp low={`${signed(-largest)}: weaker`} high={`${signed(largest)}: stronger`} colours={RAMP} />
      <Matrix label="Changes in score, row against column" names={names} order={order} cell={cell} />
    </Card>
  );
}

function Averages({ study, names, order }: Props) {
  const rows = order.map((type) => {
    const others = sure(study.score[type]).filter((_, column) => column !== type);
    const span: [number, number] = [Math.min(...others), Math.max(...others)];
    const value = sure(study.average[type]);
    const tip = `${signed(value)} on average, from ${signed(span[0])} to ${signed(span[1])}`;
    return { name: sure(names[type]), colour: diverging(Math.sign(value)), value, span, text: signed(value), tip };
  });
  return (
    <Card
      title="Strength for the cost"
      note="The mean score against the rest. The band runs from a type’s worst matchup to its best."
    >
      <Intervals label="Mean score" rows={rows} scale={{ domain: [-1, 1] }} origin={0} />
    </Card>
  );
}

function Equilibrium({ study, names, order }: Props) {
  const share = (type: number) => sure(study.equilibrium[type]);
  const rows = ranked(order.filter(share), share).map((type) => ({
    name: sure(names[type]),
    colour: "var(--above)",
    value: share(type),
    text: percent(share(type)),
  }));
  const unused = order.filter((type) => !share(type)).map((type) => sure(names[type]));
  return (
    <Card title="What a shrewd player fields" note="The mix of types that no other mix beats, by these scores.">
      <Intervals label="Share of the mix" rows={rows} scale={{ tickFormat: wholePercent }} origin={0} bars />
      {unused.length > 0 && <p class="note">Left out: {listed(unused, 40)}.</p>}
    </Card>
  );
}

export function MatchupsReport({ study, subject }: { study: Matchups; subject: string }) {
  const names = study.labels.map(named);
  const order = ranked([...study.types.keys()], (type) => sure(study.average[type]));
  const nameOf = (type: string) => sure(names[study.types.indexOf(type)]);
  const findings = [
    ...study.uncountered.map((type) => ({ type, sign: 1, text: "has no counter." })),
    ...study.dominated.map(({ type, by }) => ({
      type,
      sign: -1,
      text: `is outdone everywhere by ${listed(by.map(nameOf))}.`,
    })),
  ];
  const props = { study, names, order };
  return (
    <>
      <Headline subject={subject} facts={factsOf(study)}>
        {study.uncountered.length
          ? `Nothing counters ${listed(study.uncountered.map(nameOf), 3)}`
          : "Every type has a counter"}
      </Headline>
      {study.against && <Changes {...props} against={study.against} />}
      <Scores {...props} />
      {findings.length > 0 && (
        <Card title="Worth a look">
          <Findings
            findings={findings.map(({ type, sign, text }) => ({
              icon: unitIcon(type),
              colour: diverging(sign),
              text: (
                <>
                  <b>{nameOf(type)}</b> {text}
                </>
              ),
            }))}
          />
        </Card>
      )}
      <Columns>
        <Averages {...props} />
        <Equilibrium {...props} />
      </Columns>
    </>
  );
}
