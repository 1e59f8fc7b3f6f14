/** Who may come in: invitations, accounts and API keys. */
import { useState } from "preact/hooks";
import { Card, useFirst } from "../../look/layout";
import { counted, named } from "../../look/words";
import { change } from "../api/ask";
import { useAsk } from "../api/useAsk";
import { Act } from "../controls/Act";
import { Field, Form } from "../controls/Form";
import { localTime } from "../controls/time";
import { useSession } from "../shell/session";
import { Secret } from "./Secret";

export function Invitations() {
  const isOpen = useSession().server.registration === "open";
  const invitations = useAsk("GET /host/invitations", {}).data?.invitations ?? [];
  const [link, setLink] = useState<string>();
  const invite = async (uses: number, days: number) =>
    setLink((await change("POST /host/invitations", { uses, days })).link);
  return (
    <Card title="Invitations">
      <p class="row spread">
        {isOpen ? "Anyone who reaches this server may register." : "Only those with an invitation may register."}
        <Act run={() => change("PUT /host/registration", { registration: isOpen ? "invitation" : "open" })}>
          {isOpen ? "Require invitations" : "Open registration"}
        </Act>
      </p>
      <Form inline verb="Make an invitation" submit={(text) => invite(Number(text("uses")), Number(text("days")))}>
        <Field name="uses" label="People" type="number" min={1} defaultValue="1" required />
        <Field name="days" label="Days" type="number" min={1} defaultValue="7" required />
      </Form>
      {link && <Secret label="Send this link" text={link} />}
      <ul class="lines">
        {invitations.map(({ id, uses, expires }) => (
          <li key={id}>
            <span class="words">
              {counted(uses, "use")} left <small>Until {localTime(expires)}</small>
            </span>
            <Act look="quiet" run={() => change("DELETE /host/invitations/{id}", { id })}>
              Withdraw
            </Act>
          </li>
        ))}
      </ul>
    </Card>
  );
}

export function Accounts() {
  const { me } = useSession();
  const [sought, setSought] = useState("");
  const all = useAsk("GET /host/accounts", {}).data?.accounts ?? [];
  const [accounts, more] = useFirst(
    all.filter(({ name }) => name.toLowerCase().includes(sought.toLowerCase())),
    10,
  );
  const [reset, setReset] = useState<{ name: string; link: string }>();
  return (
    <Card title="Accounts">
      {all.length > 10 && (
        <Field
          name="sought"
          label="Find a name"
          type="search"
          onInput={(event) => setSought(event.currentTarget.value)}
        />
      )}
      {reset && <Secret label={`This link sets the password of ${named(reset.name)}`} text={reset.link} />}
      <ul class="lines">
        {accounts.map(({ id, name, role, banned }) => (
          <li key={id}>
            <span class="words">
              <b>{named(name)}</b>
              <small class={banned ? "bad" : undefined}>
                {banned ? "Banned" : role === "host" ? "Host" : "Player"}
              </small>
            </span>
            <Act
              look="quiet"
              label={`Reset the password of ${name}`}
              run={async () => setReset({ name, link: (await change("POST /host/accounts/{id}/reset", { id })).link })}
            >
              Reset the password
            </Act>
            {id !== me.id && (
              <Act
                label={`${banned ? "Let back" : "Ban"} ${name}`}
                confirm={banned ? undefined : "Ban them?"}
                run={() => change("PUT /host/accounts/{id}/ban", { id, banned: !banned })}
              >
                {banned ? "Let back" : "Ban"}
              </Act>
            )}
          </li>
        ))}
      </ul>
      {more}
    </Card>
  );
}

export function ApiKeys() {
  const keys = useAsk("GET /host/keys", {}).data?.keys ?? [];
  const [made, setMade] = useState<{ name: string; key: string }>();
  return (
    <Card title="API keys" note="For a program, such as another game’s backend.">
      <Form
        inline
        clears
        verb="Make a key"
        submit={async (text) => setMade(await change("POST /host/keys", { name: text("name") }))}
      >
        <Field name="name" label="What it is for" required autocomplete="off" />
      </Form>
      {made && <Secret label={`The key for ${named(made.name)}`} text={made.key} />}
      <ul class="lines">
        {keys.map(({ id, name, made }) => (
          <li key={id}>
            <span class="words">
              {named(name)} <small>Made on {localTime(made)}</small>
            </span>
            <Act
              look="quiet"
              label={`Revoke ${name}`}
              confirm="Revoke it?"
              run={() => change("DELETE /host/keys/{id}", { id })}
            >
              Revoke
            </Act>
          </li>
        ))}
      </ul>
    </Card>
  );
}
