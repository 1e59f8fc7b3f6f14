/** Paints bare ground pixel by pixel. Each pixel blends the four nearest tiles, as seen from a point that noise has
 * pushed aside, so that shores and borders wander though the tiles are square. */
import { noise } from "../canvas/brush";
import type { Window } from "../canvas/view";
import { clamp } from "../look/lists";
import { COLOURS, type Ground, type Rgb } from "./grounds";

export type GroundAt = (column: number, row: number) => Ground;

const PERIOD = 64;
const LATTICE = Float32Array.from({ length: PERIOD * PERIOD }, (_, at) => noise(at % PERIOD, at / PERIOD) - 0.5);

const smooth = (share: number) => share * share * (3 - 2 * share);

/** From −0.5 to 0.5, with a hill or a hollow at about every whole step. */
function rolling(x: number, y: number): number {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const across = smooth(x - left);
  const upper = alongRow(left, top, across);
  return upper + (alongRow(left, top + 1, across) - upper) * smooth(y - top);
}

function alongRow(left: number, row: number, across: number): number {
  const start = (row & (PERIOD - 1)) * PERIOD;
  const first = LATTICE[start + (left & (PERIOD - 1))] ?? 0;
  return first + ((LATTICE[start + ((left + 1) & (PERIOD - 1))] ?? 0) - first) * across;
}

const [RED, GREEN, BLUE, WET, DEEP, CHANNELS] = [0, 1, 2, 3, 4, 5];
const MARGIN = 2;

const BEACH: Rgb = [226, 212, 160];
const SURF: Rgb = [190, 224, 228];
const DEPTHS: Rgb = [72, 136, 178];

/** The channels of each tile in and around a window. Water has its beach's colour, to blend with the land. */
function survey(groundAt: GroundAt, { left, top, right, bottom }: Window): Float32Array {
  const tiles = new Float32Array((right - left + 2 * MARGIN) * (bottom - top + 2 * MARGIN) * CHANNELS);
  const wet = (column: number, row: number) => groundAt(column, row).soil === "water";
  let at = 0;
  for (let row = top - MARGIN; row < bottom + MARGIN; row++) {
    for (let column = left - MARGIN; column < right + MARGIN; column++, at += CHANNELS) {
      const { soil } = groundAt(column, row);
      tiles.set(soil === "water" ? BEACH : COLOURS[soil], at);
      if (soil !== "water") continue;
      tiles[at + WET] = 1;
      tiles[at + DEEP] = Number(
        wet(column - 1, row) && wet(column + 1, row) && wet(column, row - 1) && wet(column, row + 1),
      );
    }
  }
  return tiles;
}

function tint(channels: Float32Array, colour: Rgb, share: number) {
  if (share <= 0) return;
  const kept = 1 - Math.min(1, share);
  for (let at = RED; at <= BLUE; at++) channels[at] = (channels[at] ?? 0) * kept + (colour[at] ?? 0) * (1 - kept);
}

/** The shore lies where a pixel is half wet. */
function flood(channels: Float32Array, pixels: number) {
  const offshore = (channels[WET] ?? 0) - 0.5;
  if (offshore < -0.3) return;
  tint(channels, BEACH, (offshore + 0.3) * 4);
  tint(channels, SURF, offshore * pixels * 0.7 + 0.5);
  tint(channels, COLOURS.water, (offshore - 0.04) * 4);
  tint(channels, DEPTHS, offshore > 0 ? (channels[DEEP] ?? 0) : 0);
}

/** `wander` is how far, in tiles, a border may stray. */
export function paintSoil(groundAt: GroundAt, window: Window, pixels: number, wander: number): ImageData {
  const image = new ImageData((window.right - window.left) * pixels, (window.bottom - window.top) * pixels);
  const { data, width, height } = image;
  const tiles = survey(groundAt, window);
  const stride = (window.right - window.left + 2 * MARGIN) * CHANNELS;
  const channels = new Float32Array(CHANNELS);
  const grain = clamp(pixels / 24, 0, 1) * 0.045;
  for (let at = 0; at < width * height; at++) {
    const x = window.left + ((at % width) + 0.5) / pixels;
    const y = window.top + (Math.floor(at / width) + 0.5) / pixels;
    const fine = rolling(x * 4.3, y * 4.3);
    const column = x - window.left + MARGIN - 0.5 + wander * (1.5 * rolling(x * 1.1, y * 1.1) + 0.4 * fine);
    const row = y - window.top + MARGIN - 0.5 + wander * (1.5 * rolling(y * 1.1 + 17, x * 1.1) - 0.4 * fine);
    const corner = Math.floor(row) * stride + Math.floor(column) * CHANNELS;
    const across = smooth(column % 1);
    const down = smooth(row % 1);
    for (let channel = 0; channel < CHANNELS; channel++) {
      const first = corner + channel;
      const upper = (tiles[first] ?? 0) * (1 - across) + (tiles[first + CHANNELS] ?? 0) * across;
      const lower = (tiles[first + stride] ?? 0) * (1 - across) + (tiles[first + stride + CHANNELS] ?? 0) * across;
      channels[channel] = upper * (1 - down) + lower * down;
    }
    flood(channels, pixels);
    const light = 1 + 0.08 * rolling(x * 0.45 + 5, y * 0.45) + grain * fine;
    const dryness = rolling(x * 0.19 + 31, y * 0.19);
    const lushness = clamp((channels[GREEN] ?? 0) - (channels[RED] ?? 0), 0, 24);
    data[4 * at + RED] = ((channels[RED] ?? 0) + dryness * lushness) * light;
    data[4 * at + GREEN] = (channels[GREEN] ?? 0) * light;
    data[4 * at + BLUE] = (channels[BLUE] ?? 0) * light;
    data[4 * at + 3] = 255;
  }
  return image;
}
