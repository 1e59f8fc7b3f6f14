/** A form that keeps what was typed, and shows a refusal at the field that it is about. */
import { type ComponentChildren, createContext, type InputHTMLAttributes } from "preact";
import { useContext, useId, useRef } from "preact/hooks";
import { Choice } from "../../look/layout";
import { sure } from "../../look/lists";
import type { Refusal } from "../api/ask";
import { type Action, Refused, sentence, useAttempt } from "./Act";

const FormRefusal = createContext<Refusal | undefined>(undefined);

const fieldOf = (refusal?: Refusal) => refusal?.problem.field?.split(".").at(-1);

interface FormProps {
  /** `text` gives what a field holds, by its name. */
  submit(text: (name: string) => string): unknown;
  /** The words on its button. */
  verb: ComponentChildren;
  action?: Action;
  /** It is emptied once it has been accepted. */
  clears?: boolean;
  /** The fields and the button share a line. */
  inline?: boolean;
  children?: ComponentChildren;
}

export function Form({ submit, verb, action, clears, inline, children }: FormProps) {
  const id = useId();
  const form = useRef<HTMLFormElement>(null);
  const { busy, refusal, attempt } = useAttempt();
  const barred = action?.allowed === false;
  const isAtField = [...(form.current?.querySelectorAll<HTMLInputElement>(".field input") ?? [])].some(
    ({ name }) => name === fieldOf(refusal),
  );

  function onSubmit(event: SubmitEvent & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    const data = new FormData(event.currentTarget);
    if (barred) return;
    attempt(async () => {
      await submit((name) => String(data.get(name) ?? ""));
      if (clears) form.current?.reset();
    });
  }

  return (
    <form ref={form} class={inline ? "form inline" : "form"} onSubmit={onSubmit}>
      <FormRefusal.Provider value={refusal}>{children}</FormRefusal.Provider>
      <button
        type="submit"
        class={inline ? undefined : "primary"}
        aria-disabled={barred}
        aria-busy={busy}
        aria-describedby={barred ? id : undefined}
      >
        {verb}
      </button>
      {barred && <small id={id}>{sentence(action.reason ?? "not now")}</small>}
      {!isAtField && <Refused refusal={refusal} />}
    </form>
  );
}

/** Name it as the request names its key. */
type FieldProps = InputHTMLAttributes<HTMLInputElement> & { name: string; label: string; hint?: string };

export function Field({ label, hint, ...input }: FieldProps) {
  const id = useId();
  const refusal = useContext(FormRefusal);
  const mine = fieldOf(refusal) === input.name ? refusal : undefined;
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        aria-invalid={Boolean(mine)}
        aria-describedby={mine || hint ? `${id}-more` : undefined}
        {...input}
      />
      <Refused refusal={mine} id={`${id}-more`} />
      {!mine && hint && <small id={`${id}-more`}>{hint}</small>}
    </div>
  );
}

export interface Option<Value> {
  value: Value;
  content: ComponentChildren;
}

interface PickProps<Value> {
  label: string;
  options: Option<Value>[];
  chosen: Value | undefined;
  choose(value: NoInfer<Value>): void;
  /** Large tiles, and not a row of small tabs. */
  tiles?: boolean;
}

/** One of a few, all in sight. */
export function Pick<Value extends string | number>({ label, options, chosen, choose, tiles }: PickProps<Value>) {
  const name = useId();
  return (
    <div class={tiles ? "pick tiles" : "pick tabs"} role="radiogroup" aria-label={label}>
      {options.map(({ value, content }) => (
        <label key={value}>
          <input type="radio" name={name} checked={value === chosen} onChange={() => choose(value)} />
          {content}
        </label>
      ))}
    </div>
  );
}

/** One of many, in a list that drops down. */
export function Select<Value extends string | number>({ label, options, chosen, choose }: PickProps<Value>) {
  return (
    <Choice
      label={label}
      options={options.map(({ content }) => String(content))}
      chosen={options.findIndex(({ value }) => value === chosen)}
      choose={(at) => choose(sure(options[at]).value)}
    />
  );
}
