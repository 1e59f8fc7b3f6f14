/** A battle's events, cut into beats: the steps that a replay shows one at a time. */

import type { Brush } from "../canvas/brush";
import type { BattleEvent } from "../engine/battle";
import type { Cast } from "./cast";
import type { Beat } from "./player";

export type Fate = "routed" | "escaped" | "settled";

/** What the events so far have done to the units. Like each mode's fuller state, it is plain data that can be cloned. */
export interface Standing {
  /** By unit. */
  figures: number[];
  fates: Map<number, Fate>;
  /** By side. */
  strength: number[];
}

export interface Frame<State> {
  before: State;
  after: State;
  events: BattleEvent[];
}

/** All that is particular to a mode. It adds up what the events say, and works out nothing by the rules. */
export interface Theatre<State extends Standing> {
  /** What the mode calls a round. */
  round: string;
  /** It is drawn on a dark ground. */
  night?: boolean;
  start(): State;
  apply(state: State, event: BattleEvent): void;
  /** Whether an event opens a new beat, after those that the present one has. */
  cuts(event: BattleEvent, beat: BattleEvent[]): boolean;
  seconds(beat: BattleEvent[]): number;
  tell(beat: BattleEvent[]): string[];
  height(width: number): number;
  /** `time` runs from 0 to 1 through the beat. The picture at 1 must tell the beat to someone who saw no motion. */
  draw(brush: Brush, frame: Frame<State>, time: number): void;
}

interface BattleBeat extends Beat {
  round: number;
  /** Its events are those from `from` up to `to`. */
  from: number;
  to: number;
}

export interface Scene {
  standing: Standing;
  lines: string[];
  draw(brush: Brush, time: number): void;
}

export interface Script {
  beats: Beat[];
  night?: boolean;
  height(width: number): number;
  scene(beat: number): Scene;
}

export function standingAtStart(cast: Cast): Standing {
  return { figures: cast.units.map((unit) => unit.start), fates: new Map(), strength: cast.sides.map(cast.startOf) };
}

export function subtract(numbers: number[], at: number, amount: number) {
  numbers[at] = (numbers[at] ?? 0) - amount;
}

export function takeLosses(standing: Standing, cast: Cast, event: BattleEvent) {
  if (!event.losses || event.target === null) return;
  const unit = cast.unit(event.target);
  subtract(standing.figures, unit.index, event.losses);
  subtract(standing.strength, unit.side.index, event.losses);
}

/** The first beat has no events but a deployment's, and the last has only the end. */
function cut<State extends Standing>(theatre: Theatre<State>, events: BattleEvent[]): BattleBeat[] {
  const beats: BattleBeat[] = [];
  let [from, round, told] = [0, 0, [] as BattleEvent[]];
  const close = (to: number) => {
    const title = round ? `${theatre.round} ${round}` : "Before the battle";
    beats.push({ title, round, seconds: theatre.seconds(told), from, to });
    [from, told] = [to, []];
  };
  if (events[0]?.event !== "fight") close(0);
  events.forEach((event, at) => {
    if (event.event === "wounds") return;
    const opens = event.event === "round" || event.event === "end" || (told.length > 0 && theatre.cuts(event, told));
    if (opens && at > from) close(at);
    if (event.event !== "round") told.push(event);
    round = event.round;
  });
  return [...beats, { title: "The end", round, seconds: 0.6, from, to: events.length }];
}

export function scriptOf<State extends Standing>(theatre: Theatre<State>, events: BattleEvent[], end: string): Script {
  const beats = cut(theatre, events);
  let [state, played] = [theatre.start(), 0];

  /** Going back starts again from the first event, which is quick enough even for a million. */
  function stateAfter(count: number): State {
    if (count < played) [state, played] = [theatre.start(), 0];
    for (const event of events.slice(played, count)) theatre.apply(state, event);
    played = count;
    return structuredClone(state);
  }

  function scene(at: number): Scene {
    const { from = 0, to = 0 } = beats[at] ?? {};
    const told = events.slice(from, to).filter(({ event }) => event !== "round" && event !== "wounds");
    const frame = { before: stateAfter(from), after: stateAfter(to), events: told };
    const idle = at ? "Nothing happened." : "The sides are drawn up.";
    const lines = at === beats.length - 1 ? [end] : theatre.tell(told);
    return {
      standing: frame.after,
      lines: lines.length ? lines : [idle],
      draw: (brush, time) => theatre.draw(brush, frame, time),
    };
  }
  return { beats, night: theatre.night, height: theatre.height, scene };
}
