/** What the host has done, which every player may read. */
import { Card, useFirst } from "../../look/layout";
import { entry } from "../../look/lists";
import { named, spaced } from "../../look/words";
import { useAsk } from "../api/useAsk";
import { localTime } from "../controls/time";

type Details = Record<string, unknown>;

const DEEDS: Record<string, (details: Details) => string> = {
  claim_host: () => "became a host",
  start_world: () => "started the world",
  open_lobby: () => "ended the world",
  set_paused: ({ paused }) => (paused ? "paused the world" : "let the world go on"),
  end_turn: ({ turn }) => `forced turn ${turn}`,
  add_bots: ({ bots }) => `added ${bots === 1 ? "a bot" : `${bots} bots`}`,
  set_ban: ({ name, banned }) => (banned ? `banned ${name}` : `let ${name} back`),
  create_reset: ({ name }) => `made a link to reset the password of ${name}`,
  set_registration: ({ registration }) => (registration === "open" ? "opened registration" : "required invitations"),
  create_key: ({ name }) => `made the key ${name}`,
  remove_key: ({ name }) => `revoked the key ${name}`,
  correct: ({ match, reason }) => `corrected match ${match}: ${reason}`,
  set_owner: ({ territory, reason }) => `set the owner of ${spaced(String(territory))}: ${reason}`,
};

export function Records() {
  const [records, more] = useFirst(useAsk("GET /records", {}).data?.records ?? [], 8);
  if (!records.length) return null;
  return (
    <Card title="The host’s record" note="Every player can read this.">
      <ul class="lines">
        {records.map(({ id, time, by, action, details }) => (
          <li key={id}>
            <span class="words">
              <span>
                <b>{named(by)}</b> {named(entry(DEEDS, action)?.(details) ?? spaced(action))}
              </span>
              <small>{localTime(time)}</small>
            </span>
          </li>
        ))}
      </ul>
      {more}
    </Card>
  );
}
