/** Numbers that show where they come from, and bars that show how full something is. */
import type { ComponentChildren } from "preact";
import type { IconName } from "../../look/icon-names";
import { Icon } from "../../look/icons";
import { clamp } from "../../look/lists";
import { amount, capital, named } from "../../look/words";
import { Tip } from "./Tip";

export interface Source {
  label: string;
  /** A number is written with its sign. */
  amount: number | string;
}

/** As the engine gives it. */
export interface Amount {
  value: number;
  sources: Source[];
}

export const plus = (number: number) => `${number > 0 ? "+" : ""}${amount(number, 1)}`;

interface SourcesProps {
  title: string;
  total?: ComponentChildren;
  sources?: Source[];
  /** What the number means. */
  note?: ComponentChildren;
}

export function Sources({ title, total, sources = [], note }: SourcesProps) {
  return (
    <dl class="sources">
      <div class="total">
        <dt>{title}</dt>
        <dd>{total}</dd>
      </div>
      {sources.map((source) => (
        <div key={source}>
          <dt>{named(capital(source.label))}</dt>
          <dd>{typeof source.amount === "number" ? plus(source.amount) : source.amount}</dd>
        </div>
      ))}
      {note && <dd class="note">{note}</dd>}
    </dl>
  );
}

interface FigureProps {
  title: string;
  of: Amount;
  note?: ComponentChildren;
  /** It is a change, and so has a sign. */
  signed?: boolean;
}

const textOf = ({ of, signed }: FigureProps) => (signed ? plus(of.value) : amount(of.value, 1));

/** For a line of text or a table. */
export function Figure(props: FigureProps) {
  const tip = <Sources title={props.title} total={textOf(props)} sources={props.of.sources} note={props.note} />;
  return (
    <Tip tip={tip} class="figure">
      {textOf(props)}
    </Tip>
  );
}

interface StatProps extends FigureProps {
  icon: IconName;
  colour?: string;
  /** Shown in place of the value. */
  children?: ComponentChildren;
}

/** A tile with an icon and a caption. Put several in an element of the class "stats". */
export function Stat(props: StatProps) {
  const { title, of, note, icon, colour, children = textOf(props) } = props;
  return (
    <Tip tip={<Sources title={title} total={textOf(props)} sources={of.sources} note={note} />} class="stat">
      <Icon name={icon} colour={colour} />
      <small>{title}</small> <b>{children}</b>
    </Tip>
  );
}

/** A number that has no parts. */
export const plain = (value: number): Amount => ({ value, sources: [] });

interface MeterProps {
  label: string;
  value: number;
  most: number;
  colour?: string;
}

/** Words beside it should say the same. */
export function Meter({ label, value, most, colour }: MeterProps) {
  const share = most > 0 ? clamp(value / most, 0, 1) : 0;
  return (
    <span class="meter" role="img" aria-label={`${label}: ${amount(value, 0)} of ${amount(most, 0)}`}>
      <span style={{ width: `${100 * share}%`, background: colour }} />
    </span>
  );
}
