/** The way to each screen: a rail on a desktop, and a bar along the foot of a phone. */
import { useContext, useEffect, useState } from "preact/hooks";
import { Icon } from "../../look/icons";
import { entry } from "../../look/lists";
import { linkTo } from "./router";
import { SCREENS } from "./screens";
import { RealmContext, useSession } from "./session";

export function Nav({ current }: { current: string }) {
  const { me, world } = useSession();
  const [open, setOpen] = useState(false);
  useEffect(() => setOpen(false), [current]);
  const isPlaying = world?.joined && world.status;
  const shown = Object.entries(SCREENS).filter(([name, { needs }]) => {
    if (needs === "realm") return isPlaying || (world && name === "home");
    return needs !== "host" || me.role === "host";
  });
  const home = useContext(RealmContext)?.home;
  const idle = { city: home?.cities.some((city) => city.idle), research: home && !home.studying };
  const links = (main: boolean) =>
    shown.map(
      ([name, { nav }]) =>
        nav &&
        Boolean(nav.main || !isPlaying) === main && (
          <a key={name} href={linkTo(name)} aria-current={name === current && "page"}>
            <Icon name={nav.icon} />
            {nav.title}
            {entry(idle, name) && <span class="pip" role="img" aria-label="(idle)" />}
          </a>
        ),
    );
  return (
    <nav class="nav" aria-label="Screens">
      {links(true)}
      {isPlaying && (
        <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
          <Icon name="hamburger-menu" />
          More
        </button>
      )}
      <div class={open ? "rest open" : "rest"}>{links(false)}</div>
    </nav>
  );
}
