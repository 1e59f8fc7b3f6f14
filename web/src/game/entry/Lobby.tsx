/** Before a player is in a running world: the choice of a people, who else has come, and the host's start. */
import { useState } from "preact/hooks";
import type { IconName } from "../../look/icon-names";
import { Card } from "../../look/layout";
import { entry } from "../../look/lists";
import { counted, named } from "../../look/words";
import { change } from "../api/ask";
import type { Shapes } from "../api/routes";
import { useAsk } from "../api/useAsk";
import { Act } from "../controls/Act";
import { Field, Form, Pick } from "../controls/Form";
import { Await, Empty, Medal, Title } from "../controls/parts";
import { linkTo } from "../shell/router";
import { labelOf, type Rules, useSession } from "../shell/session";
import "./entry.css";

type World = Shapes["World"];

const EMBLEMS: [IconName, string][] = [
  ["knight-banner", "var(--side-blue)"],
  ["anvil", "var(--side-grey)"],
  ["oak", "var(--side-green)"],
  ["flame", "var(--side-red)"],
];

const playable = (rules: Rules) => Object.entries(rules.races).filter(([, race]) => race.playable);

export function RacePick({ rules, race, choose }: { rules: Rules; race?: string; choose(race: string): void }) {
  const options = playable(rules).map(([value, { description, lore }], at) => {
    const [icon, colour] = EMBLEMS[at % EMBLEMS.length] ?? ["crown"];
    const content = (
      <>
        <Medal icon={icon} colour={colour} large />
        <span class="words">
          <b class="race-name">{labelOf(rules.races, value)}</b>
          <span>{description}</span>
          <small>{lore}</small>
        </span>
      </>
    );
    return { value, content };
  });
  return (
    <div class="races">
      <Pick label="Your people" options={options} chosen={race} choose={choose} tiles />
    </div>
  );
}

const lengthOf = (seconds: number) =>
  seconds >= 3600 ? counted(seconds / 3600, "hour") : counted(seconds / 60, "minute");

function Start({ lobby, join }: { lobby: Shapes["Lobby"]; join(): Promise<unknown> }) {
  const [pace, setPace] = useState<"evening" | "slow">("evening");
  const option = (value: typeof pace, icon: IconName, title: string, text: string) => ({
    value,
    content: (
      <>
        <Medal icon={icon} />
        <span class="words">
          <b>{title}</b>
          <small>{text}</small>
        </span>
      </>
    ),
  });
  const { evening_turn_seconds: short, evening_war_turns: turns, slow_turn_seconds: long } = lobby;
  const options = [
    option("evening", "moon", "An evening", `Turns of up to ${lengthOf(short)}, and a war every ${turns} turns.`),
    option("slow", "hourglass", "Slow", `Turns of up to ${lengthOf(long)}, and wars by the calendar.`),
  ];
  async function start(text: (name: string) => string) {
    await join();
    await change("POST /host/world", { pace, bots: Number(text("bots")) });
  }
  return (
    <Card title="Start the world" note="A turn ends as soon as everyone is ready. Friends can still join later.">
      <Form verb="Start the world" submit={start}>
        <Pick label="Pace" options={options} chosen={pace} choose={setPace} tiles />
        <Field name="bots" label="Bots" type="number" min={0} defaultValue={String(lobby.bots)} required />
      </Form>
    </Card>
  );
}

function Members({ world, rules }: { world: World; rules: Rules }) {
  const { me, server } = useSession();
  return (
    <Card title="Who has come" note={`${counted(world.places, "place")} free.`}>
      {!world.members.length && <Empty icon="three-friends">Nobody has joined yet.</Empty>}
      <ul class="lines">
        {world.members.map(({ player, name, race }) => (
          <li key={player}>
            <b class="words">{named(name)}</b>
            {race && <small>{labelOf(rules.races, race)}</small>}
          </li>
        ))}
      </ul>
      {me.role === "host" && <a href={linkTo("host")}>Invite friends</a>}
      {!server.has_host && (
        <p class="notice">This server has no host yet. Open the link that it printed when it started.</p>
      )}
    </Card>
  );
}

function Choices({ world, rules }: { world: World; rules: Rules }) {
  const { me } = useSession();
  const mine = world.members.find(({ player }) => player === me.player)?.race ?? "";
  const [race, setRace] = useState(entry(rules.races, mine) ? mine : playable(rules)[0]?.[0]);
  const join = () => change("PUT /world/membership", { race });
  const barred =
    world.phase === "over" ? "this world has ended" : !world.joined && !world.places && "this world is full";
  const canStart = world.lobby && me.role === "host";
  return (
    <div class="wide-narrow">
      <div>
        <RacePick rules={rules} race={race} choose={setRace} />
        <div class="row">
          {(!world.joined || race !== mine) && (
            <Act look={canStart ? undefined : "primary"} action={{ allowed: !barred, reason: barred || "" }} run={join}>
              {world.joined ? "Change to" : "Join as"} {race && labelOf(rules.races, race)}
            </Act>
          )}
          {world.joined && (
            <>
              <p role="status">You are in. {!canStart && "The world begins when the host starts it."}</p>
              <Act look="quiet" run={() => change("DELETE /world/membership", {})}>
                Leave
              </Act>
            </>
          )}
        </div>
      </div>
      <div>
        {canStart && world.lobby && <Start lobby={world.lobby} join={join} />}
        <Members world={world} rules={rules} />
      </div>
    </div>
  );
}

export function Lobby({ world }: { world: World }) {
  const rules = useAsk("GET /world/rules", {}, { version: world.number });
  const about = world.status
    ? `The world is in its year ${world.status.year}. A newcomer is protected for a while.`
    : "A new world is about to begin.";
  return (
    <>
      <Title title="Choose your people" about={about} />
      <Await asked={rules}>{(data) => <Choices world={world} rules={data} />}</Await>
    </>
  );
}
