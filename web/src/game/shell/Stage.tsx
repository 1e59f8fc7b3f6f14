/** The place where the open screen is drawn. */
import type { ComponentType } from "preact";
import { useContext, useEffect, useErrorBoundary, useRef, useState } from "preact/hooks";
import { Empty, Title, Waiting } from "../controls/parts";
import { Lobby } from "../entry/Lobby";
import type { Screen, ScreenProps } from "./screens";
import { RealmContext, useSession } from "./session";

const loaded = new Map<Screen, ComponentType<ScreenProps>>();

function Trouble({ title, children }: { title: string; children: string }) {
  return (
    <>
      <Title title={title} />
      <Empty icon="hazard-sign">{children}</Empty>
      <p class="row">
        <a class="button" href="./">
          Go home
        </a>
        <button type="button" onClick={() => location.reload()}>
          Load the page again
        </button>
      </p>
    </>
  );
}

function Loaded({ screen, words }: { screen: Screen; words: string[] }) {
  const [fault] = useErrorBoundary((error) => reportError(error));
  const [, setOutcome] = useState<unknown>();
  const [missing, setMissing] = useState(false);
  useEffect(() => {
    const keep = (component: ComponentType<ScreenProps>) => setOutcome(loaded.set(screen, component));
    screen.load().then(keep, () => setMissing(true));
  }, [screen]);
  const Component = loaded.get(screen);
  if (fault) return <Trouble title="This screen has failed">Your realm is safe on the server.</Trouble>;
  if (missing) return <Trouble title="This screen did not come">The server is away, or has been upgraded.</Trouble>;
  return Component ? <Component words={words} /> : <Waiting />;
}

export function Stage({ screen, words }: { screen?: Screen; words: string[] }) {
  const { me, world } = useSession();
  const realm = useContext(RealmContext);
  const main = useRef<HTMLElement>(null);
  // As after following a link to a new page, the keyboard and a screen reader start from its top.
  useEffect(() => {
    if (!main.current?.contains(document.activeElement)) main.current?.focus();
  }, []);

  function contents() {
    if (!screen) return <Trouble title="No such place">Nothing is at this address.</Trouble>;
    if (screen.needs === "host" && me.role !== "host")
      return <Trouble title="For the host">Only this server’s host may come here.</Trouble>;
    if (screen.needs !== "realm" || realm) return <Loaded screen={screen} words={words} />;
    if (!world) return <Trouble title="No world here">This server runs the guild wars of another game.</Trouble>;
    return world.joined && world.status ? <Waiting /> : <Lobby world={world} />;
  }

  return (
    <main ref={main} class={screen?.fills && realm ? "stage fills" : "stage"} tabIndex={-1}>
      {contents()}
    </main>
  );
}
