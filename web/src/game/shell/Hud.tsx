/** The bar above every screen: the treasury, the season, and the button that ends the turn. */
import type { ComponentChildren } from "preact";
import type { IconName } from "../../look/icon-names";
import { Icon } from "../../look/icons";
import { entry } from "../../look/lists";
import { amount, brief, capital, listed, named } from "../../look/words";
import { change } from "../api/ask";
import { Act } from "../controls/Act";
import { plus, Sources } from "../controls/Figure";
import { Tip } from "../controls/Tip";
import { Countdown } from "../controls/time";
import { labelOf, type Realm, useRealm } from "./session";

const SEASONS: Record<string, IconName> = { spring: "sprout", summer: "sun", autumn: "falling-leaf" };

export const seasonIcon = (season: string) => entry(SEASONS, season) ?? "snowflake-1";

/** The other people whom the turn waits for. */
export const awaited = ({ world, home }: Realm) =>
  world.members.filter(({ player, ready, away }) => !ready && !away && player !== home.player);

interface HoldingProps {
  icon: IconName;
  title: string;
  tip: ComponentChildren;
  value: string;
  children: ComponentChildren;
}

function Holding({ icon, title, tip, value, children }: HoldingProps) {
  return (
    <Tip tip={tip} class="holding">
      <Icon name={icon} />
      <span class="unseen">{title} </span>
      <b key={value}>{value}</b> <small>{children}</small>
    </Tip>
  );
}

function Holdings() {
  const { home, rules } = useRealm();
  const { income, research, manpower, studying } = home;
  const draft = [
    { label: "your people", amount: amount(manpower.people) },
    { label: "who can be called up", amount: amount(manpower.manpower) },
    { label: "who have been", amount: amount(manpower.drafted) },
  ];
  const draftNote = `The draft lowers what every city produces by ${amount(manpower.draft, 1)}%.`;
  const study = studying ? `Your scholars study ${labelOf(rules.nodes, studying)}.` : "Nothing is being studied.";
  return (
    <div class="holdings">
      <Holding
        icon="two-coins"
        title="Gold"
        value={brief(Math.floor(home.gold))}
        tip={<Sources title="Gold a turn" total={plus(income.value)} sources={income.sources} />}
      >
        <span class={income.value < 0 ? "bad" : undefined}>{plus(Math.round(income.value))}</span>
      </Holding>
      <Holding
        icon="three-friends"
        title="Free manpower"
        value={brief(manpower.free)}
        tip={<Sources title="Free manpower" total={amount(manpower.free)} sources={draft} note={draftNote} />}
      >
        {amount(manpower.draft, 0)}% drafted
      </Holding>
      <Holding
        icon="open-book"
        title="Research"
        value={plus(Math.round(research.value))}
        tip={<Sources title="Research a turn" total={plus(research.value)} sources={research.sources} note={study} />}
      >
        {studying ? labelOf(rules.nodes, studying) : <span class="bad">idle</span>}
      </Holding>
    </div>
  );
}

function EndTurn() {
  const realm = useRealm();
  const { world, status, home } = realm;
  const ready = world.members.some((member) => member.player === home.player && member.ready);
  const others = awaited(realm).map(({ name }) => named(name));
  const run = () => change("PUT /world/ready", { turn: status.turn, ready: !ready });
  if (!ready)
    return (
      <Act look="primary" icon="hourglass" run={run}>
        End turn
      </Act>
    );
  return (
    <Act icon="check-mark" run={run} label="Ready. Press to go on giving orders">
      <span class="clipped">{others.length ? `Waiting for ${listed(others, 2)}` : "Ready"}</span>
    </Act>
  );
}

export function Hud() {
  const { world, status } = useRealm();
  return (
    <>
      <Holdings />
      <p class={`season ${status.season}`}>
        <Icon name={seasonIcon(status.season)} />
        <b>
          {capital(status.season)}, year {status.year}
        </b>
        <small>
          Turn {status.turn}
          {world.paused && " · paused"}
          {world.turn_ends && " · "}
          {world.turn_ends && <Countdown to={world.turn_ends} />}
        </small>
      </p>
      {world.phase === "running" && <EndTurn key={status.turn} />}
    </>
  );
}
