/** Tiles, and the windows of the map that are asked for. */
import type { Space } from "../../engine/battle";
import type { Area } from "../../engine/realm";

export type At = readonly number[];

export const spaceOf = ([x = 0, y = 0]: At): Space => [x, y];

export const isAt = (a: At | null | undefined, b: At | null | undefined) => Boolean(a) && String(a) === String(b);

/** As the crow flies, for putting lists in order. */
export function distance(a: At, b: At): number {
  const [[x, y], [toX, toY]] = [spaceOf(a), spaceOf(b)];
  return Math.max(Math.abs(x - toX), Math.abs(y - toY));
}

function within(left: number, top: number, right: number, bottom: number, size: number): Area {
  const [x, y] = [Math.max(0, left), Math.max(0, top)];
  return { x, y, width: Math.min(size, right) - x, height: Math.min(size, bottom) - y };
}

export function around(at: At, reach: number, size: number): Area {
  const [x, y] = spaceOf(at);
  return within(x - reach, y - reach, x + reach + 1, y + reach + 1, size);
}

const BLOCK = 96;

/** Whole blocks, with one to spare each way, so that a little panning asks nothing new and a small map comes whole. */
export function blocksAround({ x, y, width, height }: Area, size: number): Area {
  const edge = (tile: number, spare: number) => (Math.floor(tile / BLOCK) + spare) * BLOCK;
  return within(edge(x, -1), edge(y, -1), edge(x + width, 2), edge(y + height, 2), size);
}
