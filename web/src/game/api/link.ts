/** The state of the link to the server: whether it holds, and whether what the screens show may be out of date. */
import { Cell } from "./cell";

export const linkIsLost = new Cell(false);

/** It rises whenever the screens should ask again. */
export const revision = new Cell(0);

/** A turn brings many events at once. */
const GATHER_MS = 120;
let gathering: ReturnType<typeof setTimeout> | undefined;

export function refresh() {
  clearTimeout(gathering);
  gathering = undefined;
  revision.set(revision.value + 1);
}

export function refreshSoon() {
  gathering ??= setTimeout(refresh, GATHER_MS);
}

/** It grows with each failure in a row, and is spread so that a restarted server is not met by everyone at once. */
export const pauseAfter = (failures: number) => Math.min(4000, 300 * 2 ** failures) * (0.5 + Math.random() / 2);

let skew = 0;

/** Milliseconds by the server's clock, since the player's may be wrong. */
export const serverNow = () => Date.now() + skew;

/** The server tells whole seconds, so a small difference says nothing. */
export function learnTime(now: string) {
  const found = Date.parse(now) - Date.now();
  if (Math.abs(found - skew) > 2000) skew = found;
}
