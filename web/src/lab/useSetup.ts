/** The lab's setup as it is loaded, changed and changed back. */
import { useEffect, useRef, useState } from "preact/hooks";
import { type Diagnostic, type Engine, errorsIn } from "./asking";
import { isLink, type Setup, setupIn } from "./setup";

export const EMPTY: Setup = { scenario: "", files: {}, seed: "1", trial: 0 };

const MOST_UNDOS = 100;

/** It outlives the lab, so that a visit to another screen loses nothing. */
let kept: Setup[] = [];

/** The first setup comes from the page's link, or else from an example. `errors` say why the last failed to load. */
export function useSetup(engine: Engine) {
  const [setups, setSetups] = useState(kept);
  const [errors, setErrors] = useState<Diagnostic[]>([]);
  const latest = useRef<Promise<Setup>>();
  kept = setups;

  /** A step can be undone. What is typed is no step, since its field has an undo of its own. */
  function change(part: Partial<Setup>, isStep = false) {
    setSetups((last) => [{ ...(last[0] ?? EMPTY), ...part }, ...last.slice(isStep ? 0 : 1, MOST_UNDOS)]);
  }

  /** Of several that are on their way, only the last to be asked for counts. */
  async function load(loading: Promise<Setup>) {
    latest.current = loading;
    const [outcome] = await Promise.allSettled([loading]);
    if (latest.current !== loading) return;
    if (outcome.status === "fulfilled") change(outcome.value, true);
    setErrors(outcome.status === "rejected" ? errorsIn(outcome.reason) : []);
  }

  async function example(name: string): Promise<Setup> {
    const reply = await engine("new", { example: name, format: "yaml" }, new AbortController().signal, () => undefined);
    // An example's opening comment is advice for a terminal.
    return { ...EMPTY, scenario: (reply as { text: string }).text.replace(/^(#.*\n)+/, "") };
  }

  useEffect(() => {
    const follow = () => isLink(location.href) && load(setupIn(location.href));
    if (!follow() && !setups.length) load(example("clash"));
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  const undo = setups.length > 1 ? () => setSetups(setups.slice(1)) : undefined;
  return { setup: setups[0], errors, load, example, change, undo };
}
