/** The host's hand on the world: its clock, its bots, its books and its end. */
import { useState } from "preact/hooks";
import { Card } from "../../look/layout";
import { counted } from "../../look/words";
import { ask, change, send } from "../api/ask";
import type { Shapes } from "../api/routes";
import { Act } from "../controls/Act";
import { Field, Form } from "../controls/Form";
import { linkTo } from "../shell/router";

function Books() {
  const [audit, setAudit] = useState<Shapes["Audit"]>();
  const kinds = ["people", "figures", "gold"] as const;
  const wrong = kinds.filter((kind) => audit && !audit.books[kind].balanced);
  return (
    <p class="row">
      <Act look="quiet" icon="scales" run={async () => setAudit(await ask("GET /host/books", {}))}>
        Check the books
      </Act>
      <span role="status" class={wrong.length ? "bad" : "good"}>
        {audit &&
          (wrong.length
            ? `These do not add up: ${wrong.join(", ")}.`
            : `On turn ${audit.turn}, all people, figures and gold are accounted for.`)}
      </span>
    </p>
  );
}

export function WorldCard({ world }: { world: Shapes["World"] }) {
  const { number, phase, paused, pace, places, status } = world;
  if (!status)
    return (
      <Card title="The world">
        <p>
          It waits for you to start it, <a href={linkTo("home")}>in the lobby</a>.
        </p>
      </Card>
    );
  const state = phase === "over" ? "over" : paused ? "paused" : `running at the ${pace} pace`;
  const running = { allowed: phase === "running", reason: "this world is over" };
  return (
    <Card
      title="The world"
      note={`It is ${state}, on turn ${status.turn}, with ${counted(status.players, "player")} and ${counted(places, "free place")}.`}
    >
      <div class="row">
        <Act
          action={running}
          look={paused ? "primary" : undefined}
          icon="hourglass"
          run={() => change("PUT /host/pause", { paused: !paused })}
        >
          {paused ? "Resume" : "Pause"}
        </Act>
        <Act action={running} confirm="Ready or not?" run={() => change("POST /host/turn", { turn: status.turn })}>
          Force the turn
        </Act>
        <Act
          look={phase === "over" ? "primary" : undefined}
          confirm="End this world for good?"
          run={() => change("POST /host/lobby", { number })}
        >
          Start a new world
        </Act>
      </div>
      <Form
        inline
        verb="Add bots"
        action={places ? running : { allowed: false, reason: "no place is free" }}
        submit={(text) => send("POST /host/bots", { bots: Number(text("bots")) })}
      >
        <Field name="bots" label="Bots" type="number" min={1} max={places} defaultValue="1" required />
      </Form>
      <Books />
    </Card>
  );
}
