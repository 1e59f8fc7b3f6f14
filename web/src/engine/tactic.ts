/** The reply of the `tactic` call, as far as the client reads it. */
import type { Group } from "./battle";

/** For each type, its figures in each group. */
export type Deployment = Record<string, Partial<Record<Group, number>>>;

export interface Armies {
  deployment: Deployment;
  /** Those that fight alone in the field. */
  reinforcements: { id: string; deployment: Deployment }[];
}

export interface Play {
  winner: string;
  sacked: boolean;
  rounds: number;
  killed: number;
  dead: number;
  destroyed: number;
  lost: number;
  margin: number;
  enemy: Armies;
}

export interface Advice extends Armies {
  name?: string;
  side: "attacker" | "defender";
  robust: boolean;
  measure: "cost" | "size";
  assaults: number;
  best: Play;
  written: Play;
  improved: boolean;
  gain: number;
  fewest: { start: number; figures: number; units: { id: string; start: number; figures: number }[] } | null;
}
