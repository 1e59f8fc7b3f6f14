/** The order that is about to be given: where a stack would go, how long it takes, and how a battle there would end. */
import { useState } from "preact/hooks";
import { counted } from "../../look/words";
import type { Views } from "../api/realm";
import { hasSettlers } from "../army/types";
import { Order } from "../controls/Order";
import { linkTo } from "../shell/router";
import { useRealm } from "../shell/session";
import { Forecast, useForecast } from "./Forecast";
import { type At, isAt, spaceOf } from "./places";

const VERBS: Record<string, string> = {
  clash: "Attack",
  assault: "Assault",
  lair: "Attack",
  reinforcement: "Reinforce",
};

interface MarchProps {
  stack: Views["stack"];
  to: At;
  path: Views["path"];
  /** The lair there, if there is one. */
  lair?: number;
  done(): void;
}

export function March({ stack, to, path, lair, done }: MarchProps) {
  const { home, rules } = useRealm();
  const [alone, setAlone] = useState(false);
  const ending = path.ends_in;
  const isBattle = path.action.allowed && ["clash", "assault", "lair"].includes(ending);
  const allies = home.stacks.filter(
    (each) => ending === "assault" && each.stack !== stack.stack && each.home === stack.home && isAt(each.to, to),
  );
  const together = allies.length && !alone ? allies.map((each) => each.stack) : undefined;
  const forecast = useForecast(isBattle && { stack: stack.stack, to: spaceOf(to), with: together });
  const isWeighed = !isBattle || forecast.data || forecast.refusal;
  const action = isWeighed ? path.action : { allowed: false, reason: "the forecast comes first" };
  const delve = stack.lairs.find((each) => each.lair === lair)?.delve;
  const doorstep = ending === "lair" ? path.steps.at(-2) : undefined;
  const move = (goal: At) => ({ command: "move", stack: stack.stack, to: spaceOf(goal) }) as const;
  return (
    <>
      {path.action.allowed && (
        <small>It would be there {path.turns === 1 ? "this turn" : `in ${counted(path.turns, "turn")}`}.</small>
      )}
      {isBattle && <Forecast asked={forecast} />}
      {allies.length > 0 && (
        <label>
          <input type="checkbox" checked={!alone} onChange={() => setAlone(!alone)} /> Count{" "}
          {counted(allies.length, "other stack")} on the way there, as if all came in one turn
        </label>
      )}
      <div class="row commands">
        {delve && lair !== undefined && (
          <Order
            look="primary"
            action={isWeighed ? delve : action}
            gives={{ command: "delve", stack: stack.stack, lair }}
          >
            Fight by hand
          </Order>
        )}
        <Order
          look={delve ? undefined : isBattle ? "danger" : "primary"}
          icon={isBattle ? "crossed-swords" : "boot-prints"}
          action={action}
          gives={move(to)}
          after={done}
        >
          {delve ? "Let bots fight" : (VERBS[ending] ?? "March")}
        </Order>
        {ending === "arrival" && hasSettlers(rules, stack) && (
          <Order
            look="primary"
            icon="village"
            gives={{ command: "settle", stack: stack.stack, to: spaceOf(to) }}
            after={done}
          >
            Found a city there
          </Order>
        )}
        {doorstep && !delve && (
          <Order gives={move(doorstep)} after={done}>
            March next to it
          </Order>
        )}
        {ending === "assault" && (
          <a class="button" href={linkTo("tactic", "stack", stack.stack, ...to)}>
            Set the tactic
          </a>
        )}
      </div>
      {doorstep && !delve && <small>From next to a lair, you can fight the battle by hand.</small>}
    </>
  );
}
