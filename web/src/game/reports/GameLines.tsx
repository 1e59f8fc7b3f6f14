/** A list of games on a board: live ones lead to the board, and past ones to their replays. */
import { listed, named } from "../../look/words";
import type { Shapes } from "../api/routes";
import { Medal } from "../controls/parts";
import { localTime } from "../controls/time";
import { linkTo } from "../shell/router";
import { GAME_KINDS, OUTCOMES, outcomeOf } from "./outcomes";

export function GameLines({ games }: { games: Shapes["Game"][] }) {
  return (
    <ul class="lines">
      {games.map((game) => {
        const { id, name, kind, over, seat, seats, began } = game;
        const outcome = over && seat !== null ? OUTCOMES[outcomeOf(game)] : undefined;
        const people = listed(seats.map((each) => named(each.name))) || "Bots";
        return (
          <li key={id}>
            <Medal icon={outcome?.icon ?? "crossed-swords"} colour={outcome?.colour} />
            <span class="words">
              <a href={over ? linkTo("reports", "game", id) : linkTo("board", id)}>{named(name ?? GAME_KINDS[kind])}</a>
              <small>{[GAME_KINDS[kind], people, localTime(began)].join(" · ")}</small>
            </span>
            <b style={{ color: outcome?.colour }}>{over ? outcome?.title : `Turn ${game.step + 1}`}</b>
          </li>
        );
      })}
    </ul>
  );
}
