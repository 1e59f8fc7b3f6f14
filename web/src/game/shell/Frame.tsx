/** All that someone who is logged in sees: the bar, the navigation, and the open screen. */
import { useEffect } from "preact/hooks";
import { entry } from "../../look/lists";
import { named } from "../../look/words";
import { change } from "../api/ask";
import { openEvents } from "../api/events";
import { learnTime } from "../api/link";
import { useView } from "../api/realm";
import type { Shapes } from "../api/routes";
import { useAsk } from "../api/useAsk";
import { Waiting } from "../controls/parts";
import { GuideLine } from "../guide/Guide";
import { Herald } from "../home/Herald";
import { LiveGames, LostLink } from "./Calls";
import { Hud } from "./Hud";
import { Nav } from "./Nav";
import { useAddress } from "./router";
import { Stage } from "./Stage";
import { SCREENS } from "./screens";
import { type Realm, RealmContext, SessionContext } from "./session";
import { Toasts } from "./toasts";

function useRealmOf(world: Shapes["World"] | undefined): Realm | undefined {
  const status = world?.joined && world.status;
  const rules = useAsk("GET /world/rules", Boolean(status) && {}, { version: world?.number ?? 0 }).data;
  const home = useView("home", Boolean(status) && {}).data;
  return status && rules && home ? { world, status, rules, home } : undefined;
}

/** Opening the game takes a player's cities back from the bot that kept them. */
function useReturn(world: Shapes["World"] | undefined, player: string) {
  const isAway = world?.phase === "running" && world.members.some((member) => member.player === player && member.away);
  useEffect(() => {
    if (!isAway) return undefined;
    const come = () => change("PUT /world/membership", {}).catch(() => undefined);
    const stop = new AbortController();
    for (const sign of ["pointerdown", "keydown"]) addEventListener(sign, come, { signal: stop.signal });
    return () => stop.abort();
  }, [isAway]);
}

export function Frame({ server, me }: { server: Shapes["Server"]; me: Shapes["Account"] }) {
  const world = useAsk("GET /world", server.realm && {}).data;
  const realm = useRealmOf(world);
  const [first, ...words] = useAddress();
  const name = first || (server.realm ? "home" : "account");
  const screen = entry(SCREENS, name);
  useEffect(() => openEvents(server.last_event), []);
  useEffect(() => learnTime(server.now), [server.now]);
  useReturn(world, me.player);

  if (server.realm && !world) return <Waiting />;
  return (
    <SessionContext.Provider value={{ server, me, world }}>
      <RealmContext.Provider value={realm}>
        <div class="frame">
          <header class={realm ? "hud playing" : "hud"}>
            <p class="brand">{named(server.name)}</p>
            {realm && <Hud />}
          </header>
          <Nav current={screen?.under ?? name} />
          <div class="calls">
            <LostLink />
            <LiveGames />
            {realm && name !== "home" && name !== "board" && <GuideLine />}
          </div>
          <Stage key={[world?.number, name, screen?.fills || words].join()} screen={screen} words={words} />
          {realm && <Herald />}
          <Toasts />
        </div>
      </RealmContext.Provider>
    </SessionContext.Provider>
  );
}
