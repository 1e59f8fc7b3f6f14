/** The guilds and matches of territory wars, as far as the client reads them. */

/** How a guild is known by sight. */
export interface Arms {
  name: string;
  symbol?: string | null;
  /** The field and then the symbol, each as #rrggbb. */
  colours?: readonly string[] | null;
}

export interface Entrant {
  name?: string | null;
  guild?: string | null;
  seed?: number;
}

export interface Match {
  match: number;
  round: number;
  state: string;
  /** Null is a bye or, while the match waits, a place that is not yet won. */
  home?: Entrant | null;
  away?: Entrant | null;
  outcome?: string | null;
  /** "home" or "away". */
  winner?: string | null;
}
