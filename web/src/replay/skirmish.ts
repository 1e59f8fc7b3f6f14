/** A skirmish: a unit's turn is one beat for its walk and one for its action. */
import { type Brush, between, phase, swing } from "../canvas/brush";
import type { View } from "../canvas/view";
import { type Battle, type BattleEvent, only, type Space } from "../engine/battle";
import { boardHeight, drawToken } from "../land/board";
import { sure } from "../look/lists";
import { amount, brief, spaced, spaceName } from "../look/words";
import { fullName, type Position, Tabletop } from "./board";
import type { Cast, Unit } from "./cast";
import { aftermath, arrow, IMPACT, missiles, sparks } from "./effects";
import { type Frame, subtract, type Theatre } from "./script";

interface State extends Position {
  /** By unit. */
  health: number[];
  enchantments: Set<string>[];
  defending: boolean[];
}

/** The height of the strip of coming turns. */
const QUEUE = 52;

function apply(cast: Cast, state: State, event: BattleEvent) {
  const target = event.target === null ? -1 : cast.unit(event.target).index;
  if (event.event === "attack" || event.event === "blast") subtract(state.health, target, event.damage);
  if (event.event === "healed") subtract(state.health, target, -event.amount);
  if (event.event === "enchanted") state.enchantments[target]?.add(event.spell);
  if (event.event === "waned" && !event.turns) state.enchantments[target]?.delete(event.spell);
  if (event.event === "turn" || event.event === "defend")
    state.defending[cast.unit(event.actor).index] = event.event === "defend";
}

/** What shows over the unit that an event befalls, and in which colour. */
function noteOf(cast: Cast, event: BattleEvent): [words: string, token: string] | undefined {
  switch (event.event) {
    case "attack":
    case "blast":
      return [event.damage ? `−${brief(event.damage)} hp` : "no harm", "--ink"];
    case "healed":
      return [`+${brief(event.amount)} hp`, "--cure"];
    case "enchanted":
      return [cast.spell(event.spell).title, "--magic"];
    case "resisted":
      return ["resisted", "--faint"];
    case "defend":
      return ["defends", "--faint"];
    case "wait":
      return ["waits", "--faint"];
    case "failed":
      return [`cannot ${event.part}`, "--faint"];
    default:
      return undefined;
  }
}

function drawSpell(view: View, cast: Cast, from: Space, events: BattleEvent[], time: number) {
  const { brush, tile } = view;
  const { spell, at, actor } = sure(only(events, "cast")[0]);
  const { icon, radius } = cast.spell(spell);
  const token = only(events, "blast").length ? "--fire" : only(events, "healed").length ? "--health" : "--magic";
  const [start, end] = [view.centre(from), view.centre(at)];
  if (time < IMPACT) {
    const point = between(start, end, phase(time, 0.1, IMPACT) ** 2);
    brush.glow(point, tile * 0.55, token, 0.9);
    brush.icon(icon, point, tile * 0.5, "--card");
    return;
  }
  const { x, y, width, height } = view.box(at, -radius);
  const reach = new Path2D();
  reach.roundRect(x, y, width, height, tile / 5);
  brush.path(reach, token, 0.22 * aftermath(time));
  brush.path(reach, token, aftermath(time), 2.5);
  brush.glow(end, tile * (radius + 0.9) * (0.5 + aftermath(time)), token, 0.9 * swing(phase(time, IMPACT, 1)));
  arrow(brush, start, end, cast.unit(actor).side.token, aftermath(time), true);
}

function drawActions(view: View, cast: Cast, table: Tabletop, { after, events }: Frame<State>, time: number) {
  const { brush } = view;
  const spaceOf = (id: string | null) => sure(table.spaceOf(after, id));
  for (const { actor } of only(events, "cast")) drawSpell(view, cast, spaceOf(actor), events, time);
  for (const { actor, target, strikes, hits } of only(events, "attack")) {
    const [from, to, { side, shoots }] = [spaceOf(actor), spaceOf(target), cast.unit(actor)];
    if (shoots) missiles(brush, view.box(from, 0.35), view.box(to, 0.25), Math.min(strikes, 9), "--ink", time);
    sparks(brush, view.box(to, 0.1), Math.min(hits, 5), time);
    arrow(brush, view.centre(from), view.centre(to), side.token, aftermath(time), shoots);
  }
  const noted = new Map<string | null, number>();
  for (const event of events) {
    const note = noteOf(cast, event);
    if (!note) continue;
    const id = event.target ?? event.actor;
    const [{ x, y }, size] = Tabletop.over(view, spaceOf(id));
    const earlier = noted.get(id) ?? 0;
    noted.set(id, earlier + 1);
    const at = { x, y: Math.max(y, QUEUE + size) + 1.5 * size * earlier + 10 * (1 - aftermath(time)) };
    brush.tag(note[0], at, note[1], { size, opacity: aftermath(time) });
  }
}

/** The unit whose turn it is, and those whose turns follow. */
function drawQueue(view: View, turns: Unit[]) {
  const { brush } = view;
  const left = Math.max(0, view.origin.x);
  brush.pen.clearRect(0, 0, brush.width, QUEUE);
  turns.slice(0, Math.min(12, (brush.width - 2 * left) / 40 - 0.3)).forEach((unit, place) => {
    const at = { x: left + 24 + 40 * place + (place ? 8 : 0), y: QUEUE / 2 - 3 };
    drawToken(brush, at, place ? 42 : 56, unit);
  });
}

function draw(brush: Brush, cast: Cast, table: Tabletop, frame: Frame<State>, time: number, top: number): View {
  const { before, after, events } = frame;
  const [attack] = only(events, "attack");
  const shown = time < IMPACT ? before : after;
  const dress = ({ id, index, start, hp, shoots }: Unit) => {
    const [was, is] = [sure(before.health[index]), sure(after.health[index])];
    const [from, to] = [sure(table.spaceOf(after, id)), table.spaceOf(after, attack?.target ?? null)];
    const lunge = attack?.actor === id && !shoots ? 0.45 * swing(phase(time, 0.1, 2 * IMPACT - 0.1)) ** 3 : 0;
    const signs = [...sure(shown.enchantments[index])].map((spell) => cast.spell(spell).icon);
    return {
      health: (was + (is - was) * aftermath(time)) / (start * hp),
      signs: shown.defending[index] ? (["checked-shield", ...signs] as typeof signs) : signs,
      shift: to && ([(to[0] - from[0]) * lunge, (to[1] - from[1]) * lunge] as Space),
    };
  };
  const view = table.draw(brush, frame, time, { top, dress });
  drawActions(view, cast, table, frame, time);
  return view;
}

function tellOne(cast: Cast, event: BattleEvent): string[] {
  const name = (id: string) => fullName(cast.unit(id));
  const fell = event.losses ? `, and ${amount(event.losses)} fell` : "";
  switch (event.event) {
    case "attack": {
      const hits = `${amount(event.hits)} of ${amount(event.strikes)} hit`;
      return [`${name(event.actor)} attacked ${name(event.target)}: ${hits} for ${amount(event.damage)}${fell}.`];
    }
    case "cast":
      return [`${name(event.actor)} cast ${cast.spell(event.spell).title} on ${spaceName(event.at)}.`];
    case "blast":
      return [`${name(event.target)} took ${amount(event.damage)}${fell}.`];
    case "healed":
      return [`${name(event.target)} was healed of ${amount(event.amount)}.`];
    case "enchanted":
      return [`It took hold of ${name(event.target)}.`];
    case "resisted":
      return [`${name(event.target)} resisted.`];
    case "waned":
      return event.turns ? [] : [`${cast.spell(event.spell).title} wore off ${name(event.target)}.`];
    case "defend":
      return [`${name(event.actor)} stood on guard.`];
    case "wait":
      return [`${name(event.actor)} waited.`];
    case "failed":
      return [`${name(event.actor)} could not ${event.part}: ${spaced(event.reason)}.`];
    default:
      return [];
  }
}

/** Without `all` the events, as in a live game, it has no strip of coming turns. */
export function skirmishTheatre(battle: Battle, cast: Cast, all?: BattleEvent[]): Theatre<State> {
  const table = new Tabletop(battle, cast);
  const turns = only(all ?? [], "turn").map((event) => cast.unit(event.actor));
  const top = all ? QUEUE : 0;
  const acts = (event: BattleEvent) => event.event === "attack" || event.event === "cast";
  return {
    round: "Turn",
    start: () => ({
      ...table.start(),
      health: cast.units.map((unit) => unit.start * unit.hp - unit.wounds),
      enchantments: cast.units.map((unit) => new Set(unit.enchantments)),
      defending: cast.units.map(() => false),
    }),
    apply(state, event) {
      table.apply(state, event);
      apply(cast, state, event);
    },
    cuts: (event, beat) => acts(event) && beat.at(-1)?.event === "move",
    seconds: (beat) => (beat.some(acts) ? 1.3 : 0.5 + 0.12 * only(beat, "move").length),
    tell: (events) => [...table.tellMove(events), ...events.flatMap((event) => tellOne(cast, event))],
    height: (width) => top + boardHeight(table.board, width),
    draw(brush, frame, time) {
      const turn = Math.max(0, (frame.events[0]?.round ?? 1) - 1);
      const view = draw(brush, cast, table, frame, time, top);
      if (all) drawQueue(view, turns.slice(turn, turn + 12));
    },
  };
}
