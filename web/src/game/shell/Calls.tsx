/** What cannot wait, under the bar on every screen: a lost connection, and a live game that needs the player. */
import { useEffect, useRef } from "preact/hooks";
import { Icon } from "../../look/icons";
import { useCell } from "../api/cell";
import { linkIsLost } from "../api/link";
import { useAsk } from "../api/useAsk";
import { go, linkTo, useAddress } from "./router";

export function LostLink() {
  const lost = useCell(linkIsLost);
  return (
    <div role="status">
      {lost && (
        <p class="call lost">
          <Icon name="unplugged" /> The connection is lost. Your orders are kept, and will be sent once it is back.
        </p>
      )}
    </div>
  );
}

const CALLS = {
  war: "Your guild’s match has begun.",
  arena: "Your arena match is on.",
  lair: "Your army is fighting in a lair.",
};

/** A game that the player has just asked for opens by itself. A war's only calls, as they may be busy. */
export function LiveGames() {
  const live = useAsk("GET /games", {}).data?.live.filter(({ seat, over }) => seat !== null && !over);
  const [screen, open] = useAddress();
  const known = useRef<number[]>();
  useEffect(() => {
    const fresh = live?.find(({ id, kind }) => kind !== "war" && known.current?.includes(id) === false);
    known.current = live?.map(({ id }) => id);
    if (fresh) go("board", fresh.id);
  }, [live?.map(({ id }) => id).join()]);
  return (
    <div role="status">
      {live?.map(
        ({ id, kind }) =>
          kind !== "practice" &&
          !(screen === "board" && open === String(id)) && (
            <p class="call" key={id}>
              <Icon name="crossed-swords" /> {CALLS[kind]} <a href={linkTo("board", id)}>Take the field</a>
            </p>
          ),
      )}
    </div>
  );
}
