/** The replies of the balance lab's calls, as far as the client reads them. */
import type { Mode } from "./battle";
import type { Bounds, Change, Odds } from "./odds";

/** A row's type against a column's. */
type Square<Cell> = Cell[][];

export interface Tournament {
  mode: Mode;
  pack: string | null;
  seed: string;
  trials: number;
  budget: number;
  template: { description?: string };
  types: string[];
  labels: string[];
  costs: number[];
}

export interface Matchups extends Tournament {
  study: "matchups";
  score: Square<number>;
  low: Square<number>;
  high: Square<number>;
  average: number[];
  uncountered: string[];
  dominated: { type: string; by: string[] }[];
  equilibrium: number[];
  against?: { score: Square<number | null>; change: Square<number | null>; significant: Square<boolean> };
}

export interface Price {
  type: string;
  label: string;
  cost: number;
  /** Each is null if it lies beyond what was tried. */
  price: number | null;
  low: number | null;
  high: number | null;
  verdict: "fair" | "cheap" | "dear";
  curve: (Bounds & { cost: number; score: number })[];
}

export interface Prices extends Tournament {
  study: "price";
  prices: Price[];
}

export interface Axis {
  path: string;
  values: number[];
}

export interface Point {
  values: Record<string, number>;
  odds: Odds;
  against?: Odds;
  change?: Change;
}

export interface Crossing {
  path: string;
  between: [number, number];
  at: number;
  from: string;
  to: string;
  /** Of the other axes. */
  values: Record<string, number>;
}

export interface Sweep {
  study: "sweep";
  mode: Mode;
  name?: string;
  seed: string;
  sides: string[];
  axes: Axis[];
  points: Point[];
  crossings: Crossing[];
}

export type Verdict = "pass" | "fail" | "unsure";

export interface Expectation extends Bounds {
  path: string;
  least: number | null;
  most: number | null;
  chance: boolean;
  value: number;
  verdict: Verdict;
  /** The trials that would settle it. */
  needs?: number;
}

export interface Tests {
  study: "test";
  ok: boolean;
  passed: number;
  failed: number;
  unsure: number;
  tests: { name: string; mode: Mode; seed: string; trials: number; verdict: Verdict; expectations: Expectation[] }[];
}

export type Study = Matchups | Prices | Sweep | Tests;
