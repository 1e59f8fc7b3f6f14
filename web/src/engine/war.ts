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
  seed?: number | null;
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

export interface Territory {
  id: string;
  label: string;
  rank: number;
  mode: string;
  owner: string | null;
  owner_before?: string | null;
  tenure: number;
  matches?: Match[];
}

export interface Guild extends Arms {
  id: string;
  rating: number;
  rating_before?: number;
}

/** The reply of the `war` call. */
export interface WarNight {
  name?: string;
  seed?: string;
  guilds: Guild[];
  territories: Territory[];
  /** The rosters that were no entry. */
  dropped: { guild: string; territory: string }[];
}
