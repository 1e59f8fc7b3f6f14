/** The player's guild or another; or, for one who has none, the choice between joining and founding. */
import { useState } from "preact/hooks";
import { Card, Columns } from "../../look/layout";
import { named } from "../../look/words";
import { Banner } from "../../world/Banner";
import { command } from "../api/realm";
import { Order } from "../controls/Order";
import { Await, Dialog, Empty, Title, useTitle } from "../controls/parts";
import { linkTo } from "../shell/router";
import type { ScreenProps } from "../shell/screens";
import { NextWar } from "../wars/NextWar";
import { Places } from "../wars/Places";
import { guildOf, isOfficer, useWars, type Guild as View, type Wars } from "../wars/view";
import { peaceWords } from "../wars/words";
import { ArmsForm, type Charter, charterNumber } from "./Arms";
import { Bank } from "./Bank";
import { aboutGuild, Directory, Joining } from "./Directory";
import { Members } from "./Members";
import "./guild.css";

function Choosing({ wars }: { wars: Wars }) {
  // An id outlives a change of name, and nobody reads it.
  const found = (charter: Charter) =>
    command({ command: "found", guild: `${wars.you.id}-${wars.event_count}`, ...charter });
  return (
    <>
      <Title
        title="Guilds"
        icon="knight-banner"
        about="Members are allies, share a bank, and own territories together."
      />
      <Columns>
        <Directory wars={wars} />
        <Card title="Found your own">
          <ArmsForm first={charterNumber(wars.guilds.length)} verb="Found the guild" submit={found} />
        </Card>
      </Columns>
    </>
  );
}

function Hall({ wars, guild }: { wars: Wars; guild: View }) {
  const [editing, setEditing] = useState(false);
  const isOwn = guild.id === wars.you.guild;
  const held = wars.territories.filter(({ owner }) => owner === guild.id);
  const edit = (charter: Charter) => command({ command: "edit_guild", ...charter }).then(() => setEditing(false));
  useTitle(named(guild.name));
  return (
    <>
      <header class="title">
        <Banner arms={guild} size={88} />
        <div>
          <h1>{named(guild.name)}</h1>
          <p>{aboutGuild(guild)}</p>
        </div>
        <div class="row">
          <Joining wars={wars} guild={guild} />
          {isOwn && isOfficer(wars) && (
            <button type="button" onClick={() => setEditing(true)}>
              Change the arms
            </button>
          )}
          {isOwn && (
            <Order
              look="quiet"
              confirm={guild.members.length > 1 ? "Leave the guild?" : "Dissolve the guild?"}
              gives={{ command: "leave" }}
            >
              Leave
            </Order>
          )}
        </div>
      </header>
      {isOwn && <NextWar wars={wars} />}
      <div class="wide-narrow">
        <div>
          <Card
            title="Territories"
            note={isOwn && held.length ? `Every member has ${peaceWords(wars.you.peace)}.` : undefined}
          >
            {held.length ? (
              <Places wars={wars} territories={held} />
            ) : (
              <Empty icon="flying-flag">
                It holds none. They are won <a href={linkTo("wars")}>in the wars</a>.
              </Empty>
            )}
          </Card>
          <Members wars={wars} guild={guild} />
        </div>
        <div>
          {isOwn && <Bank wars={wars} guild={guild} />}
          <Directory wars={wars} />
        </div>
      </div>
      {editing && (
        <Dialog title="The guild’s arms" close={() => setEditing(false)}>
          <ArmsForm first={guild} verb="Raise the new banner" submit={edit} />
        </Dialog>
      )}
    </>
  );
}

export function Guild({ words: [id] }: ScreenProps) {
  return (
    <Await asked={useWars()}>
      {(wars) => {
        const guild = guildOf(wars, id) ?? guildOf(wars, wars.you.guild);
        return guild ? <Hall wars={wars} guild={guild} /> : <Choosing wars={wars} />;
      }}
    </Await>
  );
}
