/** What is drawn over the map for the player's own doing: marches, and the tiles that are chosen and pointed at. */
import type { View } from "../canvas/view";
import type { Space } from "../engine/battle";
import type { IconName } from "../look/icon-names";
import { clamp, entry } from "../look/lists";

export interface Route {
  from: Space;
  steps: readonly (readonly [x: number, y: number, turn: number])[];
  ends_in?: string;
  /** It is a standing order, and not the one that is being given. */
  faint?: boolean;
}

const ENDINGS: Record<string, IconName> = {
  clash: "crossed-swords",
  assault: "crossed-swords",
  lair: "crossed-swords",
  reinforcement: "checked-shield",
};

/** A number stands where each turn's march ends, counted from 1. */
export function drawRoute(view: View, { from, steps, ends_in = "", faint }: Route) {
  const { brush, tile } = view;
  const points = [view.centre(from), ...steps.map(([x, y]) => view.centre([x, y]))];
  const icon = entry(ENDINGS, ends_in);
  const [colour, opacity] = [icon === "crossed-swords" ? "--side-red" : "--side-blue", faint ? 0.6 : 1];
  const thickness = clamp(tile / 10, 2, 5) * (faint ? 0.7 : 1);
  brush.line(points, "--card", thickness + 3, 0.9 * opacity);
  brush.pen.setLineDash([2 * thickness, 2 * thickness]);
  brush.line(points, colour, thickness, opacity);
  brush.pen.setLineDash([]);
  steps.forEach(([x, y, turn], at) => {
    const last = at === steps.length - 1;
    if (!last && (faint || tile < 12 || steps[at + 1]?.[2] === turn)) return;
    const radius = clamp(0.24 * tile, 8, 13);
    const centre = view.centre(last && icon ? [x - 0.35, y + 0.3] : [x, y]);
    brush.circle(centre, radius + 1.5, "--card");
    brush.circle(centre, radius, colour, opacity);
    brush.text(String(turn), centre, "--card", { size: 1.2 * radius });
    if (last && icon) brush.icon(icon, view.centre([x, y - 0.7]), 2.2 * radius, colour, { edged: true });
  });
}

export function drawOutline(view: View, space: Space, token: string) {
  const { x, y } = view.centre(space);
  const side = Math.max(1.08 * view.tile, 14);
  const outline = new Path2D();
  outline.roundRect(x - side / 2, y - side / 2, side, side, side / 6);
  view.brush.path(outline, "--ink", 0.75, 4.5);
  view.brush.path(outline, token, 1, 2.5);
}
