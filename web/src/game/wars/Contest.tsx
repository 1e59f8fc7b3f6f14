/** A territory's bracket, with a way in to each match that is being played or has been. */
import { named } from "../../look/words";
import { Bracket } from "../../world/Bracket";
import type { Shapes } from "../api/routes";
import { useAsk } from "../api/useAsk";
import { linkTo } from "../shell/router";
import { guildOf, type Territory, type Wars } from "./view";

export function useWarGames(): Shapes["Game"][] {
  const { live = [], past = [] } = useAsk("GET /games", { of: "wars" }).data ?? {};
  return [...live, ...past];
}

export function Contest({ wars, territory, games }: { wars: Wars; territory: Territory; games: Shapes["Game"][] }) {
  function wayIn({ match }: { match: number }) {
    const game = games.find((each) => each.match === match);
    if (!game || !(game.over || game.live)) return null;
    if (game.over) return <a href={linkTo("reports", "game", game.id)}>Replay</a>;
    return <a href={linkTo("board", game.id)}>{game.seat === null ? "Watch" : "Play your match"}</a>;
  }
  return (
    <Bracket
      label={`The bracket of ${named(territory.label)}`}
      matches={territory.matches}
      armsOf={(guild) => guildOf(wars, guild)}
      mine={wars.you.guild}
      action={wayIn}
    />
  );
}
