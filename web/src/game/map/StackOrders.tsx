/** The picked stack's units, and the orders that need no destination. */
import { useState } from "preact/hooks";
import { amount, counted, named } from "../../look/words";
import type { Views } from "../api/realm";
import { UnitLines } from "../army/StackLines";
import { hasSettlers, unitTitle } from "../army/types";
import { Order } from "../controls/Order";
import { Rename } from "../controls/Rename";
import { linkTo } from "../shell/router";
import { useRealm } from "../shell/session";
import { isAt } from "./places";

interface Props {
  stack: Views["stack"];
  pick(stack: number | undefined): void;
}

function Regroup({ stack, units, pick }: Props & { units: number[] }) {
  const { home } = useRealm();
  const neighbours = home.stacks.filter((each) => each.stack !== stack.stack && isAt(each.at, stack.at));
  return (
    <div class="row commands">
      {units.length < stack.units.length && (
        <Order gives={{ command: "regroup", units }} after={({ made }) => pick(made ?? undefined)}>
          Into a new stack
        </Order>
      )}
      {neighbours.map((each) => (
        <Order key={each.stack} gives={{ command: "regroup", units, stack: each.stack }} after={() => pick(each.stack)}>
          Join {named(each.name)}
        </Order>
      ))}
    </div>
  );
}

export function Errands({ stack }: Pick<Props, "stack">) {
  const { home, rules } = useRealm();
  const [id, isHome] = [stack.stack, home.cities.some(({ city, at }) => city === stack.home && isAt(at, stack.at))];
  return (
    <div class="row commands">
      {stack.order !== "hold" && <Order gives={{ command: "hold", stack: id }}>Halt</Order>}
      {!isHome && stack.order !== "return" && <Order gives={{ command: "recall", stack: id }}>Send home</Order>}
      {hasSettlers(rules, stack) && stack.order !== "settle" && (
        <Order look="primary" icon="village" action={stack.settle} gives={{ command: "settle", stack: id }}>
          Found a city here
        </Order>
      )}
      {stack.rehome.allowed && !isHome && (
        <Order action={stack.rehome} gives={{ command: "rehome", stack: id }}>
          Make this its home
        </Order>
      )}
    </div>
  );
}

export function Members({ stack, pick }: Props) {
  const { home } = useRealm();
  const [marked, setMarked] = useState<number[]>([]);
  const units = marked.filter((unit) => stack.units.some((each) => each.unit === unit));
  const canRegroup = stack.units.length > 1 || home.stacks.filter(({ at }) => isAt(at, stack.at)).length > 1;
  const toggle = (unit: number) =>
    setMarked(units.includes(unit) ? units.filter((id) => id !== unit) : [...units, unit]);
  const loot = stack.loot.gold + stack.loot.food > 0 && stack.loot;
  return (
    <section class="sights" aria-label="Its units">
      <h3>
        {counted(stack.units.length, "unit")}, of {stack.limit} that a tile holds
      </h3>
      <UnitLines
        stack={stack}
        beside={(unit) =>
          canRegroup && (
            <input
              type="checkbox"
              aria-label={`Regroup ${unitTitle(unit)}`}
              checked={units.includes(unit.unit)}
              onChange={() => toggle(unit.unit)}
            />
          )
        }
      />
      {units.length > 0 ? (
        <Regroup stack={stack} units={units} pick={pick} />
      ) : (
        canRegroup && <small>Tick units to regroup them.</small>
      )}
      {loot && (
        <p>
          It carries {amount(loot.gold)} gold and {amount(loot.food)} food home.
        </p>
      )}
      <div class="row">
        <a class="button quiet" href={linkTo("tactic", "stack", stack.stack)}>
          Tactic
        </a>
        <Rename of={{ stack: stack.stack }} name={stack.name} />
      </div>
    </section>
  );
}
