/** A battle of orders: a beat is one unit's walk, one damage step, or one other order. */

import type { Brush } from "../canvas/brush";
import { type Battle, type BattleEvent, only } from "../engine/battle";
import { boardHeight } from "../land/board";
import { grouped, sum, sure } from "../look/lists";
import { amount, listed, spaced, spaceName } from "../look/words";
import { fullName, type Position, Tabletop } from "./board";
import type { Cast } from "./cast";
import { aftermath, arrow, missiles, sparks } from "./effects";
import type { Frame, Theatre } from "./script";

type Fire = BattleEvent<"fire">;

const VERBS: Record<Fire["cause"], string> = {
  attack: "attacked",
  focus: "focused fire on",
  reaction: "fired back at",
  opportunity: "took a parting shot at",
  lockdown: "opened lockdown fire on",
  trample: "trampled",
  shell: "shelled",
  bombard: "bombarded",
  gas: "choked",
};

function draw(brush: Brush, cast: Cast, table: Tabletop, frame: Frame<Position>, time: number) {
  const view = table.draw(brush, frame, time);
  for (const fire of only(frame.events, "fire")) {
    const from = table.spaceOf(frame.after, fire.actor);
    sparks(brush, view.box(fire.at, 0.1), 3, time);
    if (!from || fire.actor === null) continue;
    const { token } = cast.unit(fire.actor).side;
    const bow = fire.cause === "bombard" ? 0.3 : 0;
    missiles(brush, view.box(from, 0.35), view.box(fire.at, 0.25), Math.min(fire.strikes, 9), "--ink", time, bow);
    arrow(brush, view.centre(from), view.centre(fire.at), token, aftermath(time));
  }
  for (const { at } of only(frame.events, "collision")) sparks(brush, view.box(at), 8, time);
  for (const event of only(frame.events, "order", "blocked", "dropped")) {
    const space = table.spaceOf(frame.after, event.actor);
    if (!space) continue;
    const [at, size] = Tabletop.over(view, space);
    const { token } = cast.unit(event.actor).side;
    if (event.event === "order" && event.at) brush.circle(view.centre(event.at), view.tile * 0.47, token, 1, 2);
    brush.tag(event.event === "order" ? event.order : event.event, at, token, { size });
  }
  table.drawTolls(view, frame, time);
}

function tellFire(cast: Cast, fires: Fire[]): string {
  const { cause, target, at } = sure(fires[0]);
  const name = (id: string | null, nobody: string) => (id === null ? nobody : fullName(cast.unit(id)));
  const firers = listed([...new Set(fires.map((fire) => name(fire.actor, "Gas")))]);
  const dead = sum(fires.map((fire) => fire.losses));
  const outcome = target === null ? "" : `: ${dead ? amount(dead) : "nobody"} fell`;
  return `${firers} ${VERBS[cause]} ${name(target, spaceName(at))}${outcome}.`;
}

function tellTile(cast: Cast, table: Tabletop, { change, at, type, side, buildings }: BattleEvent<"tile">): string {
  const [where, what] = [spaceName(at), table.terrainName(type)];
  return {
    damaged: `The ${what} at ${where} has ${amount(buildings)} standing.`,
    destroyed: `${where} is now ${what}.`,
    built: `${where} is now ${what}.`,
    captured: `${side === null ? "Nobody" : cast.side(side).title} took the ${what} at ${where}.`,
    gassed: `Gas lies on ${where}.`,
    aired: `The gas on ${where} thinned.`,
  }[change];
}

function tellOther(cast: Cast, event: BattleEvent): string[] {
  const name = (id: string) => fullName(cast.unit(id));
  switch (event.event) {
    case "order":
      return [`${name(event.actor)} was ordered to ${event.order}${event.at ? ` on ${spaceName(event.at)}` : ""}.`];
    case "dropped":
      return [`${name(event.actor)}’s order to ${event.order} was dropped: ${spaced(event.reason)}.`];
    case "blocked":
      return [`${name(event.actor)} was blocked, and waits.`];
    case "collision":
      return [`${name(event.target)} went down in a collision with ${name(event.actor)}.`];
    case "settled":
      return [`${name(event.target)} settled.`];
    default:
      return [];
  }
}

function tell(cast: Cast, table: Tabletop, events: BattleEvent[]): string[] {
  const steps = grouped(only(events, "fire"), (fire) => `${fire.cause} ${fire.at} ${fire.target}`);
  return [
    ...table.tellMove(events),
    ...events.flatMap((event) => tellOther(cast, event)),
    ...[...steps.values()].map((fires) => tellFire(cast, fires)),
    ...only(events, "tile")
      .slice(-2)
      .map((tile) => tellTile(cast, table, tile)),
  ];
}

/** What an order or a step does to the ground stays in its beat. */
function cuts(event: BattleEvent, beat: BattleEvent[]): boolean {
  const [fire] = only(beat, "fire");
  switch (event.event) {
    case "move":
      return beat[0]?.event !== "move" || beat[0].actor !== event.actor;
    case "fire":
      if (event.cause === "trample") return false;
      return fire ? fire.cause !== event.cause || `${fire.at}` !== `${event.at}` : beat[0]?.event !== "order";
    default:
      return event.event === "order" || event.event === "blocked" || event.event === "dropped";
  }
}

export function ordersTheatre(battle: Battle, cast: Cast): Theatre<Position> {
  const table = new Tabletop(battle, cast);
  return {
    round: "Turn",
    start: () => table.start(),
    apply(position, event) {
      table.apply(position, event);
      if (event.event === "settled") position.fates.set(cast.unit(event.target).index, "settled");
    },
    cuts,
    seconds: (beat) => (only(beat, "fire").length ? 1.2 : 0.5 + 0.12 * only(beat, "move").length),
    tell: (events) => tell(cast, table, events),
    height: (width) => boardHeight(table.board, width),
    draw: (brush, frame, time) => draw(brush, cast, table, frame, time),
  };
}
