/** Each side's units, with the figures that they have at some moment. */
import { Icon } from "../look/icons";
import { Columns, useFirst } from "../look/layout";
import { type Side, SideName } from "../look/sides";
import { amount } from "../look/words";
import type { Cast } from "./cast";
import type { Standing } from "./script";

function Gauge({ figures, start, side }: { figures: number; start: number; side: Side }) {
  return (
    <>
      <span class="number">
        <b>{amount(figures)}</b> <small>of {amount(start)}</small>
      </span>
      <span class="gauge">
        <span style={{ width: `${(100 * figures) / (start || 1)}%`, background: side.colour }} />
      </span>
    </>
  );
}

export function Strengths({ cast, standing }: { cast: Cast; standing: Standing }) {
  return (
    <ul class="strengths" aria-label="Figures alive">
      {cast.sides.map((side) => (
        <li key={side.name}>
          <SideName side={side} />
          <Gauge figures={standing.strength[side.index] ?? 0} start={cast.startOf(side)} side={side} />
        </li>
      ))}
    </ul>
  );
}

function Muster({ cast, standing, side }: { cast: Cast; standing: Standing; side: Side }) {
  const [units, more] = useFirst(cast.unitsOf(side), 10);
  return (
    <div class="stack">
      <SideName side={side} />
      <ul class="roster" aria-label={`${side.title}’s units`}>
        {units.map((unit) => {
          const figures = standing.figures[unit.index] ?? 0;
          const notes = [unit.kind !== unit.title && unit.kind, standing.fates.get(unit.index)].filter(Boolean);
          return (
            <li key={unit.id}>
              <Icon name={unit.icon} colour={figures ? side.colour : "var(--line)"} />
              <span>
                {unit.title} <small>{notes.join(" · ")}</small>
              </span>
              <Gauge figures={figures} start={unit.start} side={side} />
            </li>
          );
        })}
      </ul>
      {more}
    </div>
  );
}

export function Roster({ cast, standing }: { cast: Cast; standing: Standing }) {
  return (
    <Columns>
      {cast.sides.map((side) => (
        <Muster key={side.name} cast={cast} standing={standing} side={side} />
      ))}
    </Columns>
  );
}
