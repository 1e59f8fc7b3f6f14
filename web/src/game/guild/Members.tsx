/** A guild's members, those at its door, and what one member can do to or for another. */
import { useState } from "preact/hooks";
import { Card } from "../../look/layout";
import { capital, named } from "../../look/words";
import { command } from "../api/realm";
import { Field, Form, Select } from "../controls/Form";
import { Order } from "../controls/Order";
import { Dialog, Medal } from "../controls/parts";
import { linkTo } from "../shell/router";
import { useNames, usePlayers } from "../wars/names";
import { type Guild, isOfficer, type Wars } from "../wars/view";
import { Gift } from "./Gift";

type Member = Guild["members"][number];

const RANK_ICONS = { leader: "crown", officer: "round-star", member: "round-shield" } as const;

function Dealings({ wars, member: { id: player, rank }, close }: { wars: Wars; member: Member; close(): void }) {
  const name = useNames()(player);
  const pay = (amount: number) => command({ command: "pay", player, amount }).then(close);
  return (
    <Dialog title={name} close={close}>
      <Gift ally={player} done={close} />
      {isOfficer(wars) && (
        <>
          <Form inline verb="Pay" submit={(text) => pay(Number(text("amount")))}>
            <Field name="amount" label="Gold from the bank" type="number" min={1} required />
          </Form>
          <div class="row">
            <Order gives={{ command: "set_rank", player, rank: rank === "member" ? "officer" : "member" }}>
              {rank === "member" ? "Make an officer" : "Make a plain member"}
            </Order>
            <Order confirm="Give up the lead?" gives={{ command: "set_rank", player, rank: "leader" }}>
              Make the leader
            </Order>
            <Order confirm={`Expel ${name}?`} gives={{ command: "expel", player }} after={close}>
              Expel
            </Order>
          </div>
        </>
      )}
    </Dialog>
  );
}

function Door({ wars, guild }: { wars: Wars; guild: Guild }) {
  const nameOf = useNames();
  const [applicants = [], invitees = []] = [guild.applicants, guild.invitees].map((ids) => (ids ?? []).map(String));
  const taken = [...wars.guilds.flatMap(({ members }) => members.map(({ id }) => id)), ...applicants, ...invitees];
  const free = usePlayers().filter(({ player }) => !taken.includes(player));
  const [picked, pick] = useState<string>();
  const guest = (free.find(({ player }) => player === picked) ?? free[0])?.player;
  return (
    <>
      <ul class="lines" aria-label="At the door">
        {[...applicants, ...invitees].map((player) => (
          <li key={player}>
            <span class="words">
              {nameOf(player)} {applicants.includes(player) ? "asks to join" : "is invited"}
            </span>
            {applicants.includes(player) && (
              <Order look="primary" label={`Admit ${nameOf(player)}`} gives={{ command: "admit", player }}>
                Admit
              </Order>
            )}
            <Order look="quiet" gives={{ command: "reject", player }}>
              {applicants.includes(player) ? "Turn down" : "Take back"}
            </Order>
          </li>
        ))}
      </ul>
      {guest && (
        <div class="row">
          <Select
            label="Guest"
            options={free.map(({ player }) => ({ value: player, content: nameOf(player) }))}
            chosen={guest}
            choose={pick}
          />
          <Order gives={{ command: "invite", player: guest }}>Invite</Order>
        </div>
      )}
    </>
  );
}

export function Members({ wars, guild }: { wars: Wars; guild: Guild }) {
  const nameOf = useNames();
  const [opened, open] = useState<string>();
  const isOwn = guild.id === wars.you.guild;
  const member = guild.members.find(({ id }) => id === opened);
  const postOf = (id: string) =>
    wars.territories.find(({ rosters }) => rosters.some(({ players }) => players.some((each) => each.id === id)));
  return (
    <Card
      title="Members"
      note={`${guild.members.length} of at most ${wars.settings.member_cap}. They are allies in the world.`}
    >
      <ul class="lines">
        {guild.members.map(({ id, rank }) => {
          const post = postOf(id);
          return (
            <li key={id}>
              <Medal icon={RANK_ICONS[rank]} />
              <span class="words">
                <b>{nameOf(id)}</b>
                <small>
                  {capital(rank)} ·{" "}
                  {post ? (
                    <>
                      fights at <a href={linkTo("territory", post.id)}>{named(post.label)}</a>
                    </>
                  ) : (
                    "on no roster"
                  )}
                </small>
              </span>
              {isOwn && id !== wars.you.id && (
                <button type="button" onClick={() => open(id)}>
                  {isOfficer(wars) ? "Manage" : "Send a gift"} <span class="unseen">: {nameOf(id)}</span>
                </button>
              )}
            </li>
          );
        })}
      </ul>
      {isOwn && isOfficer(wars) && <Door wars={wars} guild={guild} />}
      {member && <Dealings wars={wars} member={member} close={() => open(undefined)} />}
    </Card>
  );
}
