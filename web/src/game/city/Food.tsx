/** A city's food: the coming seasons, what decides its growth, and who works for it. */
import { Icon } from "../../look/icons";
import { Card } from "../../look/layout";
import { greatest } from "../../look/lists";
import { amount, brief, capital, counted } from "../../look/words";
import type { Views } from "../api/realm";
import { typeIcon } from "../army/types";
import { plain, Sources, Stat } from "../controls/Figure";
import { Empty, Medal } from "../controls/parts";
import { Tip } from "../controls/Tip";
import { seasonIcon } from "../shell/Hud";
import { linkTo } from "../shell/router";
import { labelOf, useRealm } from "../shell/session";
import { JobPick } from "../unit/JobPick";

function Seasons({ city }: { city: Views["city"] }) {
  const most = greatest([1, ...city.seasons.map(({ food }) => food)]);
  return (
    <ul class="seasons">
      {city.seasons.map(({ turn, season, harvest, eaten, food }) => {
        const sources = [
          { label: "harvest", amount: harvest },
          { label: "eaten", amount: -eaten },
        ];
        const title = `${capital(season)}, turn ${turn}`;
        return (
          <li key={turn}>
            <Tip tip={<Sources title={title} total={`${amount(food, 0)} left`} sources={sources} />}>
              <span class="unseen">{title}: </span>
              <span class={food > 0 ? undefined : "bad"}>{food > 0 ? brief(Math.round(food)) : "None"}</span>
              <span class={harvest < eaten ? "bar lean" : "bar"} style={{ height: `${(6 * food) / most}rem` }} />
              <Icon name={seasonIcon(season)} />
            </Tip>
          </li>
        );
      })}
    </ul>
  );
}

const WORK: Record<string, string> = { hunt: "food", harvest: "food", build: "production", repair: "production" };

function Workers({ city }: { city: Views["city"] }) {
  const { rules } = useRealm();
  return (
    <Card title="Workers" note="A job is a standing order.">
      {!city.workers.length && (
        <Empty icon="miner">Recruit workers or hunters to hunt, harvest, build and repair.</Empty>
      )}
      <ul class="lines offers">
        {city.workers.map(({ unit, type, figures, job, yield: gives }) => (
          <li key={unit}>
            <Medal icon={typeIcon(rules, type)} />
            <p class="words">
              <a href={linkTo("unit", unit)}>
                {labelOf(rules.types, type)} × {amount(figures)}
              </a>
              <small class={gives ? "good" : "bad"}>
                {gives ? `+${amount(gives, 0)} ${WORK[job] ?? ""} a turn` : "Yields nothing"}
              </small>
            </p>
            <JobPick unit={unit} />
          </li>
        ))}
      </ul>
    </Card>
  );
}

export function Food({ city }: { city: Views["city"] }) {
  const growth =
    "A city grows by the lower of its food and its housing, as a percent of what it needs. Above 100% it grows, and below that it shrinks.";
  const verdict =
    typeof city.famine_in === "number"
      ? `As things stand, famine comes in ${counted(city.famine_in, "turn")}.`
      : "No famine is in sight.";
  return (
    <>
      <Card
        title="The granary"
        note={`${verdict} Each bar is the food left after a season; a striped one eats into it.`}
      >
        <Seasons city={city} />
        <div class="stats">
          <Stat icon="sickle" title="Harvest" of={city.harvest} />
          <Stat icon="three-friends" title="Eaten" of={city.eaten} />
          <Stat icon="wheat" title="Food index" of={plain(city.food_index)} note={growth}>
            {amount(city.food_index, 0)}%
          </Stat>
          <Stat icon="house" title="Housing" of={city.housing} note={growth}>
            {amount(city.housing.value)} <small>{amount(city.urban_index, 0)}%</small>
          </Stat>
        </div>
      </Card>
      <Workers city={city} />
    </>
  );
}
