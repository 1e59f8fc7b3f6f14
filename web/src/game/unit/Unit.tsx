/** A unit's sheet: #/unit/7. */
import { Icon } from "../../look/icons";
import { Card } from "../../look/layout";
import { amount, capital, counted, named, spaced } from "../../look/words";
import { useView, type Views } from "../api/realm";
import { typeIcon } from "../army/types";
import { Await, Medal, Title } from "../controls/parts";
import { Rename } from "../controls/Rename";
import { linkTo } from "../shell/router";
import type { ScreenProps } from "../shell/screens";
import { labelOf, useRealm } from "../shell/session";
import { Gear } from "./Gear";
import { Magic } from "./Magic";
import { Orders } from "./Orders";
import { Stats } from "./Stats";
import { type Deed, type Sheet, traitIcon } from "./sheet";
import "./unit.css";

function Traits({ sheet }: { sheet: Sheet }) {
  const { rules } = useRealm();
  const { race, role, mission, formation, tags, abilities } = sheet;
  const facts = [race?.label, role, `mission: ${mission}`, formation, ...tags, ...abilities];
  return (
    <Card title="Traits">
      <ul class="facts">{[...new Set(facts)].map((fact) => fact && <li key={fact}>{capital(spaced(fact))}</li>)}</ul>
      <ul class="lines">
        {sheet.traits.map(({ name, description, subclass }) => (
          <li key={name}>
            <Medal icon={traitIcon(name)} />
            <p class="words">
              <span>
                <b>{labelOf(rules.traits, name)}</b> {subclass && <small>subclass</small>}
              </span>
              <small>{description}</small>
            </p>
          </li>
        ))}
      </ul>
    </Card>
  );
}

function deedWords({ event, text = "", outcome = "fought", losses, earned, level }: Deed): string {
  if (event === "raised") return `Raised at ${named(text)}.`;
  if (event === "level") return `Reached level ${level}${text && `, ${named(text)}`}.`;
  if (event === "note") return named(text);
  const toll = [losses && `${amount(losses)} fell`, earned && `${amount(earned, 0)} experience`].filter(Boolean);
  return `${named(text) || "A battle"}: ${[outcome, ...toll].join(", ")}.`;
}

function History({ sheet }: { sheet: Sheet }) {
  const deeds = [...(sheet.state.chronicle ?? [])].reverse();
  if (!deeds.length && !sheet.type.lore) return null;
  return (
    <Card title="History" note={sheet.type.lore}>
      <ul>
        {deeds.map((deed) => (
          <li key={deed}>
            {deed.turn && <small>Turn {deed.turn} · </small>}
            {deedWords(deed)}
          </li>
        ))}
      </ul>
    </Card>
  );
}

function Page({ view }: { view: Views["unit"] }) {
  const { rules } = useRealm();
  const sheet = view.sheet as Sheet;
  const type = labelOf(rules.types, sheet.type.name);
  const facts = [sheet.name && type, counted(sheet.figures, "figure"), `level ${sheet.level}`, sheet.rank];
  return (
    <>
      <div class="portrait">
        <Medal icon={typeIcon(rules, sheet.type.name)} large />
        <div class="words">
          <Title title={sheet.name ? named(sheet.name) : type} about={facts.filter(Boolean).join(" · ")}>
            <a class="button quiet" href={linkTo("map", "stack", view.stack)}>
              <Icon name="treasure-map" /> On the map
            </a>
            <Rename of={{ unit: view.unit }} name={sheet.name ?? type} />
          </Title>
          <p>{sheet.type.description}</p>
        </div>
      </div>
      <div class="wide-narrow">
        <div>
          <Stats sheet={sheet} />
          <Magic view={view} sheet={sheet} />
          <Traits sheet={sheet} />
        </div>
        <div>
          <Gear view={view} sheet={sheet} />
          <Orders view={view} sheet={sheet} />
          <History sheet={sheet} />
        </div>
      </div>
    </>
  );
}

export function Unit({ words: [number] }: ScreenProps) {
  return <Await asked={useView("unit", { unit: Number(number) })}>{(view) => <Page view={view} />}</Await>;
}
