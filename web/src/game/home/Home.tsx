/** The first screen of a visit: what to do, what has happened, and what is coming. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { IconName } from "../../look/icon-names";
import { Card } from "../../look/layout";
import { amount, listed, named } from "../../look/words";
import { useView, type Views } from "../api/realm";
import { Townscape } from "../city/Townscape";
import { plus } from "../controls/Figure";
import { Order } from "../controls/Order";
import { Medal, Title } from "../controls/parts";
import { Countdown, localTime, Until } from "../controls/time";
import { RacePick } from "../entry/Lobby";
import { GuideCard } from "../guide/Guide";
import { awaited } from "../shell/Hud";
import { linkTo } from "../shell/router";
import { labelOf, useRealm, useSession } from "../shell/session";
import { Chronicle } from "./Chronicle";
import { Concerns } from "./Concerns";
import { Leaders } from "./Ranking";
import "./home.css";

function Line({ icon, more, children }: { icon: IconName; more?: ComponentChildren; children: ComponentChildren }) {
  return (
    <li>
      <Medal icon={icon} />
      <p class="words">
        <span>{children}</span>
        {more && <small>{more}</small>}
      </p>
    </li>
  );
}

function Coming() {
  const realm = useRealm();
  const { world, status, home } = realm;
  const others = awaited(realm).map(({ name }) => named(name));
  const war = world.next_war;
  return (
    <Card title="What is coming">
      <ul class="lines">
        <Line icon="hourglass" more={others.length ? `Not ready: ${listed(others, 6)}.` : "It waits for nobody else."}>
          {world.paused ? "The host has paused the world" : "The turn ends "}
          {!world.paused && (world.turn_ends ? "in " : "when you end it")}
          {world.turn_ends && <Countdown to={world.turn_ends} />}
        </Line>
        {war !== null && (
          <Line icon="knight-banner" more={typeof war === "string" ? localTime(war) : `On turn ${war}.`}>
            <a href={linkTo("wars")}>The territory war</a> starts in <Until moment={war} turn={status.turn} />
          </Line>
        )}
        {Boolean(home.protected_until) && (
          <Line icon="checked-shield" more="Nobody can attack you, unless you attack first.">
            You are protected until the end of turn {home.protected_until}
          </Line>
        )}
        {Boolean(home.sovereign_returns) && (
          <Line icon="crown">Your sovereign returns after turn {home.sovereign_returns}</Line>
        )}
      </ul>
    </Card>
  );
}

function Cities() {
  return (
    <Card title="Cities">
      <ul class="lines">
        {useRealm().home.cities.map(({ city, name, population, surplus, walled }) => (
          <li key={city}>
            <Medal icon={walled ? "castle" : "village"} />
            <p class="words">
              <a href={linkTo("city", city)}>{named(name)}</a>
              <small>
                {amount(population ?? 0)} people · {plus(Math.round(surplus))} food this turn
              </small>
            </p>
          </li>
        ))}
      </ul>
    </Card>
  );
}

function Afresh() {
  const { home, rules } = useRealm();
  const [race, setRace] = useState(home.race ?? undefined);
  return (
    <Card title="Your realm has fallen" note="You can start afresh elsewhere, and will be protected for a while.">
      <RacePick rules={rules} race={race} choose={setRace} />
      <Order look="primary" gives={{ command: "restart", race }}>
        Start afresh
      </Order>
    </Card>
  );
}

function Ending({ leaders }: { leaders: Views["scores"]["players"] }) {
  const [{ status, home }, { me }] = [useRealm(), useSession()];
  const winner = leaders.find(({ player }) => player === status.winner);
  const title =
    winner?.player === home.player ? "You have won" : winner ? `${named(winner.name)} has won` : "It is over";
  return (
    <Card title={title}>
      <div class="next-step">
        <Medal icon="laurels-trophy" large />
        <p class="words">This world has ended. The host can start the next, with the same accounts.</p>
        {me.role === "host" && (
          <a class="button primary" href={linkTo("host")}>
            Start the next
          </a>
        )}
      </div>
    </Card>
  );
}

export function Home() {
  const { home, rules, status } = useRealm();
  const first = home.cities[0];
  const seat = useView("city", first ? { city: first.city } : false).data;
  const players = useView("scores", { count: 100 }).data?.players ?? [];
  const leaders = players.filter(({ player }, at) => at < 5 || player === home.player);
  const holdings = `${amount(home.manpower.people)} people`;
  const isPlaying = !status.over && !home.ruined;
  return (
    <>
      <Townscape city={seat}>
        <Title
          title={named(home.name)}
          about={`${home.race ? `Sovereign of the ${labelOf(rules.races, home.race)} · ` : ""}${holdings}`}
        />
      </Townscape>
      {status.over && <Ending leaders={players} />}
      {!status.over && home.ruined && <Afresh />}
      <div class="wide-narrow">
        <div>
          <GuideCard />
          {isPlaying && <Concerns />}
          <Chronicle />
        </div>
        <div>
          {!status.over && <Coming />}
          {first && <Cities />}
          <Card title="Ranking">
            <Leaders players={leaders} />
            <a href={linkTo("ranking")}>All players and guilds</a>
          </Card>
        </div>
      </div>
    </>
  );
}
