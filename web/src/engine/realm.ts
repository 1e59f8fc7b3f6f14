/** The views of `realm_view` that a map is drawn from, as far as it reads them. */
import type { Space } from "./battle";

export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Land {
  /** A symbol for each tile. */
  rows: string[];
  /** From a symbol to its terrain. */
  legend: Record<string, string>;
}

/** `x`, `y`, `columns` and `rows` count regions, and each list runs row by row. */
export interface Climate {
  region_size: number;
  x: number;
  y: number;
  columns: number;
  rows: number;
  temperature: number[];
  rainfall: number[];
  yield: number[];
  outlook: number[];
  drift: number[];
}

export interface Owned {
  at: Space;
  owner?: string | null;
  owner_name?: string;
  relation?: string;
}

export interface CityMarker extends Owned {
  name: string;
  in_sight?: boolean;
  population?: number;
  walled?: boolean;
  protected?: boolean;
  plagued?: boolean;
}

export interface StackMarker extends Owned {
  stack?: number;
  name?: string;
  fortified?: boolean;
  units: { type: string; figures: number }[];
}

export interface LairMarker {
  at: Space;
  kind: string;
  label?: string;
  tier?: number;
  owner?: string | null;
  creature?: string;
}

/** All but the first three are its owner's. */
export interface TerritoryMarker {
  at: Space;
  label: string;
  rank: number;
  name?: string | null;
  symbol?: string | null;
  colours?: readonly string[] | null;
}

export interface Markers {
  /** Squares. With none given, there is no fog. */
  sight?: [x: number, y: number, radius: number][];
  cities: CityMarker[];
  stacks: StackMarker[];
  lairs: LairMarker[];
  territories: TerritoryMarker[];
}
