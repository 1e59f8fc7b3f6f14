/** What needs the player this turn, the most pressing first. */
import type { IconName } from "../../look/icon-names";
import { Card, useFirst } from "../../look/layout";
import { sum } from "../../look/lists";
import { amount, counted, named } from "../../look/words";
import { useAsk } from "../api/useAsk";
import { hasSettlers } from "../army/types";
import { Empty, Medal } from "../controls/parts";
import { linkTo } from "../shell/router";
import { type Realm, useRealm } from "../shell/session";

interface Concern {
  icon: IconName;
  grave?: boolean;
  text: string;
  verb: string;
  link: string;
}

/** Where wars go by turns, a player who is on no roster is reminded so many turns ahead. */
const WAR_NOTICE = 5;

function useMissesTheWar({ world, status, home }: Realm): boolean {
  const war = world.next_war;
  const isNear = war !== null && (typeof war === "string" || war - status.turn <= WAR_NOTICE);
  const wars = useAsk("GET /wars", isNear && Boolean(home.guild) && { parts: "you" }).data;
  return wars?.phase === "open" && !wars.you?.territory;
}

function concernsOf({ home, rules }: Realm, missesTheWar: boolean): Concern[] {
  const concerns: Concern[] = [];
  for (const { owner_name, units, distance, city, at } of home.approaching) {
    const target = named(home.cities.find((own) => own.city === city)?.name ?? "your city");
    const strength = amount(sum(units.map(({ figures }) => figures)));
    const text = `${named(owner_name)} is ${counted(distance, "tile")} from ${target} with ${strength} soldiers, and coming nearer.`;
    concerns.push({ icon: "spyglass", grave: true, text, verb: "Look", link: linkTo("map", ...at) });
  }
  for (const { city, name, famine_in } of home.cities) {
    if (typeof famine_in !== "number") continue;
    const text = `${named(name)} will starve ${famine_in > 1 ? `in ${famine_in} turns` : "this turn"}.`;
    concerns.push({ icon: "wheat", grave: true, text, verb: "Feed it", link: linkTo("city", city, "food") });
  }
  if (home.income.value < 0) {
    const text = `You spend ${amount(-home.income.value, 0)} gold a turn more than you take in. Unpaid soldiers desert.`;
    concerns.push({ icon: "two-coins", grave: true, text, verb: "See the army", link: linkTo("army") });
  }
  if (missesTheWar) {
    const text = "A war is coming, and you are on no roster.";
    concerns.push({ icon: "knight-banner", text, verb: "Sign up", link: linkTo("wars") });
  }
  for (const { stack } of home.stacks.filter((each) => each.order === "hold" && hasSettlers(rules, each))) {
    const text = "Settlers are waiting for a place to found a city.";
    concerns.push({ icon: "village", text, verb: "Send them", link: linkTo("map", "stack", stack) });
  }
  if (!home.studying)
    concerns.push({ icon: "open-book", text: "Your scholars are idle.", verb: "Choose", link: linkTo("research") });
  for (const { city, name } of home.cities.filter(({ idle }) => idle)) {
    const text = `${named(name)} is making nothing.`;
    concerns.push({ icon: "hammer-nails", text, verb: "Give orders", link: linkTo("city", city) });
  }
  return concerns;
}

export function Concerns() {
  const realm = useRealm();
  const [shown, more] = useFirst(concernsOf(realm, useMissesTheWar(realm)), 6);
  return (
    <Card title="This turn">
      {!shown.length && <Empty icon="check-mark">All is in hand. End the turn when you are ready.</Empty>}
      <ul class="lines">
        {shown.map(({ icon, grave, text, verb, link }) => (
          <li key={text + link}>
            <Medal icon={icon} colour={grave ? "var(--below)" : undefined} />
            <p class="words">{text}</p>
            <a class={grave ? "button danger" : "button"} href={link}>
              {verb}
            </a>
          </li>
        ))}
      </ul>
      {more}
    </Card>
  );
}
