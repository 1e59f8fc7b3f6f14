/** Recruiting: the types on offer, and a slider that shows what a draft would cost every city. */
import { useState } from "preact/hooks";
import { Icon } from "../../look/icons";
import { Card, Table } from "../../look/layout";
import { entry } from "../../look/lists";
import { amount, named } from "../../look/words";
import { useView, type Views } from "../api/realm";
import { typeIcon } from "../army/types";
import { Price, sentence } from "../controls/Act";
import { Meter } from "../controls/Figure";
import { Order } from "../controls/Order";
import { Dialog, Medal } from "../controls/parts";
import { labelOf, useRealm } from "../shell/session";

import { announce } from "./Queue";

type Recruit = Views["city"]["recruits"][number];

const USUAL_FIGURES = 10;

function Change({ pair: [before = 0, after = 0] }: { pair: number[] }) {
  const [from, to] = [amount(before, 0), amount(after, 0)];
  return (
    <>
      {from} {from !== to && <b class="bad">→ {to}</b>}
    </>
  );
}

function Cost({ draft }: { draft: Views["draft"] }) {
  const [before, after] = [amount(draft.before, 1), amount(draft.after, 1)];
  return (
    <>
      {before === after ? (
        <p>The draft stays at {after}%.</p>
      ) : (
        <p>
          The draft goes from {before}% to <b>{after}%</b>, and every city produces that much less.
        </p>
      )}
      <Meter label="Draft" value={draft.after} most={100} colour="var(--below)" />
      <Table
        label="What it costs each city"
        rows={draft.cities}
        columns={[
          { title: "City", cell: ({ name }) => named(name) },
          { title: "Production", number: true, cell: ({ production }) => <Change pair={production} /> },
          { title: "Harvest", number: true, cell: ({ harvest }) => <Change pair={harvest} /> },
          { title: "Taxes", number: true, cell: ({ taxes }) => <Change pair={taxes} /> },
        ]}
      />
    </>
  );
}

function Draft({ city, recruit, close }: { city: number; recruit: Recruit; close(): void }) {
  const { rules } = useRealm();
  const { type, lair, least, most } = recruit;
  const [typed, setTyped] = useState(String(Math.max(least, Math.min(most, USUAL_FIGURES))));
  const figures = Number(typed);
  const isCount = Number.isInteger(figures) && figures > 0;
  const { data, refusal } = useView("draft", isCount && { city, type, lair: lair ?? undefined, figures }, {
    keep: true,
    settle: 60,
  });
  const action = data?.action ?? { allowed: isCount && !refusal, reason: refusal?.message ?? "give a whole number" };
  const input = { min: least, max: Math.max(least, most), value: typed };
  const onInput = (event: { currentTarget: HTMLInputElement }) => setTyped(event.currentTarget.value);
  return (
    <Dialog title={labelOf(rules.types, type)} close={close}>
      <div class="row nowrap">
        <Medal icon={typeIcon(rules, type)} large />
        <p class="words">{entry(rules.types, type)?.description}</p>
      </div>
      {most > least && (
        <div class="draft">
          <input type="range" aria-label="Figures, by slider" {...input} onInput={onInput} />
          <input type="number" aria-label="Figures" {...input} onInput={onInput} />
        </div>
      )}
      <p class="row spread">
        <Price {...action} />
        {data && <small>Wages: {amount(data.wages)} gold a turn</small>}
      </p>
      {data && <Cost draft={data} />}
      <Order
        look="primary"
        action={action}
        gives={lair ? { command: "tame", city, lair, figures } : { command: "recruit", city, type, figures }}
        after={() => {
          announce(typeIcon(rules, type), labelOf(rules.types, type), action);
          close();
        }}
      >
        {lair ? "Tame" : "Recruit"} {isCount && amount(figures)}
      </Order>
    </Dialog>
  );
}

/** For one figure. */
function Facts({ recruit: { type } }: { recruit: Recruit }) {
  const about = entry(useRealm().rules.types, type);
  if (!about) return null;
  return (
    <span class="price">
      <span>
        <Icon name="two-coins" /> {amount(about.cost, 1)} gold{" "}
      </span>
      {about.threat > 0 && (
        <span>
          <Icon name="crossed-swords" /> threat {amount(about.threat, 0)}
        </span>
      )}
    </span>
  );
}

export function Muster({ city }: { city: Views["city"] }) {
  const { rules, home } = useRealm();
  const [chosen, setChosen] = useState<string>();
  const keyOf = ({ type, lair }: Recruit) => `${type} ${lair}`;
  const recruit = city.recruits.find((each) => keyOf(each) === chosen);
  const offer = (each: Recruit) => (
    <li key={keyOf(each)}>
      <button
        type="button"
        aria-disabled={!each.action.allowed}
        onClick={() => each.action.allowed && setChosen(keyOf(each))}
      >
        <Medal icon={typeIcon(rules, each.type)} colour={each.action.allowed ? undefined : "var(--faint)"} />
        <span class="words">
          <b>{labelOf(rules.types, each.type)}</b>
          <small>
            {each.action.allowed ? entry(rules.types, each.type)?.description : sentence(each.action.reason ?? "")}
          </small>
          <Facts recruit={each} />
        </span>
      </button>
    </li>
  );
  const barred = city.recruits.filter(({ action }) => !action.allowed);
  return (
    <Card
      title="Muster"
      note={`${amount(home.manpower.free)} of your people can still be called up. Prices and threats are for one figure.`}
    >
      <ul class="recruits">{city.recruits.filter(({ action }) => action.allowed).map(offer)}</ul>
      {barred.length > 0 && (
        <details open={barred.length === city.recruits.length}>
          <summary>{barred.length} that you cannot raise now</summary>
          <ul class="recruits">{barred.map(offer)}</ul>
        </details>
      )}
      {recruit && <Draft city={city.city} recruit={recruit} close={() => setChosen(undefined)} />}
    </Card>
  );
}
