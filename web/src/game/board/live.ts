/** A game on the server, followed as it goes. Each event is fetched once. */
import { useEffect, useState } from "preact/hooks";
import type { Battle, BattleEvent, Space } from "../../engine/battle";
import { ask, Refusal } from "../api/ask";
import { revision } from "../api/link";
import type { Shapes } from "../api/routes";
import type { Asked } from "../api/useAsk";

export type Game = Shapes["Game"];
export type Piece = Shapes["BoardUnit"] & { at?: Space };

export interface Spell {
  description?: string;
  mana: number;
  range: number;
  radius: number;
}

type Shown =
  "step" | "seats" | "states" | "coming" | "max_turns" | "tiles_owned" | "terrain" | "board" | "carried" | "wounds";

export type Sight = Pick<Shapes["BoardView"], Shown> & { units: Piece[]; spells?: Record<string, Spell> };

export interface Live {
  game: Game;
  /** Null for a game that was given up. */
  view: Sight | null;
  /** It stays the same object, and holds what a replay needs before its first event. */
  battle?: Battle;
  events: BattleEvent[];
}

/** An onlooker is sent no events. */
const POLL_MS = 1500;

function followed(last: Live | undefined, { game, view }: Shapes["GameState"]): Live {
  const [known, fresh] = [last?.events ?? [], (view?.events ?? []) as BattleEvent[]];
  const battle = last?.battle ?? (view ? (view as object as Battle) : undefined);
  return { game, view: view as Sight | null, battle, events: fresh.length ? [...known, ...fresh] : known };
}

export function useLive(id: number): Asked<Live> {
  const [answer, setAnswer] = useState<Asked<Live>>({ stale: false });
  useEffect(() => {
    const stop = new AbortController();
    let [last, busy]: [Live | undefined, boolean] = [undefined, false];
    async function load() {
      if (busy || last?.game.live === false) return;
      busy = true;
      const asked = revision.value;
      try {
        last = followed(last, await ask("GET /games/{id}", { id, since: last?.events.length ?? 0 }, stop.signal));
        setAnswer({ data: last, stale: false });
      } catch (error) {
        if (error instanceof Refusal) setAnswer({ refusal: error, stale: false });
        else if (!stop.signal.aborted) throw error;
      }
      busy = false;
      if (asked !== revision.value && !stop.signal.aborted) load();
    }
    load();
    const unwatch = revision.watch(load);
    const poll = setInterval(() => last?.game.seat === null && load(), POLL_MS);
    return () => {
      clearInterval(poll);
      unwatch();
      stop.abort();
    };
  }, [id]);
  return answer;
}
