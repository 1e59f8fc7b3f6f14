/** Shots, blows and their marks, which every mode shares. A beat's blows land at IMPACT. */

import { type Box, type Brush, between, eased, noise, type Point, phase, swing } from "../canvas/brush";
import { brief } from "../look/words";

export const IMPACT = 0.5;

/** From 0 before the blows land to 1 when their work is done. */
export const aftermath = (time: number) => eased(phase(time, IMPACT, IMPACT + 0.3));

/** A point on the way that bows upwards, by a share of its length. */
function onArc(from: Point, to: Point, share: number, bow: number): Point {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const aside = 4 * share * (1 - share) * bow * (dx < 0 ? -1 : 1);
  const straight = between(from, to, share);
  return { x: straight.x + dy * aside, y: straight.y - dx * aside };
}

const somewhereIn = (box: Box, seed: number): Point => ({
  x: box.x + box.width * (0.1 + 0.8 * noise(seed, box.x)),
  y: box.y + box.height * (0.1 + 0.8 * noise(box.y, seed)),
});

export function missiles(brush: Brush, from: Box, to: Box, count: number, token: string, time: number, bow = 0.16) {
  for (let i = 0; i < count; i++) {
    const late = 0.15 * noise(i, to.y);
    const flown = phase(time, late, IMPACT - 0.05 + late);
    if (flown <= 0 || flown >= 1) continue;
    const [start, end] = [somewhereIn(from, i), somewhereIn(to, i)];
    const tail = Math.max(0, flown - 16 / Math.hypot(end.x - start.x, end.y - start.y));
    brush.line([onArc(start, end, tail, bow), onArc(start, end, flown, bow)], token, 2);
  }
}

export function sparks(brush: Brush, box: Box, count: number, time: number) {
  for (let i = 0; i < count; i++) {
    const early = 0.15 * noise(i, box.x);
    const age = phase(time, IMPACT - early, IMPACT + 0.3 - early);
    if (age <= 0 || age >= 1) continue;
    const { x, y } = somewhereIn(box, i + 0.5);
    for (let ray = 0; ray < 6; ray++) {
      const out = (length: number) => ({ x: x + length * Math.cos(ray + i), y: y + length * Math.sin(ray + i) });
      brush.line([out(2 + 8 * age), out(5 + 13 * age)], "--spark", 2, swing(age));
    }
  }
}

/** What stays of an attack when the motion is over. A dashed one is for shots. */
export function arrow(brush: Brush, from: Point, to: Point, token: string, opacity: number, dashed = false) {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  if (opacity <= 0 || length < 1) return;
  const trim = Math.min(0.3, 22 / length);
  const points = Array.from({ length: 17 }, (_, i) => onArc(from, to, trim + ((1 - 2 * trim) * i) / 16, 0.08));
  const [neck = from, tip = to] = points.slice(-2);
  const angle = Math.atan2(tip.y - neck.y, tip.x - neck.x);
  const barb = (turn: number) => ({ x: tip.x - 9 * Math.cos(angle + turn), y: tip.y - 9 * Math.sin(angle + turn) });
  for (const [colour, thickness] of [["--card", 6] as const, [token, 2.5] as const]) {
    brush.pen.setLineDash(dashed && colour === token ? [5, 6] : []);
    brush.line(points, colour, thickness, opacity * 0.9);
    brush.pen.setLineDash([]);
    brush.line([barb(0.5), tip, barb(-0.5)], colour, thickness, opacity);
  }
}

/** The figures that were lost there, or that came back. */
export function toll(brush: Brush, at: Point, losses: number, time: number, size = 14) {
  const shown = aftermath(time);
  if (!losses || !shown) return;
  const text = `${losses < 0 ? "+" : "−"}${brief(Math.abs(losses))}`;
  brush.tag(text, { x: at.x, y: at.y + 10 * (1 - shown) }, "--ink", { size, opacity: shown });
}
