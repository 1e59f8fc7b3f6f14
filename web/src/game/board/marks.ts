/** What a player's plan looks like on the board. Each kind of mark has a shape of its own. */
import type { View } from "../../canvas/view";
import type { Space } from "../../engine/battle";
import type { IconName } from "../../look/icon-names";
import { amount } from "../../look/words";
import type { Shapes } from "../api/routes";

function rounded(view: View, space: Space, inset: number): Path2D {
  const { x, y, width, height } = view.box(space, inset);
  const path = new Path2D();
  path.roundRect(x, y, width, height, view.tile / 7);
  return path;
}

/** A space that can be walked to. */
export function markReach(view: View, space: Space) {
  view.brush.path(rounded(view, space, 0.06), "--snow", 0.24);
  view.brush.path(rounded(view, space, 0.06), "--snow", 0.8, 1.5);
  view.brush.circle(view.centre(space), view.tile / 16, "--ink", 0.55);
}

/** The spaces within `radius` of one. */
export function markArea(view: View, space: Space, radius: number, token: string, opacity: number) {
  view.brush.path(rounded(view, space, 0.03 - radius), token, opacity);
  view.brush.path(rounded(view, space, 0.03 - radius), token, 0.9, 2);
}

/** Something that can be struck: a gun sight. */
export function markTarget(view: View, space: Space, token = "--below") {
  const { x, y } = view.centre(space);
  const sight = new Path2D();
  sight.arc(x, y, 0.46 * view.tile, 0, 2 * Math.PI);
  for (const [across, down] of [
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
  ] as const) {
    sight.moveTo(x + 0.38 * across * view.tile, y + 0.38 * down * view.tile);
    sight.lineTo(x + 0.54 * across * view.tile, y + 0.54 * down * view.tile);
  }
  view.brush.path(sight, "--snow", 0.9, 5);
  view.brush.path(sight, token, 1, 2.5);
}

/** The unit that is being ordered. */
export function markChosen(view: View, space: Space) {
  view.brush.path(rounded(view, space, 0.02), "--ink", 0.8, 5.5);
  view.brush.path(rounded(view, space, 0.02), "--limelight", 1, 3);
}

export function markCursor(view: View, space: Space) {
  view.brush.pen.setLineDash([view.tile / 7, view.tile / 7]);
  view.brush.path(rounded(view, space, 0.02), "--ink", 0.9, 2.5);
  view.brush.pen.setLineDash([]);
}

/** A way from its first space. It is dashed beyond the first `solid` steps. */
export function markWay(view: View, way: Space[], token: string, solid = way.length, opacity = 1) {
  const { brush, tile } = view;
  const points = way.map((space) => view.centre(space));
  const [first, second] = points;
  const [neck, tip] = points.slice(-2);
  if (!first || !second || !neck || !tip) return;
  // It sets out from the token's edge, so as not to cover it.
  points[0] = { x: first.x + 0.4 * (second.x - first.x), y: first.y + 0.4 * (second.y - first.y) };
  const angle = Math.atan2(tip.y - neck.y, tip.x - neck.x);
  const barb = (turn: number) => ({
    x: tip.x - (tile / 5) * Math.cos(angle + turn),
    y: tip.y - (tile / 5) * Math.sin(angle + turn),
  });
  for (const [colour, thickness] of [["--snow", tile / 7] as const, [token, tile / 13] as const]) {
    brush.line(points.slice(0, solid + 1), colour, thickness, opacity);
    brush.line([barb(0.6), tip, barb(-0.6)], colour, thickness, opacity);
    brush.pen.setLineDash([1, tile / 5]);
    brush.line(points.slice(solid), colour, thickness, opacity);
    brush.pen.setLineDash([]);
  }
}

/** An order's icon, in the corner of its space. */
export function markBadge(view: View, [column, row]: Space, icon: IconName, token: string) {
  const at = view.centre([column + 0.3, row - 0.3]);
  view.brush.circle(at, view.tile * 0.21, "--snow");
  view.brush.circle(at, view.tile * 0.18, token);
  view.brush.icon(icon, at, view.tile * 0.27, "--snow");
}

/** The figures that a unit stands to lose. */
export function markRisk(view: View, [column, row]: Space, { figures, mean }: Shapes["Prospect"]) {
  if (figures - mean < 0.05) return;
  const at = view.centre([column - 0.15, row - 0.45]);
  view.brush.tag(`−${amount(figures - mean, 1)}`, at, "--magic", { size: view.tile < 40 ? 10 : 13 });
}
