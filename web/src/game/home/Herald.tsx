/** Announces each new season, and the player's own news as it comes. */
import { useEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../../look/icons";
import { capital } from "../../look/words";
import { useEvents } from "../api/events";
import { seasonIcon } from "../shell/Hud";
import { useAddress } from "../shell/router";
import { useRealm } from "../shell/session";
import { toast } from "../shell/toasts";
import { isOwn, lookOf } from "./news";
import "./home.css";

const LASTS_MS = 1600;

export function Herald() {
  const { status, home } = useRealm();
  const [screen = "home"] = useAddress();
  const opened = useRef(status.turn);
  const [passed, setPassed] = useState(status.turn);

  useEvents((event) => {
    if (event.event !== "news" || screen === "home" || screen === "board") return;
    if (isOwn(event.news, home)) toast(lookOf(event.news));
  });
  useEffect(() => {
    const timer = setTimeout(() => setPassed(status.turn), LASTS_MS);
    return () => clearTimeout(timer);
  }, [status.turn]);

  const isFresh = status.turn !== passed && status.turn !== opened.current && screen !== "board";
  return (
    <div class="herald" role="status">
      {isFresh && (
        <p key={status.turn}>
          <Icon name={seasonIcon(status.season)} /> {capital(status.season)}, year {status.year}
        </p>
      )}
    </div>
  );
}
