/** The scenario lab, with the server as its engine. */
import { type Engine, Lab } from "../../lab/Lab";
import { ask, Refusal } from "../api/ask";
import type { Keys } from "../api/routes";
import { Title } from "../controls/parts";
import { linkTo } from "../shell/router";

/** The server has the engine's errors under other names. */
function asTheEngines({ problem }: Refusal) {
  const faults = problem.errors ?? [problem];
  return { errors: faults.map(({ detail, field, line, column }) => ({ message: detail, path: field, line, column })) };
}

const engine: Engine = (call, request, signal) => {
  const route = (call === "odds" ? "POST /odds" : `POST /lab/${call}`) as "POST /odds";
  return ask(route, request as Keys<typeof route>, signal).catch((error) => {
    throw error instanceof Refusal ? asTheEngines(error) : error;
  });
};

export function LabScreen() {
  return (
    <>
      <Title title="Lab" icon="scales" about="Try any battle before you fight it. Nothing here touches the world.">
        <a class="button" href={linkTo("board")}>
          Practise on a board
        </a>
      </Title>
      <Lab engine={engine} />
    </>
  );
}
