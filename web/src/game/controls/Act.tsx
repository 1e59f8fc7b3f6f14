/** A button for something that the server does. It says why it is disabled, and shows a refusal beneath itself. */
import type { ComponentChildren } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import type { IconName } from "../../look/icon-names";
import { Icon } from "../../look/icons";
import { amount, capital, counted, named } from "../../look/words";
import { Refusal } from "../api/ask";
import type { Shapes } from "../api/routes";

/** As the engine gives it, or made on the spot: `{ allowed: false, reason: "pick a unit first" }`. */
export type Action = Shapes["Action"];

/** The server's messages are clauses. */
export const sentence = (clause: string) => `${named(capital(clause))}${/[.!?]$/.test(clause) ? "" : "."}`;

/** Runs one request at a time, and keeps its refusal. */
export function useAttempt() {
  const running = useRef(false);
  const [state, setState] = useState<{ busy?: boolean; refusal?: Refusal }>({});
  async function attempt(run: () => unknown) {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    let refusal: Refusal | undefined;
    try {
      await run();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusal = error;
    } finally {
      running.current = false;
      setState({ refusal });
    }
  }
  return { ...state, attempt, forget: () => setState(({ busy }) => ({ busy })) };
}

export function Refused({ refusal, id }: { refusal?: Refusal; id?: string }) {
  if (!refusal) return null;
  return (
    <span class="refused" role="alert" id={id}>
      <Icon name="hazard-sign" /> {sentence(refusal.message)}
    </span>
  );
}

export function Price({ gold, people, turns }: Omit<Action, "allowed">) {
  const parts: [IconName, number | null | undefined, string][] = [
    ["two-coins", gold, `${amount(gold ?? 0)} gold`],
    ["three-friends", people, people === 1 ? "1 person" : `${amount(people ?? 0)} people`],
    ["hourglass", turns, counted(turns ?? 0, "turn")],
  ];
  const shown = parts.filter(([, number]) => number);
  if (!shown.length) return null;
  return (
    <span class="price">
      {shown.map(([icon, , text]) => (
        <span key={icon}>
          <Icon name={icon} /> {text}{" "}
        </span>
      ))}
    </span>
  );
}

interface ActProps {
  run(): unknown;
  action?: Action;
  icon?: IconName;
  look?: "primary" | "danger" | "quiet";
  /** For where the words on it do not say enough alone. */
  label?: string;
  /** The first press puts this question on the button, and the second acts. */
  confirm?: string;
  children: ComponentChildren;
}

export function Act({ run, action, icon, look, label, confirm, children }: ActProps) {
  const id = useId();
  const { busy, refusal, attempt, forget } = useAttempt();
  const [asking, setAsking] = useState(false);
  const barred = action?.allowed === false;
  useEffect(forget, [barred]);

  function press() {
    if (barred) return;
    setAsking(Boolean(confirm) && !asking);
    if (asking || !confirm) attempt(run);
  }

  // It is never `disabled`, so that the keyboard can still reach it and its reason.
  return (
    <span class="act">
      <button
        type="button"
        class={asking ? "danger" : look}
        aria-label={asking ? undefined : label}
        aria-disabled={barred}
        aria-busy={busy}
        aria-describedby={barred ? id : undefined}
        onClick={press}
        onBlur={() => setAsking(false)}
      >
        {icon && <Icon name={icon} />}
        {asking ? confirm : children}
      </button>
      {barred && <small id={id}>{sentence(action.reason ?? "not now")}</small>}
      {!barred && <Refused refusal={refusal} />}
    </span>
  );
}
