/** The parts that every page is made of. */
import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import type { IconName } from "./icon-names";
import { Icon } from "./icons";
import { amount } from "./words";

interface HeadlineProps {
  /** What the page is about. */
  subject: string;
  /** The answer, in a few words. */
  children: ComponentChildren;
  /** How it was found; whatever is false is left out. */
  facts: (string | false | undefined)[];
}

export function Headline({ subject, children, facts }: HeadlineProps) {
  return (
    <header class="headline">
      <p class="subject">{subject}</p>
      <h1>{children}</h1>
      <ul class="facts">{facts.map((fact) => fact && <li key={fact}>{fact}</li>)}</ul>
    </header>
  );
}

/** The note says how to read what is on the card. */
export function Card({ title, note, children }: { title: string; note?: string; children: ComponentChildren }) {
  const id = useId();
  return (
    <section class="card" aria-labelledby={id}>
      <h2 id={id}>{title}</h2>
      {note && <p class="note">{note}</p>}
      {children}
    </section>
  );
}

/** Side by side where there is room. */
export const Columns = ({ children }: { children: ComponentChildren }) => <div class="columns">{children}</div>;

export const Notice = ({ children }: { children: ComponentChildren }) => <p class="notice">{children}</p>;

export interface Finding {
  icon: IconName;
  colour: string;
  text: ComponentChildren;
}

export function Findings({ findings }: { findings: Finding[] }) {
  return (
    <ul class="findings">
      {findings.map((finding) => (
        <li key={finding}>
          <Icon name={finding.icon} colour={finding.colour} />
          <p>{finding.text}</p>
        </li>
      ))}
    </ul>
  );
}

/** For what may be wider than the page. */
export function Scrolls({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it must scroll by keyboard too
    <section class="scrolls" aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}

interface ChoiceProps {
  label: string;
  options: string[];
  chosen: number;
  choose(option: number): void;
}

/** One of several, by its number. */
export function Choice({ label, options, chosen, choose }: ChoiceProps) {
  return (
    <label class="choice">
      {label}
      <select value={chosen} onChange={(event) => choose(event.currentTarget.selectedIndex)}>
        {options.map((option, at) => (
          <option key={option} value={at}>
            {option}
          </option>
        ))}
      </select>
    </label>
  );
}

interface SwitchProps<Key extends string> {
  label: string;
  /** The words for each. */
  options: Record<Key, string>;
  chosen: Key;
  choose(option: NoInfer<Key>): void;
}

/** One of a few, all of them in view. */
export function Switch<Key extends string>({ label, options, chosen, choose }: SwitchProps<Key>) {
  return (
    <fieldset class="switch" aria-label={label}>
      {(Object.keys(options) as Key[]).map((option) => (
        <button key={option} type="button" aria-pressed={option === chosen} onClick={() => choose(option)}>
          {options[option]}
        </button>
      ))}
    </fieldset>
  );
}

/** Every page ends with this, since the icons' licence asks for it. */
export const Credits = ({ children }: { children?: ComponentChildren }) => (
  <footer>
    Made by Fray, with Observable Plot and D3 (ISC), Preact (MIT) and the faces Alegreya and Source Sans (OFL). Icons by
    Lorc, Delapouite and others at game-icons.net, under CC BY 3.0.{children}
  </footer>
);

/** The first of a long list, and a button that shows more. */
export function useFirst<Item>(items: Item[], first: number): [shown: Item[], button: ComponentChildren] {
  const [most, setMost] = useState(first);
  const more = Math.min(items.length - most, 4 * most);
  const button = more > 0 && (
    <button type="button" class="more" onClick={() => setMost(most + more)}>
      Show {amount(more)} more of {amount(items.length)}
    </button>
  );
  return [items.slice(0, most), button];
}

export interface Column<Row> {
  title: string;
  cell: (row: Row) => ComponentChildren;
  number?: boolean;
}

interface TableProps<Row> {
  label: string;
  rows: Row[];
  /** The first names the row. */
  columns: Column<Row>[];
}

export function Table<Row>({ label, rows, columns }: TableProps<Row>) {
  const [shown, more] = useFirst(rows, 40);
  const classOf = (column: Column<Row>) => (column.number ? "number" : undefined);
  return (
    <>
      <Scrolls label={`${label}: table`}>
        <table>
          <thead>
            <tr>
              {columns.map((column) => (
                <th key={column.title} scope="col" class={classOf(column)}>
                  {column.title}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map((row) => (
              <tr key={row}>
                {columns.map((column, at) => {
                  const Cell = at ? "td" : "th";
                  return (
                    <Cell key={column.title} scope={at ? undefined : "row"} class={classOf(column)}>
                      {column.cell(row)}
                    </Cell>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </Scrolls>
      {more}
    </>
  );
}

/** A chart's numbers, folded away under it. */
export function Numbers<Row>(table: TableProps<Row>) {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>The numbers</summary>
      {open && <Table {...table} />}
    </details>
  );
}
