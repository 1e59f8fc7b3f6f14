/** The reply of the `explain` call, as far as the client reads it. */

export interface Term {
  unit: string;
  stat: string;
  add?: number;
  percent?: number;
  versus?: string;
  when?: string;
  from: string;
  source?: string;
  mean_without?: number;
}

export interface Steps {
  accuracy: number;
  dodge: number;
  damage_types: { type: string; elemental: boolean; attack: number; defense: number; resist: number; damage: number }[];
  resistance: number;
  peak: number;
  crit_chance: number;
  crit_damage: number;
  block_chance: number;
  block: number;
  strikes: number;
  rapid_fire: number;
  hp: number;
  shield: number;
}

export interface Strike {
  striker: string;
  target: string;
  armed: boolean;
  hit: number;
  low: number;
  high: number;
  mean: number;
  /** It is left out when there are too many amounts. */
  damage?: [amount: number, chance: number][];
  terms: Term[];
  idle: Term[];
  steps: Steps;
}
