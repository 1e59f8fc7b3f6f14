/** All that stands on the map at one time, arranged so that a frame costs no more for what is out of view. */
import { type Brush, eased, offstage, shapeAt } from "../canvas/brush";
import { Sheet } from "../canvas/sheet";
import type { Size, View, Window } from "../canvas/view";
import type { Space } from "../engine/battle";
import type { Markers, Owned } from "../engine/realm";
import { clamp, grouped } from "../look/lists";
import type { Livery } from "../look/sides";
import { detailFor } from "./ground";
import {
  cityPiece,
  lairPiece,
  type Mark,
  markPiece,
  type Piece,
  stackPiece,
  type Types,
  territoryPiece,
} from "./pieces";

/** On tiles of fewer pixels, pieces are dots. */
const LEAST_FOR_PIECES = 9;

/** Pieces are filed by blocks of so many tiles a side. */
const BLOCK = 16;

/** A piece and its name may reach so many tiles from its own. */
const REACH = 4;

/** The most marks that are shown from afar. */
const MOST_MARKS = 60;

const blockOf = (x: number, y: number) => `${Math.floor(x / BLOCK)} ${Math.floor(y / BLOCK)}`;

export interface Props {
  markers: Markers;
  marks?: Mark[];
  types?: Types;
  liveryOf(marker: Owned): Livery;
}

/** From the lowest to the highest. A stack glides from where it was in the markers `before`. */
function piecesOf({ markers, types, liveryOf }: Props, before?: Markers): Piece[] {
  const { cities, stacks, lairs } = markers;
  const crowds = new Map([...cities, ...lairs].map(({ at }) => [String(at), 1]));
  const origins = new Map(before?.stacks.map(({ stack, at }) => [stack, at]));
  return [
    ...lairs.map(lairPiece),
    ...cities.map((city) => cityPiece(city, liveryOf(city))),
    ...stacks.map((stack) => {
      const place = crowds.get(String(stack.at)) ?? 0;
      crowds.set(String(stack.at), place + 1);
      const from = stack.stack === undefined ? undefined : origins.get(stack.stack);
      return { ...stackPiece(stack, liveryOf(stack), types, place), from };
    }),
  ];
}

export class Scene {
  private readonly pieces: Piece[];
  private readonly blocks: Map<string, number[]>;
  /** They are few, and are drawn in full at any zoom. */
  private readonly landmarks: Piece[];
  private readonly sight: Markers["sight"];
  /** The claims and the fog, at a few pixels a tile. */
  readonly veil: HTMLCanvasElement;
  private readonly dots: Sheet;

  constructor(
    private readonly brush: Brush,
    size: Size,
    props: Props,
    before?: Markers,
  ) {
    const { markers, marks = [] } = props;
    const territories = markers.territories.map(territoryPiece);
    this.sight = markers.sight;
    this.landmarks = [...territories, ...marks.slice(0, MOST_MARKS).map(markPiece)];
    this.pieces = [...piecesOf(props, before), ...territories, ...marks.map(markPiece)];
    this.blocks = grouped([...this.pieces.keys()], (number) => blockOf(...(this.pieces[number]?.at ?? [0, 0])));
    this.veil = this.paintVeil(size);
    this.dots = new Sheet((pen, window, pixels) => this.paintDots(pen, window, pixels));
  }

  /** In the order in which they are drawn. */
  private near({ left, top, right, bottom }: Window, reach: number): Piece[] {
    const numbers: number[] = [];
    for (let y = top - reach; y < bottom + reach + BLOCK; y += BLOCK)
      for (let x = left - reach; x < right + reach + BLOCK; x += BLOCK)
        for (const number of this.blocks.get(blockOf(x, y)) ?? []) numbers.push(number);
    return numbers
      .sort((a, b) => a - b)
      .flatMap((number) => this.pieces[number] ?? [])
      .filter(({ at: [x, y] }) => x >= left - reach && x < right + reach && y >= top - reach && y < bottom + reach);
  }

  private paintVeil([columns, rows]: Size): HTMLCanvasElement {
    const pixels = clamp(Math.floor(1024 / Math.max(columns, rows)), 1, 8);
    const pen = offstage(columns * pixels, rows * pixels);
    pen.scale(pixels, pixels);
    if (this.sight) {
      Object.assign(pen, { fillStyle: this.brush.colourOf("--fog"), globalAlpha: 0.34 });
      pen.fillRect(0, 0, columns, rows);
      Object.assign(pen, { globalCompositeOperation: "destination-out", globalAlpha: 1 });
      for (const [x, y, radius] of this.sight) {
        pen.beginPath();
        pen.roundRect(x - radius - 0.1, y - radius - 0.1, 2 * radius + 1.2, 2 * radius + 1.2, 0.8);
        pen.fill();
      }
    }
    Object.assign(pen, { globalCompositeOperation: "destination-over", globalAlpha: this.sight ? 0.12 : 0.4 });
    // The claims of one colour are one shape, so that they do not darken where they overlap.
    for (const [colour, pieces] of grouped(this.pieces, ({ claim }) => claim?.colour)) {
      if (!colour) continue;
      pen.fillStyle = this.brush.colourOf(colour);
      pen.beginPath();
      for (const { at, claim } of pieces) {
        pen.moveTo(at[0] + 0.5, at[1] + 0.5);
        pen.arc(at[0] + 0.5, at[1] + 0.5, claim?.radius ?? 0, 0, 2 * Math.PI);
      }
      pen.fill();
    }
    return pen.canvas;
  }

  private paintDots(pen: CanvasRenderingContext2D, window: Window, pixels: number) {
    const scale = Math.min(1.3 * this.brush.density, 0.3 + pixels / 6);
    Object.assign(pen, { strokeStyle: this.brush.colourOf("--card"), lineWidth: 2 * scale });
    for (const { at, dot } of this.near(window, REACH)) {
      if (!dot) continue;
      const centre = { x: (at[0] + 0.5 - window.left) * pixels, y: (at[1] + 0.5 - window.top) * pixels };
      const shape = shapeAt(dot.shape, centre, dot.radius * scale);
      pen.fillStyle = this.brush.colourOf(dot.token);
      pen.stroke(shape);
      pen.fill(shape);
    }
  }

  describe([x, y]: Space): string[] {
    const seen = this.sight?.some(
      ([column, row, radius]) => Math.max(Math.abs(x - column), Math.abs(y - row)) <= radius,
    );
    const pieces = this.near({ left: x, top: y, right: x + 1, bottom: y + 1 }, 0);
    return [...pieces.map((piece) => piece.describe()), ...(seen === false ? ["Out of sight"] : [])];
  }

  /** `time` runs from 0 to 1 as the stacks glide to their places. */
  draw(view: View, time: number) {
    const { brush, tile } = view;
    const far = tile < LEAST_FOR_PIECES;
    if (far) this.dots.draw(view, detailFor(view));
    const share = eased(time);
    const placed = (far ? this.landmarks : this.near(view.window, REACH)).map((piece) => {
      const [[x, y], [left, top]] = [piece.at, piece.from ?? piece.at];
      return { piece, centre: view.centre([left + (x - left) * share, top + (y - top) * share]) };
    });
    for (const { piece, centre } of placed) piece.draw(brush, centre, tile);
    for (const { piece, centre } of placed) piece.label?.(brush, centre, tile);
  }
}
