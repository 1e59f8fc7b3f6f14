/** The reply of the `odds` call, as far as the client reads it. */
import type { Mode, Space, UnitHeading } from "./battle";

/** The ends of a 95% interval. */
export interface Bounds {
  low: number;
  high: number;
}

export interface Chance extends Bounds {
  p: number;
}

export interface Spread {
  mean: number;
  sd: number;
  least: number;
  most: number;
}

export interface SideOdds extends Spread {
  start: number;
  histogram: { from: number; to: number; p: number }[];
}

export interface Outcome {
  p: number;
  winner: string;
  units: Record<string, { figures: number; at?: Space }>;
  tiles?: { at: Space; owner: string | null; buildings: number }[];
}

export interface Shift extends Bounds {
  by: number;
  significant: boolean;
}

/** What a patch did. */
export interface Change {
  significant: boolean;
  wins: Record<string, Shift>;
  units: (Shift & { id: string })[];
}

export interface Odds {
  mode: Mode;
  name?: string;
  method: "sampled" | "exact";
  trials: number;
  seed: string;
  fallback?: string;
  cancelled?: boolean;
  /** By side, and for "draw". */
  wins: Record<string, Chance>;
  rounds: Spread;
  units: (UnitHeading & Spread)[];
  sides: Record<string, SideOdds>;
  outcomes?: Outcome[];
  against?: Odds;
  change?: Change;
}
