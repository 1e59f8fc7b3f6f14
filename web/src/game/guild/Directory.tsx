/** Every guild, and for a player who has none the way into each. */
import { Card, useFirst } from "../../look/layout";
import { ranked } from "../../look/lists";
import { amount, counted, named } from "../../look/words";
import { Banner } from "../../world/Banner";
import { Order } from "../controls/Order";
import { Empty } from "../controls/parts";
import { linkTo } from "../shell/router";
import type { Guild, Wars } from "../wars/view";

export function aboutGuild({ members, territories, rating }: Guild): string {
  const held = territories.length === 1 ? "1 territory" : `${territories.length} territories`;
  return `${counted(members.length, "member")} · ${held} · rating ${amount(rating)}`;
}

export function Joining({ wars: { you }, guild: { id, name, open } }: { wars: Wars; guild: Guild }) {
  const [isInvited, hasApplied] = [you.invitations.includes(id), you.applications.includes(id)];
  const verb = isInvited ? "Accept" : open ? "Join" : "Apply";
  if (you.guild) return null;
  return (
    <span class="row">
      {!hasApplied && (
        <Order
          look={isInvited ? "primary" : undefined}
          label={`${verb}: ${name}`}
          gives={{ command: "apply", guild: id }}
        >
          {verb}
        </Order>
      )}
      {(isInvited || hasApplied) && (
        <Order look="quiet" gives={{ command: "decline", guild: id }}>
          {isInvited ? "Decline" : "Stop applying"}
        </Order>
      )}
    </span>
  );
}

export function Directory({ wars }: { wars: Wars }) {
  const isInvited = ({ id }: Guild) => wars.you.invitations.includes(id);
  const [guilds, more] = useFirst(
    ranked(wars.guilds, (guild) => (isInvited(guild) ? Number.MAX_VALUE : guild.rating)),
    8,
  );
  return (
    <Card title="The guilds">
      {!guilds.length && <Empty icon="knight-banner">There is none yet. Yours would be the first.</Empty>}
      <ul class="lines">
        {guilds.map((guild) => (
          <li key={guild.id}>
            <Banner arms={guild} size={44} />
            <span class="words">
              <a href={linkTo("guild", guild.id)}>{named(guild.name)}</a>
              <small>{aboutGuild(guild)}</small>
              {isInvited(guild) && <small class="good">It invites you.</small>}
            </span>
            <Joining wars={wars} guild={guild} />
          </li>
        ))}
      </ul>
      {more}
    </Card>
  );
}
