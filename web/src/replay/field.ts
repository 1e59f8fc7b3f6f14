/** Two armies that face each other: from left and right on a wide canvas, and from below and above on a narrow one. */

import { type Box, type Brush, between, centreOf, noise, type Point } from "../canvas/brush";
import type { IconName } from "../look/icon-names";
import { clamp, greatest, least } from "../look/lists";
import type { Side } from "../look/sides";
import { brief } from "../look/words";
import { cityDepth, drawCity, drawMeadow, drawStars } from "./battlefield";
import { aftermath } from "./effects";

/** Part of a side's half, in shares: along the front from the side's own left, and back from the front. */
export interface Plot {
  along: [number, number];
  back: [number, number];
}

/** Some figures that stand together. */
export interface Formation {
  side: Side;
  plot: Plot;
  title: string;
  /** The icon of the figure that is this share of the way from its front to its rear. */
  iconAt(share: number): IconName;
  /** The figures that it had when it formed, and those alive before and after the beat. */
  formed: number;
  before: number;
  after: number;
  /** From 0 to 1, how far it has left the field. */
  gone?: number;
  sign?: { icon: IconName; word: string };
}

/** A formation as it is drawn up. Each mark stands for the field's `worth` in figures. */
export interface Ranks {
  formation: Formation;
  cell: Box;
  box: Box;
  size: number;
  marks: number;
  files: number;
}

const WIDE = 640;
const [MARGIN, LABEL, SMALLEST_MARK, LARGEST_MARK] = [10, 18, 13, 46];

export const fieldHeight = (width: number) => (width >= WIDE ? clamp(width * 0.5, 400, 520) : 500);

const hasLabel = (cell: Box) => cell.width >= 56 && cell.height >= 2 * LABEL + 6;

function roomIn(cell: Box): Box {
  const [pad, label] = hasLabel(cell) ? [4, LABEL] : [0, 0];
  return {
    x: cell.x + pad,
    y: cell.y + pad + label,
    width: cell.width - 2 * pad,
    height: cell.height - 2 * pad - label,
  };
}

/** The largest marks of which so many fit. */
function markSize({ width, height }: Box, marks: number): number {
  const columns = Math.ceil(Math.sqrt((marks * width) / height));
  const rows = Math.ceil(Math.sqrt((marks * height) / width));
  const fit = (across: number, down: number) => Math.min(width / across, height / down);
  return Math.max(fit(columns, Math.ceil(marks / columns)), fit(Math.ceil(marks / rows), rows));
}

export class Field {
  readonly wide: boolean;
  /** The open ground between the fronts. */
  readonly gap: number;
  private worth = 1;

  constructor(
    private readonly brush: Brush,
    /** The second side stands before a city. */
    private readonly city = false,
  ) {
    this.wide = brush.width >= WIDE;
    this.gap = this.wide ? brush.width * 0.11 : 44;
  }

  /** The length of a side's front, as a multiple of its depth. */
  get shape(): number {
    const { width, height } = this.cell(0, { along: [0, 1], back: [0, 1] });
    return this.wide ? height / width : width / height;
  }

  cell(side: number, { along, back }: Plot): Box {
    const { width, height } = this.brush;
    const [length, span] = this.wide ? [height - 2 * MARGIN - 12, width] : [width - 2 * MARGIN, height - 12];
    const depth = (span - this.gap) / 2 - MARGIN - (side && this.city ? cityDepth(this.wide) : 0);
    const left = MARGIN + length * (side ? 1 - along[1] : along[0]);
    const first = this.wide === !side;
    const near = span / 2 + (first ? -this.gap / 2 - depth * back[1] : this.gap / 2 + depth * back[0]);
    const [broad, deep] = [length * (along[1] - along[0]), depth * (back[1] - back[0])];
    return this.wide
      ? { x: near, y: left, width: deep, height: broad }
      : { x: left, y: near, width: broad, height: deep };
  }

  /** So many pixels towards the enemy. */
  forward(side: Side, pixels: number): Point {
    const step = side.index ? -pixels : pixels;
    return this.wide ? { x: step, y: 0 } : { x: 0, y: -step };
  }

  /** One scale serves all: the finest at which each plot's marks can be made out. */
  drawUp(formations: Formation[]): Ranks[] {
    const cells = formations.map((formation) => ({ formation, cell: this.cell(formation.side.index, formation.plot) }));
    const fit = (cell: Box, figures: number) => markSize(roomIn(cell), Math.max(1, Math.ceil(figures / this.worth)));
    const smallest = () => least(cells.map(({ formation, cell }) => fit(cell, formation.formed)));
    const largest = greatest(formations.map(({ formed }) => formed));
    for (let step = 0; smallest() < SMALLEST_MARK && this.worth < largest; step++)
      this.worth *= step % 3 === 1 ? 2.5 : 2;
    const limit = Math.min(LARGEST_MARK, 1.35 * smallest());
    return cells.map(({ formation, cell }) => this.rank(formation, cell, Math.min(limit, fit(cell, formation.formed))));
  }

  /** It stands at the front of its cell, in a line that is longer than it is deep if there is room. */
  private rank(formation: Formation, cell: Box, size: number): Ranks {
    const room = roomIn(cell);
    const marks = Math.ceil(formation.formed / this.worth);
    const holds = (length: number) => Math.max(1, Math.floor(length / size + 1e-6));
    const [broad, deep] = this.wide ? [room.height, room.width] : [room.width, room.height];
    const files = clamp(
      Math.ceil(Math.sqrt(2.5 * marks)),
      Math.ceil(marks / holds(deep)),
      Math.min(marks, holds(broad)),
    );
    const [front, depth] = [files * size, Math.ceil(marks / Math.max(1, files)) * size];
    const [width, height] = this.wide ? [depth, front] : [front, depth];
    const ahead = this.forward(formation.side, 1);
    const x = room.x + ((room.width - width) * (1 + ahead.x)) / 2;
    const y = room.y + ((room.height - height) * (1 + ahead.y)) / 2;
    return { formation, cell, box: { x, y, width, height }, size, marks, files };
  }

  drawGround(night = false) {
    if (night) drawStars(this.brush);
    else drawMeadow(this.brush, this.wide);
    if (this.city) drawCity(this.brush, this.wide);
    if (this.worth === 1) return;
    const corner = { x: MARGIN, y: this.brush.height - MARGIN };
    this.brush.text(`Each mark is ${brief(this.worth)} figures`, corner, "--ink", {
      size: 12,
      align: "left",
      edged: true,
    });
  }

  private placeOf({ formation, box, size, files }: Ranks, mark: number): Point {
    const ahead = this.forward(formation.side, 1);
    const [file, rank] = [(mark % files) + 0.5, Math.floor(mark / files) + 0.5];
    const sway = (seed: number) => (noise(mark, seed) - 0.5) * size * 0.14;
    const back = (start: number, length: number, way: number) => start + (way > 0 ? length - rank * size : rank * size);
    return this.wide
      ? { x: back(box.x, box.width, ahead.x) + sway(1), y: box.y + file * size + sway(2) }
      : { x: box.x + file * size + sway(1), y: back(box.y, box.height, ahead.y) + sway(2) };
  }

  /** The fallen lie where they stood, and the living are moved by `shift`. */
  drawFigures(ranks: Ranks, shift: Point, time: number) {
    const { formation, size, marks, files } = ranks;
    const { side, formed, before, after, gone = 0 } = formation;
    const retreat = this.forward(side, -0.3 * this.gap * gone);
    // The front ranks fall first, but raggedly.
    const exposure = (mark: number) => Math.floor(mark / files) + 2.5 * noise(mark, 3);
    const order = Array.from({ length: marks }, (_, mark) => mark).sort((a, b) => exposure(b) - exposure(a));
    order.forEach((mark, place) => {
      const full = Math.min(this.worth, formed - place * this.worth);
      const life = (figures: number) => clamp((figures - place * this.worth) / full, 0, 1);
      const mixed = (value: (life: number) => number) =>
        value(life(before)) + (value(life(after)) - value(life(before))) * aftermath(time);
      const upright = mixed(Math.ceil);
      const home = this.placeOf(ranks, mark);
      const at = between(home, { x: home.x + shift.x + retreat.x, y: home.y + shift.y + retreat.y }, upright);
      this.brush.icon(formation.iconAt((mark + 0.5) / marks), at, size, upright > 0.5 ? side.token : "--faint", {
        opacity: mixed((left) => (left ? (0.5 + 0.5 * left) * (1 - 0.55 * gone) : 0.3)),
        mirrored: side.index > 0 !== gone > 0.2,
        edged: upright > 0.5,
        turn: -1.45 * (1 - upright),
      });
    });
  }

  drawLabel({ formation, cell, box }: Ranks, time: number) {
    if (!hasLabel(cell)) return;
    const { side, title, sign } = formation;
    const figures = Math.round(formation.before + (formation.after - formation.before) * aftermath(time));
    const [size, count] = [cell.width < 110 ? 11 : 14, ` ${brief(figures)}`];
    const counted = this.brush.measure(count, size);
    const width = Math.min(this.brush.measure(title, size) + counted, cell.width - 4);
    const x = clamp(centreOf(box).x - width / 2, cell.x + 2, cell.x + cell.width - width - 2);
    const y = box.y - LABEL / 2;
    const named = this.brush.text(title, { x, y }, side.token, {
      size,
      align: "left",
      most: width - counted + 1,
      edged: true,
    });
    this.brush.text(count, { x: x + named, y }, "--ink", { size, align: "left", edged: true });
    if (!sign) return;
    const at = { x: centreOf(box).x, y: box.y + Math.max(box.height - 4, box.height / 2 + 22) };
    this.brush.tag(`\u2003 ${sign.word}`, at, side.token, { size: 11 });
    this.brush.icon(sign.icon, { x: at.x - this.brush.measure(sign.word, 11) / 2 - 2, y: at.y }, 12, "--card");
  }
}
