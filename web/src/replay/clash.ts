/** A clash: each unit is a formation, and a round is one beat for its strikes and one for its shocks. */

import { type Brush, centreOf, eased, phase, swing } from "../canvas/brush";
import { type BattleEvent, only } from "../engine/battle";
import { clamp, grouped, ranked, sum, sure } from "../look/lists";
import type { Side } from "../look/sides";
import { amount, counted, listed } from "../look/words";
import { type Cast, isShip, type Unit } from "./cast";
import { aftermath, arrow, IMPACT, missiles, sparks, toll } from "./effects";
import { Field, type Formation, fieldHeight, type Plot, type Ranks } from "./field";
import { type Frame, type Standing, standingAtStart, type Theatre, takeLosses } from "./script";

type Strikes = BattleEvent<"strikes">;

/** More shots and sparks than this are a blur, and slow. */
const MOST_EFFECTS = 160;

const losses = (events: BattleEvent[]) => sum(events.map((event) => event.losses));

const inSpace = (cast: Cast) => cast.units.every((unit) => isShip(unit.icon));

/** Those who charge stand in the front lines, and those who shoot behind them. */
function plotsOf(units: Unit[], shape: number): [Unit, Plot][] {
  const most = Math.ceil(Math.sqrt(units.length * shape * (units.length > 40 ? 1 : 1.5)));
  const lines = [false, true].flatMap((shoots) => {
    const arm = units.filter((unit) => unit.shoots === shoots);
    const count = Math.ceil(arm.length / most);
    const cut = (line: number) => Math.round((arm.length * line) / count);
    return Array.from({ length: count }, (_, line) => arm.slice(cut(line), cut(line + 1)));
  });
  return lines.flatMap((line, back) =>
    line.map((unit, along): [Unit, Plot] => [
      unit,
      {
        along: [along / line.length, (along + 1) / line.length],
        back: [back / lines.length, (back + 1) / lines.length],
      },
    ]),
  );
}

function formationOf(unit: Unit, plot: Plot, { before, after, events }: Frame<Standing>, time: number): Formation {
  const fate = after.fates.get(unit.index);
  const shock = events[0]?.event === "strikes" ? undefined : only(events, "shock").find((e) => e.target === unit.id);
  return {
    side: unit.side,
    plot,
    title: unit.title,
    iconAt: () => unit.icon,
    formed: unit.start,
    before: sure(before.figures[unit.index]),
    after: sure(after.figures[unit.index]),
    gone: before.fates.has(unit.index) ? 1 : fate ? eased(time) : 0,
    sign: fate
      ? { icon: "run", word: fate }
      : shock && (shock.resisted ? { icon: "checked-shield", word: "held" } : { icon: "terror", word: "shaken" }),
  };
}

const deadliest = (strikes: Strikes[]) => ranked(strikes, (event) => event.losses).find((event) => event.losses);

function drawStrikes(brush: Brush, cast: Cast, ranks: Map<string, Ranks>, strikes: Strikes[], time: number) {
  const boxOf = (id: string) => sure(ranks.get(id)).box;
  const share = Math.min(1, MOST_EFFECTS / strikes.length / 4);
  strikes.forEach((event, at) => {
    if (Math.floor((at + 1) * share) === Math.floor(at * share)) return;
    const { side } = cast.unit(event.target);
    // A brief event names no striker, so any unit that shoots stands in for it.
    const archers = event.actor === null ? cast.units.filter((unit) => unit.shoots && unit.side !== side) : [];
    const actor = event.actor === null ? archers[at % archers.length] : cast.unit(event.actor);
    const shots = clamp(Math.sqrt(event.strikes) * 2, 3, 12);
    if (actor?.shoots && ranks.has(actor.id))
      missiles(brush, boxOf(actor.id), boxOf(event.target), shots, actor.side.token, time);
    sparks(brush, boxOf(event.target), clamp(event.losses, 1, 4), time);
  });
  for (const [side, taken] of grouped(strikes, (event) => cast.unit(event.target).side)) {
    const { actor, target } = deadliest(taken) ?? {};
    if (!actor || !target) continue;
    const { token } = sure(cast.sides.find((each) => each !== side));
    arrow(brush, centreOf(boxOf(actor)), centreOf(boxOf(target)), token, aftermath(time), cast.unit(actor).shoots);
  }
}

function draw(brush: Brush, cast: Cast, frame: Frame<Standing>, time: number) {
  const field = new Field(brush);
  const plots = cast.sides.flatMap((side) =>
    plotsOf(
      cast.unitsOf(side).filter((unit) => unit.start),
      field.shape,
    ),
  );
  const all = field.drawUp(plots.map(([unit, plot]) => formationOf(unit, plot, frame, time)));
  const ranks = new Map(plots.map(([unit], at) => [unit.id, sure(all[at])]));
  const strikes = only(frame.events, "strikes");
  const charge = strikes.length ? swing(phase(time, 0.05, 2 * IMPACT - 0.05)) ** 2 : 0;

  field.drawGround(inSpace(cast));
  for (const [id, each] of ranks) {
    const { side, gone } = each.formation;
    field.drawFigures(each, field.forward(side, gone || cast.unit(id).shoots ? 0 : (charge * field.gap) / 2), time);
  }
  drawStrikes(brush, cast, ranks, strikes, time);
  for (const each of all) {
    field.drawLabel(each, time);
    if (each.cell.height > 40) toll(brush, centreOf(each.box), each.formation.before - each.formation.after, time);
  }
}

function tellLosses(cast: Cast, side: Side, strikes: Strikes[]): string {
  const taken = strikes.filter((event) => cast.unit(event.target).side === side);
  const worst = deadliest(taken);
  if (!worst) return `${side.title} lost nobody.`;
  const [dead, target] = [amount(worst.losses), cast.unit(worst.target).title];
  const heaviest =
    worst.actor === null ? `${target} lost ${dead}` : `${cast.unit(worst.actor).title} felled ${dead} of ${target}`;
  return `${side.title} lost ${counted(losses(taken), "figure")} (${heaviest}).`;
}

function tell(cast: Cast, events: BattleEvent[]): string[] {
  const strikes = only(events, "strikes");
  const shocks = only(events, "shock");
  const say = (some: { target: string }[], what: string) =>
    some.length ? [`${listed(some.map((event) => cast.unit(event.target).title))} ${what}.`] : [];
  const shaken = (cause: string) => shocks.filter((shock) => shock.cause === cause && !shock.resisted);
  return [
    ...only(events, "superiority").map(
      (event) => `${cast.side(event.side).title} had the numbers, for ${amount(event.resistance)} more resistance.`,
    ),
    ...(strikes.length ? cast.sides.map((side) => tellLosses(cast, side, strikes)) : []),
    ...say(shaken("terror"), "took a shock from terror"),
    ...say(shaken("losses"), "took a shock from losses"),
    ...say(
      shocks.filter((shock) => shock.resisted),
      "shrugged off a shock",
    ),
    ...say(only(events, "rout"), "routed"),
    ...say(only(events, "rally"), "rallied and escaped"),
  ];
}

export function clashTheatre(cast: Cast): Theatre<Standing> {
  const isBlow = (event?: BattleEvent) => event?.event === "strikes" || event?.event === "superiority";
  return {
    round: "Round",
    night: inSpace(cast),
    start: () => standingAtStart(cast),
    apply(standing, event) {
      takeLosses(standing, cast, event);
      if (event.event === "rout") standing.fates.set(cast.unit(event.target).index, "routed");
      if (event.event === "rally") standing.fates.set(cast.unit(event.target).index, "escaped");
    },
    cuts: (event, beat) => isBlow(event) !== isBlow(beat[0]),
    seconds: (beat) => (isBlow(beat[0]) ? 2.2 : 1.4),
    tell: (events) => tell(cast, events),
    height: fieldHeight,
    draw: (brush, frame, time) => draw(brush, cast, frame, time),
  };
}
