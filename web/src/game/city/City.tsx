/** One of the player's cities: #/city/3, or #/city/3/recruit for one of its parts. */
import { useState } from "preact/hooks";
import { Icon } from "../../look/icons";
import { amount, counted, named } from "../../look/words";
import { useView, type Views } from "../api/realm";
import { plus, Stat } from "../controls/Figure";
import { Pick } from "../controls/Form";
import { Await, Empty, Title } from "../controls/parts";
import { Rename } from "../controls/Rename";
import { linkTo } from "../shell/router";
import type { ScreenProps } from "../shell/screens";
import { useRealm } from "../shell/session";
import { Defence } from "./Defence";
import { Districts } from "./Districts";
import { Food } from "./Food";
import { Muster } from "./Muster";
import { Queue } from "./Queue";
import { Townscape } from "./Townscape";
import "./city.css";

const PARTS = [
  { value: "build", content: "Build", Part: Districts },
  { value: "recruit", content: "Recruit", Part: Muster },
  { value: "food", content: "Food", Part: Food },
  { value: "defence", content: "Defence", Part: Defence },
] as const;

function Ledger({ city }: { city: Views["city"] }) {
  const surplus = city.harvest.value - city.eaten.value;
  const food = {
    value: surplus,
    sources: [...city.harvest.sources, ...city.eaten.sources.map((each) => ({ ...each, amount: -each.amount }))],
  };
  return (
    <div class="stats">
      <Stat icon="three-friends" title="People" of={city.growth} signed note="How the city grows this turn.">
        {amount(city.population ?? 0)} <small>{plus(Math.round(city.growth.value))}</small>
      </Stat>
      <Stat icon="wheat" title="Food" of={food} signed note={`The granary holds up to ${amount(city.granary, 0)}.`}>
        {amount(city.food, 0)} <small>{plus(Math.round(surplus))}</small>
      </Stat>
      <Stat
        icon="hammer-nails"
        title="Production"
        of={city.production}
        note="The work that its queue gets in a turn."
      />
      <Stat icon="two-coins" title="Taxes" of={city.taxes} />
      <Stat icon="open-book" title="Research" of={city.research} />
    </div>
  );
}

function Others({ current }: { current: number }) {
  const { cities } = useRealm().home;
  if (cities.length < 2) return null;
  return (
    <nav class="row" aria-label="Your cities">
      {cities.map(({ city, name, idle }) => (
        <a key={city} class="button" href={linkTo("city", city)} aria-current={city === current}>
          {named(name)} {idle && <small>idle</small>}
        </a>
      ))}
    </nav>
  );
}

function Own({ city, first }: { city: Views["city"]; first?: string }) {
  const [chosen, choose] = useState(first);
  const { Part, value } = PARTS.find((part) => part.value === chosen) ?? PARTS[0];
  return (
    <>
      <Others current={city.city} />
      <Townscape city={city}>
        <Title title={named(city.name)}>
          <a class="button quiet" href={linkTo("map", ...city.at)}>
            <Icon name="treasure-map" /> On the map
          </a>
          <Rename of={{ city: city.city }} name={city.name} />
        </Title>
      </Townscape>
      {typeof city.famine_in === "number" && (
        <p class="notice bad">
          <Icon name="hazard-sign" /> Famine comes in {counted(city.famine_in, "turn")}. Build a farm, set workers to
          hunt, or disband soldiers.
        </p>
      )}
      {city.plague > 0 && (
        <p class="notice bad">
          <Icon name="death-skull" /> Plague will rage here for {counted(city.plague, "more turn")}.
        </p>
      )}
      <Ledger city={city} />
      <div class="wide-narrow">
        <div>
          <div class="parts">
            <Pick label="Parts of the city" options={[...PARTS]} chosen={value} choose={choose} />
          </div>
          <Part city={city} />
        </div>
        <div>
          <Queue city={city} />
        </div>
      </div>
    </>
  );
}

export function City({ words: [number, part] }: ScreenProps) {
  const { home } = useRealm();
  const id = number ? Number(number) : home.cities[0]?.city;
  const asked = useView("city", id !== undefined && { city: id });
  if (id === undefined) return <Empty icon="ancient-ruins">You have no city.</Empty>;
  return <Await asked={asked}>{(city) => <Own city={city} first={part} />}</Await>;
}
