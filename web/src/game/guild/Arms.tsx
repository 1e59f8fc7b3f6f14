/** The form that founds a guild or changes its arms. */
import { useState } from "preact/hooks";
import { Icon } from "../../look/icons";
import { capital } from "../../look/words";
import { blazonOf, inkOn, SYMBOLS, TINCTURES } from "../../world/arms";
import { Banner } from "../../world/Banner";
import { Field, Form, Pick } from "../controls/Form";

export interface Charter {
  name: string;
  symbol: string;
  colours: string[];
  open: boolean;
}

const SYMBOL_OPTIONS = SYMBOLS.map((symbol) => ({
  value: symbol,
  content: (
    <>
      <Icon name={blazonOf({ name: "", symbol }).icon ?? "lion"} />
      <span class="unseen">{capital(symbol)}</span>
    </>
  ),
}));

const COLOUR_OPTIONS = Object.entries(TINCTURES).map(([name, colour]) => ({
  value: colour,
  content: (
    <span class="tincture" style={{ background: colour, color: inkOn(colour) }}>
      <span class="unseen">{capital(name)}</span>
    </span>
  ),
}));

const DOORS = [
  { value: "open", content: "Anyone may join" },
  { value: "shut", content: "Officers admit" },
];

/** So that two guilds whose founders accept what they are offered still look unlike. */
export function charterNumber(number: number): Charter {
  const fields = [TINCTURES.red, TINCTURES.blue, TINCTURES.green, TINCTURES.purple, TINCTURES.teal, TINCTURES.black];
  const colours = [fields[number % fields.length] ?? TINCTURES.red, number % 2 ? TINCTURES.white : TINCTURES.gold];
  return { name: "", symbol: SYMBOLS[number % SYMBOLS.length] ?? "", colours, open: true };
}

export function ArmsForm({ first, verb, submit }: { first: Charter; verb: string; submit(charter: Charter): unknown }) {
  const [{ name, symbol, colours, open }, setCharter] = useState(first);
  const [field = "", charge = ""] = colours;
  const change = (part: Partial<Charter>) => setCharter((last) => ({ ...last, ...part }));
  return (
    <Form verb={verb} submit={() => submit({ name: name.trim(), symbol, colours, open })}>
      <div class="arms">
        <Banner arms={{ name, symbol, colours }} size={120} />
        <div class="stack">
          <Field
            name="name"
            label="The guild’s name"
            required
            autocomplete="off"
            value={name}
            onInput={(event) => change({ name: event.currentTarget.value })}
          />
          <Pick
            label="Joining"
            options={DOORS}
            chosen={open ? "open" : "shut"}
            choose={(door) => change({ open: door === "open" })}
          />
        </div>
      </div>
      <div class="stack swatches">
        <b>Symbol</b>
        <Pick label="Symbol" options={SYMBOL_OPTIONS} chosen={symbol} choose={(symbol) => change({ symbol })} />
        <b>Cloth</b>
        <Pick
          label="Cloth"
          options={COLOUR_OPTIONS}
          chosen={field}
          choose={(field) => change({ colours: [field, charge] })}
        />
        <b>Thread</b>
        <Pick
          label="Thread"
          options={COLOUR_OPTIONS}
          chosen={charge}
          choose={(charge) => change({ colours: [field, charge] })}
        />
      </div>
    </Form>
  );
}
