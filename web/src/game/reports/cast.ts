/** A battle's cast as a player should read it: by the names of people, guilds and types, and never by an id. */
import { useContext, useMemo } from "preact/hooks";
import type { Battle } from "../../engine/battle";
import { grouped } from "../../look/lists";
import { named } from "../../look/words";
import { type Cast, castOf } from "../../replay/cast";
import type { Shapes } from "../api/routes";
import { useAsk } from "../api/useAsk";
import { RealmContext } from "../shell/session";
import { useNames } from "../wars/names";

interface Naming {
  /** The reader's side. */
  own?: string;
  /** By unit, whose it is. */
  players?: (string | undefined)[];
  /** By side. */
  titles?: Record<string, string | undefined>;
}

export function namedCast(battle: Battle, { own, players, titles }: Naming): Cast {
  const cast = castOf(battle, own);
  for (const side of cast.sides) side.title = titles?.[side.name] ?? side.title;
  for (const unit of cast.units) {
    const [player, { name }] = [players?.[unit.index], battle.units[unit.index] ?? {}];
    const isShared = cast.units.some((other) => other.side !== unit.side && other.kind === unit.kind);
    const whose = !isShared || unit.side.name === own ? undefined : own ? "Enemy" : unit.side.title;
    const owner = player ? `${player}’s` : whose;
    unit.title = name && !player ? named(name) : owner ? `${owner} ${unit.kind.toLowerCase()}` : unit.kind;
  }
  for (const alike of grouped(cast.units, (unit) => unit.title).values())
    if (alike.length > 1) for (const [at, unit] of alike.entries()) unit.title += ` ${at + 1}`;
  return cast;
}

/** In a match, a unit's id is its player's, and a side is a guild or one player. */
export function useGameCast(battle: Battle, game: Shapes["Game"]): Cast {
  const nameOf = useNames();
  const inWar = Boolean(useContext(RealmContext)) && game.kind === "war";
  const guilds = useAsk("GET /wars", inWar && { parts: "guilds" }, { version: game.id }).data?.guilds;
  const players = game.territory ? battle.units.map(({ id }) => nameOf(id, "Bot")) : undefined;
  const titleOf = (side: string) => {
    const first = battle.units.findIndex((unit) => unit.side === side);
    const guild = guilds?.find(({ members }) => members.some(({ id }) => id === battle.units[first]?.id));
    return guild ? named(guild.name) : players?.[first];
  };
  const naming = {
    own: game.seats.find(({ seat }) => seat === game.seat)?.side,
    players,
    titles: { home: titleOf("home"), away: titleOf("away") },
  };
  return useMemo(() => namedCast(battle, naming), [battle, JSON.stringify(naming)]);
}
