/** What every part of the board's screen is given, and the few things that both modes ask of it. */
import { useState } from "preact/hooks";
import type { Space } from "../../engine/battle";
import { entry, sum } from "../../look/lists";
import type { Cast } from "../../replay/cast";
import type { Site } from "../wars/site";
import type { Game, Piece, Sight } from "./live";
import type { Show } from "./show";

export interface Play {
  game: Game;
  view: Sight;
  cast: Cast;
  show: Show;
  /** The viewer's, unless they only watch. */
  seat?: Game["seats"][number];
  /** For a match in a territory. */
  site?: Site;
  /** Hands the seat to a bot, or takes it back. */
  setAway(away: boolean): Promise<void>;
}

export const same = (a?: readonly number[] | null, b?: readonly number[] | null) =>
  Boolean(a && b) && a?.[0] === b?.[0] && a?.[1] === b?.[1];

export type Standing = Piece & { at: Space };

export const living = ({ units }: Sight) => units.filter((unit): unit is Standing => unit.figures > 0 && "at" in unit);

export const unitsAt = (view: Sight, space: Space) => living(view).filter((unit) => same(unit.at, space));

/** The hit points of its living figures. */
export function healthOf({ states, wounds }: Sight, { id, figures, hp }: Piece) {
  const taken = (entry(wounds, id) ?? []) as [amount: number, figures: number][];
  const full = figures * (entry(states, id)?.hp ?? hp);
  return { full, left: full - sum(taken.map(([wound, count]) => wound * count)) };
}

/** The one after `current`, going round. */
export const after = <Item>(items: Item[], current: number) => items[(current + 1) % items.length];

/** State that starts afresh with each step of the game. */
export function useStepState<State>(step: number, fresh: State): [State, (change: Partial<State>) => void] {
  const [held, setHeld] = useState<{ step: number; state: State }>();
  const now = (last: typeof held) => (last?.step === step ? last.state : fresh);
  return [now(held), (change) => setHeld((last) => ({ step, state: { ...now(last), ...change } }))];
}
