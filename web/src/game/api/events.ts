/** The player's stream of events. After a break it goes on from the last one that came, so none is lost or repeated. */
import { useEffect, useRef } from "preact/hooks";
import { Cell } from "./cell";
import { linkIsLost, pauseAfter, refresh, refreshSoon } from "./link";
import type { Shapes } from "./routes";

export type GameEvent = Shapes["Event"];

const latest = new Cell<GameEvent | undefined>(undefined);

/** Returns what closes the stream. */
export function openEvents(after: number): () => void {
  let [last, failures] = [after, 0];
  let source: EventSource;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function open() {
    source = new EventSource(`api/v1/events?after=${last}`);
    source.onopen = () => {
      if (failures) refresh();
      failures = 0;
    };
    source.onmessage = ({ data }) => {
      const event: GameEvent = JSON.parse(data);
      last = event.number;
      latest.set(event);
      refreshSoon();
    };
    // A browser would give up for good at a proxy's error page. Asking again also finds out whether the session is over.
    source.onerror = () => {
      source.close();
      linkIsLost.set(true);
      timer = setTimeout(() => {
        refresh();
        open();
      }, pauseAfter(failures++));
    };
  }

  open();
  return () => {
    clearTimeout(timer);
    source.close();
  };
}

/** It is told of each event that comes while the component is shown. */
export function useEvents(listener: (event: GameEvent) => void) {
  const current = useRef(listener);
  current.current = listener;
  useEffect(() => latest.watch((event) => event && current.current(event)), []);
}
