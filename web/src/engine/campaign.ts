/** The reply of the `campaign` call with its `history`, as far as the client reads it. */
import type { Mode, Space, Terrain } from "./battle";
import type { Climate, Land } from "./realm";
import type { Arms } from "./war";

/** A `player` is a place in the history's `players`. */
export interface Frame {
  turn: number;
  year: number;
  season: string;
  cities: { name: string; at: Space; player: number; population: number }[];
  stacks: { at: Space; player: number; type: string; figures: number; stack?: number }[];
  lairs: { at: Space; kind: string }[];
  players: { guild: string | null; people: number; figures: number; score: number }[];
  /** In the order of the history's `territories`. */
  owners: (string | null)[];
  /** These three are since the last frame. */
  battles: { mode: Mode; at: Space }[];
  famines: Space[];
  news: string[];
  /** It is in the first frame, and in some others. */
  climate?: Climate;
}

export interface History {
  land: Land;
  terrain: Record<string, Partial<Terrain>>;
  players: { player: string; name: string; race: string; bot: string }[];
  guilds: (Arms & { id: string })[];
  territories: { territory: string; label: string; at: Space; rank: number }[];
  frames: Frame[];
}

export interface Campaign {
  name?: string;
  seed: string;
  hash: string;
  turns: number;
  battles: Record<Mode, number>;
  famines: number;
  wars: number;
  winner?: string | null;
  history: History;
}
