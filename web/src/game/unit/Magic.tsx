/** A unit's spells and the enchantments on it, and casting on the map. */
import { useState } from "preact/hooks";
import { spellIcon } from "../../look/icons";
import { Card } from "../../look/layout";
import { ranked } from "../../look/lists";
import { counted, named } from "../../look/words";
import { useView, type Views } from "../api/realm";
import { typeIcon, unitTitle } from "../army/types";
import { Act } from "../controls/Act";
import { Order } from "../controls/Order";
import { Dialog, Empty, Medal } from "../controls/parts";
import { around, distance } from "../map/places";
import { labelOf, useRealm } from "../shell/session";
import type { Sheet } from "./sheet";

/** How far around the caster units are listed. The server says which of them can be reached. */
const LOOKS = 2;

interface CastingProps {
  view: Views["unit"];
  /** With none, it dispels. */
  spell?: string;
  close(): void;
}

function Casting({ view: { unit, at }, spell, close }: CastingProps) {
  const { rules, status } = useRealm();
  const near = useView("map", around(at, LOOKS, status.size)).data?.stacks;
  const targets = ranked(near ?? [], (stack) => -distance(stack.at, at))
    .filter(({ relation }) => !spell || relation !== "foreign")
    .flatMap(({ units, owner_name }) =>
      units.flatMap((target) => (spell ? [spell] : target.enchantments).map((name) => ({ target, owner_name, name }))),
    );
  return (
    <Dialog title={spell ? labelOf(rules.spells, spell) : "Dispel"} close={close}>
      {near && !targets.length && <Empty icon="magic-swirl">No unit near it is enchanted.</Empty>}
      <ul class="lines offers">
        {targets.map(({ target, owner_name, name }) => (
          <li key={`${target.unit} ${name}`}>
            <Medal icon={typeIcon(rules, target.type)} />
            <p class="words">
              <b>{unitTitle(target)}</b>
              <small>{named(owner_name)}</small>
            </p>
            <Order gives={{ command: spell ? "cast" : "dispel", unit, spell: name, target: target.unit }} after={close}>
              {spell ? "Cast" : `Lift ${labelOf(rules.spells, name)}`}
            </Order>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

export function Magic({ view, sheet }: { view: Views["unit"]; sheet: Sheet }) {
  const { rules } = useRealm();
  const [casting, setCasting] = useState<{ spell?: string }>();
  if (!sheet.spells.length && !sheet.enchantments.length) return null;
  return (
    <Card title="Spells and enchantments">
      <ul class="lines offers">
        {sheet.enchantments.map(({ name, icon, description, turns_left }) => (
          <li key={name}>
            <Medal icon={spellIcon(name, icon)} colour="var(--side-green)" />
            <p class="words">
              <b>Under {labelOf(rules.spells, name)}</b>
              <small>
                {description} {turns_left > 0 && `It lasts ${counted(turns_left, "more turn")}.`}
              </small>
            </p>
          </li>
        ))}
        {sheet.spells.map(({ name, icon, description, mana }) => {
          const cast = view.casts.find(({ spell }) => spell === name);
          return (
            <li key={`spell ${name}`}>
              <Medal icon={spellIcon(name, icon)} colour="var(--side-indigo)" />
              <p class="words">
                <span>
                  <b>{labelOf(rules.spells, name)}</b> <small>{mana} mana</small>
                </span>
                <small>{description}</small>
              </p>
              {cast ? (
                <Act
                  action={cast.action}
                  label={`Cast: ${labelOf(rules.spells, name)}`}
                  run={() => setCasting({ spell: name })}
                >
                  Cast
                </Act>
              ) : (
                <small>In battle only</small>
              )}
            </li>
          );
        })}
      </ul>
      {sheet.spells.length > 0 && (
        <button type="button" class="more" onClick={() => setCasting({})}>
          Dispel an enchantment nearby
        </button>
      )}
      {casting && <Casting view={view} spell={casting.spell} close={() => setCasting(undefined)} />}
    </Card>
  );
}
