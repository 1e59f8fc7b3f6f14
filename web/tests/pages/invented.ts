/** A made-up world of any size, as crowded as a real one late in a game, all of it in one player's sight or near it. */
import { noise } from "../../src/canvas/brush";
import type { Space } from "../../src/engine/battle";
import type { Climate, Land, Markers } from "../../src/engine/realm";
import { SYMBOLS, TINCTURES } from "../../src/world/arms";

const REGION = 7;
const RELATIONS = ["own", "foreign", "foreign", "ally"];
const TYPES = ["spearman", "archer", "lancer", "settler", "hunter"];

const wave = (x: number, y: number) => Math.sin(x / 7 + 2 * Math.sin(y / 9)) * Math.cos(y / 6 + Math.sin(x / 4));

function landOf(side: number): Land {
  const symbolAt = (x: number, y: number) => {
    const height = wave(x, y) + 0.25 * noise(x, y);
    if (height < -0.45) return "~";
    return height > 0.9 ? "^" : height > 0.7 ? "n" : wave(y + 40, 2 * x) + 0.3 * noise(y, x) > 0.55 ? "*" : ".";
  };
  const rows = Array.from({ length: side }, (_, y) => Array.from({ length: side }, (_, x) => symbolAt(x, y)).join(""));
  return { rows, legend: { ".": "grass", "*": "forest", n: "hill", "^": "mountain", "~": "water" } };
}

function climateOf(side: number): Climate {
  const count = Math.ceil(side / REGION);
  const each = (value: (x: number, y: number) => number) =>
    Array.from({ length: count * count }, (_, at) => Math.round(value(at % count, Math.floor(at / count))));
  const harvest = (x: number, y: number) => 80 + 30 * wave(4 * x, 4 * y);
  const fast = (x: number, y: number) => Number(noise(x, y) < 0.2);
  return {
    ...{ region_size: REGION, x: 0, y: 0, columns: count, rows: count },
    temperature: each((_, y) => (30 * y) / count),
    rainfall: each((x, y) => 600 + 300 * wave(3 * y, 3 * x)),
    yield: each(harvest),
    outlook: each((x, y) => harvest(x, y) + (6 + 50 * fast(x, y)) * (noise(y, x) - 0.5)),
    drift: each(fast),
  };
}

function markersOf(side: number): Markers {
  const scatter = (tilesEach: number, seed: number) =>
    Array.from({ length: Math.ceil(side ** 2 / tilesEach) }, (_, number) => {
      const at: Space = [Math.floor(side * noise(number, seed)), Math.floor(side * noise(number, seed + 1))];
      return { at, number, relation: RELATIONS[number % RELATIONS.length], owner_name: `Player ${number}` };
    });
  const colours = Object.values(TINCTURES);
  const cities = scatter(70, 1).map((city) => ({
    ...city,
    name: `City ${city.number}`,
    population: 500 + 20000 * noise(city.number) ** 2,
    walled: city.number % 3 === 0,
  }));
  return {
    sight: cities.filter(({ relation }) => relation !== "foreign").map(({ at }) => [...at, 4]),
    cities,
    stacks: scatter(50, 3).map((stack) => ({
      ...stack,
      units: [{ type: TYPES[stack.number % TYPES.length] ?? "", figures: 20 + (stack.number % 200) }],
    })),
    lairs: scatter(120, 5).map(({ at, number }) => ({ at, kind: "wolf_den", tier: 1 + (number % 3) })),
    territories: scatter(side ** 2 / 20, 7).map(({ at, number }) => ({
      at,
      label: `Territory ${number}`,
      rank: 1 + (number % 3),
      name: number % 4 ? `Guild ${number}` : null,
      symbol: SYMBOLS[number],
      colours: [colours[number % 8] ?? "", colours[number % 2 ? 2 : 8] ?? ""],
    })),
  };
}

export const inventWorld = (side: number) => ({
  land: landOf(side),
  climate: climateOf(side),
  markers: markersOf(side),
});
