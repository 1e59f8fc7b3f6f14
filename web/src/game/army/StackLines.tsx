/** Stacks and units, a line each. */
import type { ComponentChildren } from "preact";
import { amount, capital, named } from "../../look/words";
import { Meter } from "../controls/Figure";
import { Medal } from "../controls/parts";
import { linkTo } from "../shell/router";
import { useRealm } from "../shell/session";
import { errand, makeup, type StackMarker, stackIcon, typeIcon, type UnitMarker, unitTitle } from "./types";

export function StackLines({ stacks }: { stacks: StackMarker[] }) {
  const { rules } = useRealm();
  return (
    <ul class="lines">
      {stacks.map((stack) => (
        <li key={stack.stack}>
          <Medal icon={stackIcon(rules, stack)} colour="var(--side-blue)" />
          <p class="words">
            <a href={stack.relation === "own" ? linkTo("map", "stack", stack.stack) : linkTo("map", ...stack.at)}>
              {named(stack.name)}
            </a>
            <small>
              {errand(stack)} · {makeup(stack)}
            </small>
          </p>
        </li>
      ))}
    </ul>
  );
}

interface UnitLinesProps {
  stack: StackMarker;
  /** What stands at the end of a unit's line. */
  beside?(unit: UnitMarker): ComponentChildren;
}

export function UnitLines({ stack, beside }: UnitLinesProps) {
  const { rules } = useRealm();
  return (
    <ul class="lines">
      {stack.units.map((unit) => {
        const { health, morale, job } = unit;
        const facts = [
          `Level ${unit.level}`,
          unit.threat > 0 && `${unit.threat_word}, threat ${amount(unit.threat, 0)}`,
          job && job !== "idle" && `job: ${job}`,
          typeof health === "number" && health < 100 && `${amount(health, 0)}% health`,
          typeof morale === "number" && morale < 100 && `${amount(morale, 0)}% morale`,
        ];
        const title = unitTitle(unit);
        return (
          <li key={unit.unit}>
            <Medal
              icon={typeIcon(rules, unit.type)}
              colour={stack.relation === "foreign" ? "var(--side-red)" : undefined}
            />
            <p class="words">
              {stack.relation === "own" ? <a href={linkTo("unit", unit.unit)}>{title}</a> : <b>{title}</b>}
              <small>{capital(facts.filter(Boolean).join(" · "))}</small>
              {typeof health === "number" && health < 100 && (
                <Meter label="Health" value={health} most={100} colour="var(--health)" />
              )}
            </p>
            {beside?.(unit)}
          </li>
        );
      })}
    </ul>
  );
}
