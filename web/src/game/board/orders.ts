/** The orders of a board with simultaneous turns: what each is called, and how it is drawn. */
import type { View } from "../../canvas/view";
import type { Space } from "../../engine/battle";
import type { IconName } from "../../look/icon-names";
import { spaceName } from "../../look/words";
import { markBadge, markTarget, markWay } from "./marks";
import { living, type Play, same, unitsAt } from "./play";

export type Order = {
  unit: string;
  order: keyof typeof KINDS;
  path?: Space[];
  target?: Space;
};

export type Verdict = Order & { legal: boolean; message?: string; lands?: Space; attacks?: string | null };

interface Kind {
  title: string;
  icon: IconName;
  letter: string;
  help: string;
}

const kind = (title: string, icon: IconName, letter: string, help: string): Kind => ({ title, icon, letter, help });

export const KINDS = {
  move: kind("Move", "boot-prints", "M", "Pick where it should go, or drag out its path. Move at an enemy to attack."),
  focus: kind("Focus", "targeting", "F", "Pick a space beside it. Every friend next to an enemy there fires at once."),
  lockdown: kind("Lockdown", "padlock", "L", "Pick a space beside it. It fires on whoever is there or walks in."),
  shell: kind("Shell", "tank", "E", "Pick a space beside it. All that is there comes under fire, friends too."),
  bombard: kind("Bombard", "mortar", "B", "Pick a space further off. All that is there comes under fire."),
  bomb: kind("Bomb", "poison-gas", "G", "It gasses its own space and the eight around."),
  capture: kind("Capture", "flying-flag", "T", "It takes the tile that it stands on."),
  dig: kind("Dig in", "stone-wall", "D", "It digs trenches where it stands."),
  settle: kind("Settle", "village", "V", "It becomes a town."),
  stop: kind("Halt", "hourglass", "S", "It gives up its march."),
};

const apart = (a: Space, b: Space) => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);

/** A path as a hand draws it: it goes on to a space, and takes up any slack behind it. */
export function drawnOn(start: Space, path: Space[], to: Space): Space[] {
  const way = [start, ...path];
  const known = way.findIndex((space) => same(space, to));
  if (known >= 0) return path.slice(0, known);
  const beside = way.findIndex((space) => apart(space, to) === 1);
  if (beside >= 0) return [...path.slice(0, beside), to];
  const [x, y] = path.at(-1) ?? start;
  const isAcross = Math.abs(to[0] - x) >= Math.abs(to[1] - y);
  const next: Space = isAcross ? [x + Math.sign(to[0] - x), y] : [x, y + Math.sign(to[1] - y)];
  return drawnOn(start, drawnOn(start, path, next), to);
}

export function tellOrder({ view, cast }: Play, { order, path, target }: Order, verdict?: Verdict): string {
  const end = target ?? path?.at(-1);
  if (!end) return KINDS[order].title;
  if (verdict?.attacks) return `Attack ${cast.unit(verdict.attacks).title}`;
  const [there] = unitsAt(view, end);
  const place = there ? cast.unit(there.id).title : spaceName(end);
  if (target) return `${KINDS[order].title}: ${place}`;
  return `Move to ${place}${verdict?.lands && !same(verdict.lands, end) ? ", over several turns" : ""}`;
}

export function markOrder(on: View, { view, cast }: Play, order: Order, verdict?: Verdict, opacity = 1) {
  const from = living(view).find(({ id }) => id === order.unit)?.at;
  if (!from) return;
  const token = verdict?.legal === false ? "--faint" : cast.unit(order.unit).side.token;
  const { path, target } = order;
  if (path) {
    const walked = verdict?.lands ? path.findIndex((space) => same(space, verdict.lands)) + 1 : path.length;
    markWay(on, [from, ...path], token, opacity < 1 ? 0 : walked + (verdict?.attacks ? 2 : 0), opacity);
    const struck = living(view).find(({ id }) => id === verdict?.attacks);
    if (struck) markBadge(on, struck.at, "crossed-swords", token);
    return;
  }
  if (target) markWay(on, [from, target], token, 0, opacity);
  if (target) markTarget(on, target, token);
  markBadge(on, target ?? from, KINDS[order.order].icon, token);
}
