/** The names of players, whom the wars know by id. */
import { useContext } from "preact/hooks";
import { named } from "../../look/words";
import { useView } from "../api/realm";
import { RealmContext, useSession } from "../shell/session";

/** Every person is named, and in a huge world the leading bots. */
const MOST_BOTS = 500;

export function usePlayers(): { player: string; name: string }[] {
  const { world } = useSession();
  const inRealm = Boolean(useContext(RealmContext));
  const version = `${world?.number} ${world?.status?.players}`;
  const ranked = useView("scores", inRealm && { count: MOST_BOTS }, { version }).data?.players ?? [];
  const people = world?.members ?? [];
  return [...people, ...ranked.filter(({ player }) => !people.some((person) => person.player === player))];
}

export function useNames() {
  const players = usePlayers();
  return (id: string | null | undefined, otherwise = "A bot") =>
    named(players.find(({ player }) => player === id)?.name ?? otherwise);
}
