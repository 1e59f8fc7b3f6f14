/** A scenario's armies as a form. */
import type { Labelled } from "../engine/battle";
import { Icon, unitIcon } from "../look/icons";
import { Columns, useFirst } from "../look/layout";
import { entry } from "../look/lists";
import { type Side, SideName, sidesOf } from "../look/sides";
import { capital, counted, listed, named, spaced } from "../look/words";
import { adding, type Draft, type DraftSide, type DraftUnit, type Edit, removing, retyping, setting } from "./draft";

export type Types = Record<string, Labelled & { tags?: string[]; description?: string }>;

interface Props {
  draft: Draft;
  types: Types;
  edit(change: Edit): void;
}

type ArmyProps = Props & { army: DraftSide; side: Side };

const titleOf = (types: Types, type: string) => named(entry(types, type)?.label ?? capital(spaced(type)));

interface CountProps {
  label: string;
  /** Whose it is. */
  of: string;
  value: string;
  least: number;
  set(value: number | undefined): void;
}

function Count({ label, of, value, least, set }: CountProps) {
  return (
    <label class="count">
      {label}
      <input
        type="number"
        aria-label={`${label} of ${of}`}
        min={least}
        placeholder={label === "Level" ? "1" : undefined}
        value={value}
        onInput={({ currentTarget }) => set(currentTarget.value === "" ? undefined : currentTarget.valueAsNumber)}
      />
    </label>
  );
}

function TypeOptions({ types, also }: { types: Types; also?: string }) {
  return [...new Set([...Object.keys(types), ...(also === undefined ? [] : [also])])].map((type) => (
    <option key={type} value={type}>
      {titleOf(types, type)}
    </option>
  ));
}

function UnitRow({ draft, types, edit, army, side, unit }: ArmyProps & { unit: DraftUnit }) {
  const [type, name] = [entry(types, unit.type), named(unit.id)];
  const count = (label: string, value: string, least: number, ...keys: (string | number)[]) => {
    // A space needs both its numbers, so an empty one is 0.
    const set = (to?: number) => edit(setting([...unit.path, ...keys], to ?? (least ? undefined : 0)));
    return <Count label={label} of={name} value={value} least={least} set={set} />;
  };
  return (
    <li class="unit-row">
      <Icon name={unitIcon(unit.type, type?.icon, type?.tags)} colour={side.colour} />
      <label class="type" title={type?.description}>
        <span>
          {name}
          {unit.extras.length > 0 && `, with ${named(listed(unit.extras))}`}
        </span>
        <select
          aria-label={`Type of ${name}`}
          value={unit.type}
          onChange={(event) => edit(retyping(draft, army, unit, event.currentTarget.value))}
        >
          <TypeOptions types={types} also={unit.type} />
        </select>
      </label>
      {count("Figures", unit.figures, 1, "figures")}
      {unit.at ? (
        <>
          {count("Column", unit.at[0], 0, "at", 0)}
          {count("Row", unit.at[1], 0, "at", 1)}
        </>
      ) : (
        count("Level", unit.level, 1, "level")
      )}
      <button type="button" aria-label={`Remove ${name}`} title="Remove" onClick={() => edit(removing(army, unit))}>
        ×
      </button>
    </li>
  );
}

function Army(props: ArmyProps) {
  const { draft, types, edit, army, side } = props;
  const [units, more] = useFirst(army.units, 12);
  const hasCity = army.population !== undefined;
  const place = ["sides", army.name, ...(hasCity ? ["city"] : [])];
  return (
    <div class="stack">
      <SideName side={side} />
      <ul class="stack">
        {units.map((unit) => (
          <UnitRow key={String(unit.path)} {...props} unit={unit} />
        ))}
      </ul>
      {more}
      <div class="toolbar">
        <select
          aria-label={`Add a unit to ${side.title}`}
          value=""
          onChange={(event) => edit(adding(draft, army, event.currentTarget.value))}
        >
          <option value="" disabled>
            Add a unit…
          </option>
          <TypeOptions types={types} />
        </select>
        {army.population !== undefined && (
          <Count
            label="Population"
            of="the city"
            value={army.population}
            least={0}
            set={(people) => edit(setting([...place, "population"], people))}
          />
        )}
        {(hasCity || draft.mode === "clash") && (
          <label class="choice">
            <input
              type="checkbox"
              checked={army.fortified}
              onChange={(event) => edit(setting([...place, "fortified"], event.currentTarget.checked || undefined))}
            />
            Fortified
          </label>
        )}
      </div>
      {army.reinforcements > 0 && <p class="note">The text has {counted(army.reinforcements, "reinforcement")} too.</p>}
    </div>
  );
}

export function Builder(props: Props) {
  const armies = props.draft.sides;
  const sides = sidesOf(armies.slice(0, 8).map(({ name }) => name));
  return (
    <Columns>
      {sides.map((side) => {
        const army = armies[side.index];
        return army && <Army key={side.name} {...props} army={army} side={side} />;
      })}
    </Columns>
  );
}
