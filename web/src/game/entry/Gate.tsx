/** The way in: a new account, a log-in, or a link from the host. */
import { useState } from "preact/hooks";
import { noise } from "../../canvas/brush";
import type { Ground } from "../../land/grounds";
import { Credits } from "../../look/layout";
import { named } from "../../look/words";
import { change } from "../api/ask";
import type { Shapes } from "../api/routes";
import { Act } from "../controls/Act";
import { Field, Form, Pick } from "../controls/Form";
import { useTitle } from "../controls/parts";
import { Vista } from "../controls/Vista";
import { type Code, goInstead } from "../shell/router";
import "./entry.css";

/** A river valley between hills. */
function valley(x: number, y: number): Ground {
  const fromRiver = Math.abs(y - 0.45 * x - 1.6 * Math.sin(x / 2.5) - 1);
  const height = fromRiver + 1.8 * noise(x, y);
  if (fromRiver < 0.8) return { soil: "water" };
  if (height < 3) return { soil: noise(y, x) < 0.13 ? "town" : noise(y, x) < 0.36 ? "crops" : "grass" };
  if (height < 7) return { soil: Math.sin(x / 1.7) + Math.cos(y / 1.3) > -0.2 ? "forest" : "grass" };
  return { soil: height < 8.5 ? "hill" : "mountain" };
}

type Way = "register" | "log in" | "reset";

const WAYS = {
  register: { tab: "I am new", verb: "Raise your banner" },
  "log in": { tab: "I have an account", verb: "Log in" },
  reset: { tab: "I lost my password", verb: "Set the password" },
};

function waysFor(code: Code | undefined): Way[] {
  if (code?.kind === "reset") return ["reset"];
  return code?.kind === "host" ? ["register", "log in", "reset"] : ["register", "log in"];
}

async function enter(way: Way, code: Code | undefined, name: string, password: string) {
  if (way === "register") await change("POST /accounts", { name, password, code: code?.code });
  else if (way === "reset") await change("POST /resets", { name: name || undefined, password, code: code?.code ?? "" });
  else {
    await change("POST /sessions", { name, password });
    if (code?.kind === "host") await change("POST /me/host", { code: code.code });
  }
  if (code) goInstead();
}

function Entry({ server, code }: { server: Shapes["Server"]; code?: Code }) {
  const isOpen = Boolean(code) || server.registration === "open";
  const ways = waysFor(code).filter((way) => server.has_host || way !== "reset");
  const [way, setWay] = useState<Way>(code?.kind === "reset" ? "reset" : isOpen ? "register" : "log in");
  const closed = { allowed: false, reason: "this server is by invitation; ask its host for a link" };
  const options = ways.map((value) => ({ value, content: WAYS[value].tab }));
  return (
    <>
      {ways.length > 1 && <Pick label="The way in" options={options} chosen={way} choose={setWay} />}
      <Form
        verb={WAYS[way].verb}
        action={way === "register" && !isOpen ? closed : undefined}
        submit={(text) => enter(way, code, text("name"), text("password"))}
      >
        {code?.kind !== "reset" && <Field name="name" label="Name" autocomplete="username" required />}
        <Field
          name="password"
          label={way === "reset" ? "New password" : "Password"}
          type="password"
          autocomplete={way === "log in" ? "current-password" : "new-password"}
          hint={way === "log in" ? undefined : "At least 8 characters."}
          required
        />
      </Form>
    </>
  );
}

const GREETINGS: Record<string, string> = {
  host: "This link makes you the host, who starts the world and invites friends.",
  invitation: "You have been invited.",
  reset: "Choose a new password.",
};

export function Gate({ server, code }: { server: Shapes["Server"]; code?: Code }) {
  useTitle("Welcome");
  const { me } = server;
  const claim = () => code && change("POST /me/host", { code: code.code }).then(() => goInstead());
  return (
    <div class="gate">
      <Vista groundAt={valley} tile={72} />
      <main class="card">
        <h1>{named(server.name)}</h1>
        <p class="motto">Raise a city. Muster an army. Win the land for your guild.</p>
        {code && <p class="notice">{GREETINGS[code.kind]}</p>}
        {me && code?.kind === "host" && (
          <Act look="primary" run={claim}>
            Become the host as {named(me.name)}
          </Act>
        )}
        {me && <a href="#/">Go on as {named(me.name)}</a>}
        <Entry server={server} code={code} />
        <Credits />
      </main>
    </div>
  );
}
