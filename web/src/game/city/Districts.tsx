/** What a city has built, and what it can. */
import { Card } from "../../look/layout";
import { entry } from "../../look/lists";
import { amount, counted } from "../../look/words";
import type { Views } from "../api/realm";
import { Price } from "../controls/Act";
import { plus } from "../controls/Figure";
import { Order } from "../controls/Order";
import { Medal } from "../controls/parts";
import { labelOf, useRealm } from "../shell/session";
import { announce } from "./Queue";
import { districtIcon } from "./Townscape";

export function Districts({ city }: { city: Views["city"] }) {
  const { rules } = useRealm();
  const note = `${amount(city.slots.used)} of ${counted(city.slots.most, "plot")} taken. More people make room for more.`;
  return (
    <Card title="Districts" note={note}>
      <ul class="lines offers">
        {city.districts.map(({ district, count, wrecked, build }) => {
          const [label, about] = [labelOf(rules.districts, district), entry(rules.districts, district)];
          const gives = Object.entries(about?.gives ?? {});
          return (
            <li key={district}>
              <Medal icon={districtIcon(district)} />
              <div class="words">
                <p>
                  <b>{label}</b> <small>× {count}</small>{" "}
                  {wrecked > 0 && <span class="chip bad">{wrecked} wrecked</span>}
                </p>
                <small>
                  {about?.description}{" "}
                  <span class="good">{gives.map(([what, number]) => `${plus(number)} ${what}`).join(", ")}</span>
                </small>
                <Price {...build} />
              </div>
              <Order
                icon="hammer-nails"
                label={`Build: ${label}`}
                action={build}
                gives={{ command: "build", city: city.city, district }}
                after={() => announce(districtIcon(district), label, build)}
              >
                Build
              </Order>
            </li>
          );
        })}
      </ul>
    </Card>
  );
}
