/** The requests and replies of `battle` and `odds`. Later releases may add keys, and each mode has some of its own. */

/** A scenario or a pack: an object, or YAML or JSON text. */
export type Document = object | string;

export type Mode = "clash" | "assault" | "orders" | "skirmish";

export interface Options {
  /** The text of the files that the document names, by path. */
  files?: Record<string, string>;
}

export interface RunOptions extends Options {
  /** Any unsigned 64-bit number; 0 by default. */
  seed?: number | bigint | string;
  /** The most strikes that the run may take. */
  work_budget?: number | bigint;
}

export interface BattleOptions extends RunOptions {
  /** Fights that trial, from 0, of the forecast with the same seed. */
  trial?: number | bigint;
  events?: boolean;
  replay?: boolean;
}

export interface OddsOptions extends RunOptions {
  trials?: number;
  method?: "auto" | "sampled" | "exact";
  outcomes?: boolean;
}

interface Unit {
  id: string;
  side: string;
  type: string;
  /** Its figures before the battle. */
  start: number;
}

interface Run {
  mode: Mode;
  name?: string;
  seed: string;
  /** Rises when a release changes what a seed gives. */
  dice: number;
  [key: string]: unknown;
}

export interface BattleEvent {
  event: string;
  round: number;
  actor: string | null;
  target: string | null;
  losses: number;
  [detail: string]: unknown;
}

export interface Battle extends Run {
  /** Two machines that agree on it agree on the battle. */
  hash: string;
  /** A side, or "draw". */
  winner: string;
  rounds: number;
  /** `figures` counts the living, routed ones too. */
  units: (Unit & { figures: number; routed: boolean })[];
  /** For each round, every unit's figures by id. */
  by_round: Record<string, number>[];
  events?: BattleEvent[];
  replay?: object;
}

/** A chance from 0 to 1, and the ends of its 95% interval. */
export interface Chance {
  p: number;
  low: number;
  high: number;
}

export interface Spread {
  mean: number;
  sd: number;
  least: number;
  most: number;
}

export interface Odds extends Run {
  method: "sampled" | "exact";
  trials: number;
  /** True if fewer trials ran than were asked for. */
  cancelled?: boolean;
  /** By side, and for "draw". */
  wins: Record<string, Chance>;
  rounds: Spread;
  /** Each with the spread of its living figures. */
  units: (Unit & Spread)[];
}

/** One thing that was wrong with a call. */
export interface Diagnostic {
  /** `bad_input`, `over_budget`, `over_limit`, `cancelled` or `out_of_memory`. */
  status: string;
  message: string;
  /** "" if the request held the document. */
  file: string;
  /** Such as `sides.attacker.units[2].type`. */
  path: string;
  /** From 1; 0 if unknown, as in an object. */
  line: number;
  column: number;
  /** The rule that a refused command breaks. */
  rule?: string;
}
