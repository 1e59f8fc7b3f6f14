/** The reply of the `battle` and `replay` calls, as far as the client reads it. */

export type Mode = "clash" | "assault" | "orders" | "skirmish";

/** [column, row], from 0. */
export type Space = [number, number];

export interface Labelled {
  label?: string;
  icon?: string;
}

export interface Tile {
  at: Space;
  type: string | null;
  owner: string | null;
  buildings: number;
  snow?: boolean;
  gas?: boolean;
  cloud?: number;
}

export interface Board {
  size: [columns: number, rows: number];
  fill: string | null;
  tiles: Tile[];
}

export interface Terrain extends Labelled {
  cost: number;
  buildings: number;
  closed: boolean;
  ownable: boolean;
  trenches: boolean;
}

/** How things stand before the first event. */
export interface Opening {
  sides: string[];
  /** In the order of the reply's own. */
  units: { id: string; hp: number; range: number; wounds: number; enchantments: string[]; at?: Space | null }[];
  types: Record<string, Labelled & { tags: string[] }>;
  spells: Record<string, Labelled & { radius: number }>;
  board?: Board;
}

export const GROUPS = [
  "attack",
  "reserve",
  "archers",
  "left_flank",
  "right_flank",
  "left_maneuver",
  "right_maneuver",
] as const;
export type Group = (typeof GROUPS)[number];

type Action =
  "meeting" | "melee" | "rear_attack" | "fight_back" | "volley" | "press" | "friendly_fire" | "flank_strike";
type Cause = "attack" | "focus" | "reaction" | "opportunity" | "lockdown" | "trample" | "shell" | "bombard" | "gas";
type TileChange = "damaged" | "destroyed" | "captured" | "built" | "gassed" | "aired";

interface Details {
  round: unknown;
  wounds: unknown;
  end: { side: string | null };

  superiority: { side: string; resistance: number };
  strikes: { target: string; strikes: number };
  shock: { target: string; cause: "terror" | "losses"; resisted: boolean };
  rout: { target: string };
  rally: { target: string };

  fight: { kind: "field" | "storm" };
  reinforcement: unknown;
  deploy: { side: string; group: Group; figures: number };
  pour: { side: string; action: Action; group: Group; onto: Group; dead: number; left: number };
  merge: { side: string; group: Group; figures: number };
  exhausted: { side: string };
  broken: { side: string; by: Group };
  overrun: { side: string; group: Group; by: Group };
  losses: { target: string };
  outcome: { side: string };

  move: { actor: string; from: Space; to: Space };
  tile: Omit<Tile, "owner"> & { side: string | null; change: TileChange };
  order: { actor: string; order: string; at: Space | null };
  dropped: { actor: string; order: string; reason: string };
  blocked: { actor: string };
  fire: { cause: Cause; at: Space; strikes: number; buildings: number };
  collision: { actor: string; target: string; at: Space };
  settled: { target: string };

  turn: { actor: string };
  failed: { actor: string; part: string; reason: string };
  attack: { actor: string; target: string; strikes: number; hits: number; damage: number };
  defend: { actor: string };
  wait: { actor: string };
  cast: { actor: string; spell: string; at: Space };
  resisted: { target: string; spell: string };
  blast: { target: string; spell: string; damage: number };
  healed: { target: string; spell: string; amount: number };
  enchanted: { target: string; spell: string; turns: number };
  waned: { target: string; spell: string; turns: number };
}

export type Kind = keyof Details;

export type BattleEvent<K extends Kind = Kind> = {
  [Each in K]: {
    event: Each;
    round: number;
    actor: string | null;
    target: string | null;
    losses: number;
  } & Details[Each];
}[K];

export const only = <K extends Kind>(events: BattleEvent[], ...kinds: K[]) =>
  events.filter((event) => (kinds as Kind[]).includes(event.event)) as BattleEvent<K>[];

export interface UnitHeading {
  id: string;
  side: string;
  type: string;
  name?: string;
  start: number;
}

export interface Battle {
  mode: Mode;
  name?: string;
  /** A player of a world is told none of these three. */
  seed?: string;
  trial?: number | string;
  hash?: string;
  winner: string;
  rounds: number;
  units: (UnitHeading & { figures: number; routed: boolean })[];
  by_round: Record<string, number>[];
  sacked?: boolean;
  fights?: { kind: "field" | "storm"; winner: string; rounds: number }[];
  terrain?: Record<string, Terrain>;
  verified?: boolean;
  mismatch?: string | null;
  /** Both are left out of a battle with too many events. */
  opening?: Opening;
  events?: BattleEvent[];
}
