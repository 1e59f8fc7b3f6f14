/** The two ways to fight in a territory: on a roster for the war, and in its arena. */
import { useState } from "preact/hooks";
import { Icon } from "../../look/icons";
import { Card } from "../../look/layout";
import { ranked } from "../../look/lists";
import { amount, listed, named } from "../../look/words";
import { GuildName } from "../../world/Banner";
import { typeIcon } from "../army/types";
import { Pick, Select } from "../controls/Form";
import { Order } from "../controls/Order";
import { linkTo } from "../shell/router";
import { labelOf, useRealm } from "../shell/session";
import { useNames } from "../wars/names";
import { guildOf, isOfficer, type Territory, territoryOf, type Wars } from "../wars/view";
import { modeOf } from "../wars/words";

interface Props {
  wars: Wars;
  territory: Territory;
  /** None for the territory's own. */
  unit?: number;
}

function Roster({ wars, territory }: Props) {
  const nameOf = useNames();
  const [picked, pick] = useState<string>();
  const own = territory.rosters.find(({ guild }) => guild === wars.you.guild)?.players ?? [];
  const posted = wars.territories.flatMap(({ rosters }) =>
    rosters.flatMap(({ players }) => players.map(({ id }) => id)),
  );
  const free =
    guildOf(wars, wars.you.guild)?.members.filter(({ id }) => id !== wars.you.id && !posted.includes(id)) ?? [];
  const player = (free.find(({ id }) => id === picked) ?? free[0])?.id;
  return (
    <>
      <ul class="lines" aria-label="Signed up">
        {territory.rosters.map(({ guild, players }) => (
          <li key={guild}>
            <GuildName arms={guildOf(wars, guild)} />
            <small class="words">
              {listed(
                players.map(({ id }) => nameOf(id)),
                8,
              )}
            </small>
            <span>
              {players.length} of {wars.settings.team_size}
            </span>
          </li>
        ))}
      </ul>
      {isOfficer(wars) && (
        <div class="row">
          {player && (
            <>
              <Select
                label="Member"
                options={free.map(({ id }) => ({ value: id, content: nameOf(id) }))}
                chosen={player}
                choose={pick}
              />
              <Order gives={{ command: "sign_up", territory: territory.id, player }}>Put on the roster</Order>
            </>
          )}
          {own.map(
            ({ id }) =>
              id !== wars.you.id && (
                <Order key={id} look="quiet" gives={{ command: "withdraw", player: id }}>
                  Take {nameOf(id)} off
                </Order>
              ),
          )}
        </div>
      )}
    </>
  );
}

function SignUp({ wars, territory, unit }: Props) {
  const { guild, territory: post } = wars.you;
  const isHere = post === territory.id;
  return (
    <section class="stack" aria-label="The war">
      <h3>For your guild, in war {wars.night}</h3>
      <p class="note">The last guild standing takes the territory. A player is on one roster only.</p>
      {isHere && (
        <p class="good" role="status">
          <Icon name="check-mark" /> You are on this roster.
        </p>
      )}
      {guild ? (
        <div class="row">
          <Order
            look={isHere ? undefined : "primary"}
            icon="knight-banner"
            gives={{ command: "sign_up", territory: territory.id, unit }}
          >
            {isHere ? "Bring this unit" : "Sign up"}
          </Order>
          {post && (
            <Order look="quiet" gives={{ command: "withdraw" }}>
              Withdraw{!isHere && ` from ${named(territoryOf(wars, post)?.label ?? post)}`}
            </Order>
          )}
        </div>
      ) : (
        <a class="button" href={linkTo("guild")}>
          Find a guild first
        </a>
      )}
      <Roster wars={wars} territory={territory} />
    </section>
  );
}

function Arena({ wars, territory, unit }: Props) {
  const { id, challenges, arena_left: left } = wars.you;
  const people = useRealm().world.members.filter(({ player }) => player !== id);
  const nameOf = useNames();
  const here = challenges.filter((challenge) => challenge.territory === territory.id);
  const [picked, pick] = useState<string>();
  const opponent = picked ?? here.find((challenge) => challenge.opponent === id)?.player ?? "";
  const accepts = here.some(({ player }) => player === opponent);
  const options = [
    { value: "", content: "A bot" },
    ...people.map(({ player }) => ({ value: player, content: nameOf(player) })),
  ];
  return (
    <section class="stack" aria-label="The arena">
      <h3>For gold and experience, now</h3>
      <p class="note">
        {modeOf(territory).about} You have {left} of {wars.settings.arena_limit} matches left.
      </p>
      {people.length > 0 && <Select label="Against" options={options} chosen={opponent} choose={pick} />}
      <div class="row">
        <Order
          look="primary"
          icon="crossed-swords"
          gives={{ command: "arena", territory: territory.id, unit, opponent: opponent || undefined }}
        >
          {accepts ? "Accept the challenge" : opponent ? `Challenge ${nameOf(opponent)}` : "Enter the arena"}
        </Order>
      </div>
      <div role="status">
        {here.map(({ player, opponent }) => (
          <p key={player}>
            {player === id ? `Waiting for ${nameOf(opponent)} to accept.` : `${nameOf(player)} challenges you.`}
          </p>
        ))}
      </div>
    </section>
  );
}

export function Enter({ wars, territory }: Props) {
  const { home, rules } = useRealm();
  const fighters = home.stacks.flatMap(({ units }) => units).filter(({ threat }) => threat > 0);
  const units = [
    ...ranked(fighters, ({ threat, figures }) => threat / figures),
    { unit: 0, type: territory.default_unit ?? "", name: "", level: 0 },
  ];
  const [picked, pick] = useState<number>();
  const chosen = (units.find(({ unit }) => unit === picked) ?? units[0])?.unit;
  const options = units.map(({ unit, type, name, level }) => ({
    value: unit,
    content: (
      <>
        <Icon name={typeIcon(rules, type)} />
        {name ? named(name) : labelOf(rules.types, type)} <small>{unit ? `level ${level}` : "on loan"}</small>
      </>
    ),
  }));
  const note = `You command a copy of one unit, resized to be worth ${amount(territory.match_budget)} gold, so a match costs no soldiers.`;
  return (
    <Card title="Fight here" note={note}>
      <Pick label="Your unit" options={options} chosen={chosen} choose={pick} />
      <div class="columns">
        <Arena wars={wars} territory={territory} unit={chosen || undefined} />
        <SignUp wars={wars} territory={territory} unit={chosen || undefined} />
      </div>
    </Card>
  );
}
