/** The tactics that a player keeps by name. */
import { Card } from "../../look/layout";
import { named } from "../../look/words";
import { command } from "../api/realm";
import { Field, Form } from "../controls/Form";
import { Order } from "../controls/Order";
import { useRealm } from "../shell/session";
import type { Weights } from "./missions";

export function Saved({ tactic, load }: { tactic: Weights; load(tactic: Weights): void }) {
  const { tactics } = useRealm().home;
  return (
    <Card title="Your book of tactics" note="Keep one here, to give to any army or city later.">
      <Form
        inline
        clears
        verb="Keep"
        submit={(text) => command({ command: "save_tactic", name: text("name"), tactic })}
      >
        <Field name="name" label="A name for this tactic" required autocomplete="off" />
      </Form>
      <ul class="lines">
        {tactics.map(({ name, tactic: saved }) => (
          <li key={name}>
            <b class="words">{named(name)}</b>
            <button type="button" onClick={() => load(saved as Weights)}>
              Try <span class="unseen">{named(name)}</span>
            </button>
            <Order look="quiet" label={`Forget ${name}`} confirm="Forget it?" gives={{ command: "save_tactic", name }}>
              Forget
            </Order>
          </li>
        ))}
      </ul>
    </Card>
  );
}
