/** The player's own account: their password, and the way out. */
import { Card, Columns, Credits } from "../../look/layout";
import { named } from "../../look/words";
import { ask, change } from "../api/ask";
import { Act } from "../controls/Act";
import { Field, Form } from "../controls/Form";
import { Title } from "../controls/parts";
import { Records } from "../host/Records";
import { useSession } from "../shell/session";
import { toast } from "../shell/toasts";

async function changePassword(text: (name: string) => string) {
  await change("PUT /me/password", { old: text("old"), password: text("password") });
  toast({ icon: "key", text: "Your password is changed, and your other sessions are ended." });
}

/** A new page keeps nothing of this player's, and asks nothing more in their name. */
const logOut = () => ask("DELETE /sessions/current", {}).then(() => location.assign("./"));

export function Account() {
  const { me, server } = useSession();
  return (
    <>
      <Title title={named(me.name)} icon="key" about={me.role === "host" ? "The host of this server" : "Your account"}>
        <Act icon="exit-door" run={logOut}>
          Log out
        </Act>
      </Title>
      <Columns>
        <Card title="Password">
          <Form verb="Change the password" submit={changePassword} clears>
            <Field name="old" label="Old password" type="password" autocomplete="current-password" required />
            <Field name="password" label="New password" type="password" autocomplete="new-password" required />
          </Form>
        </Card>
        <Records />
      </Columns>
      <Credits> This is Fray {server.version}.</Credits>
    </>
  );
}
