/** What every screen may know without asking: who is playing, and in what world. */
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { entry, sure } from "../../look/lists";
import { capital, named, spaced } from "../../look/words";
import type { Views } from "../api/realm";
import type { Shapes } from "../api/routes";

export interface Session {
  server: Shapes["Server"];
  me: Shapes["Account"];
  /** A war service has none. */
  world?: Shapes["World"];
}

export type Rules = Views["rules"];

export interface Realm {
  world: Shapes["World"];
  status: Shapes["WorldStatus"];
  rules: Rules;
  home: Views["home"];
}

export const SessionContext = createContext<Session | undefined>(undefined);
export const RealmContext = createContext<Realm | undefined>(undefined);

export const useSession = () => sure(useContext(SessionContext));

/** For a screen that `needs` the realm. */
export const useRealm = () => sure(useContext(RealmContext));

/** What the pack calls one of its things, as in `labelOf(rules.types, "hunter")`. */
export function labelOf(things: Record<string, { label?: string | null }>, id: string): string {
  return named(entry(things, id)?.label ?? capital(spaced(id)));
}
