/** An answer from the server that keeps itself up to date. */
import { useLayoutEffect, useState } from "preact/hooks";
import { ask, Refusal } from "./ask";
import { revision } from "./link";
import type { KeyedRoute, Keys, Reply, Route } from "./routes";

export interface Asked<Data> {
  /** It stays the same object for as long as the answer does not change. */
  data?: Data;
  refusal?: Refusal;
  /** The keys have changed, and their answer has not come. */
  stale: boolean;
}

export interface Options {
  /** It asks again only when this changes, and not after every command and event. */
  version?: string | number;
  /** While new keys are asked about, the last answer stays. */
  keep?: boolean;
  /** It waits this many milliseconds for the keys to settle, as under a slider. */
  settle?: number;
}

interface Answer<Data> {
  question?: string;
  data?: Data;
  refusal?: Refusal;
}

/** With `false` for the keys, it asks nothing. */
export function useAsk<Name extends Exclude<Route, KeyedRoute>>(
  route: Name,
  keys: Keys<Name> | false,
  { version, keep, settle = 0 }: Options = {},
): Asked<Reply<Name>> {
  const question = JSON.stringify([route, keys]);
  const [answer, setAnswer] = useState<Answer<Reply<Name>>>({});

  // It stops as the page changes, and not a frame later, so that nothing is asked about what has just gone.
  useLayoutEffect(() => {
    if (keys === false) return undefined;
    const stop = new AbortController();
    let busy = false;
    const load = async () => {
      if (busy) return;
      busy = true;
      const asked = revision.value;
      try {
        const data = await ask(route, keys, stop.signal);
        const isSame = (old: Answer<Reply<Name>>) => JSON.stringify(old.data) === JSON.stringify(data);
        setAnswer((old) => (old.question === question && isSame(old) ? old : { question, data }));
      } catch (error) {
        if (error instanceof Refusal) setAnswer({ question, refusal: error });
        else if (!stop.signal.aborted) throw error;
      }
      busy = false;
      if (version === undefined && asked !== revision.value && !stop.signal.aborted) load();
    };
    const timer = setTimeout(load, settle);
    const unwatch = version === undefined ? revision.watch(load) : undefined;
    return () => {
      clearTimeout(timer);
      unwatch?.();
      stop.abort();
    };
  }, [question, version]);

  const stale = keys !== false && answer.question !== question;
  if (keys === false || (stale && !keep)) return { stale };
  return { data: answer.data, refusal: stale ? undefined : answer.refusal, stale };
}
