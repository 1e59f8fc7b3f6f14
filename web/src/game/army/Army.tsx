/** All of the player's stacks and units, and the armoury. */
import { Card } from "../../look/layout";
import { entry, sum } from "../../look/lists";
import { amount, counted, named } from "../../look/words";
import { useView, type Views } from "../api/realm";
import { Order } from "../controls/Order";
import { Await, Empty, Medal, Title } from "../controls/parts";
import { linkTo } from "../shell/router";
import { labelOf, useRealm } from "../shell/session";
import { itemIcon } from "../unit/sheet";
import { UnitLines } from "./StackLines";
import { errand, strongestFirst } from "./types";

function Armoury({ armoury }: { armoury: Views["armoury"] }) {
  const { rules, status } = useRealm();
  const stocked = armoury.items.filter(({ stock }) => stock > 0);
  const medal = (item: string) => <Medal icon={itemIcon(item, entry(rules.items, item)?.slot)} />;
  return (
    <ul class="lines offers">
      {!stocked.length && !armoury.making.length && (
        <li>
          <Empty icon="anvil">It is empty. Open a unit’s sheet to buy arms for it.</Empty>
        </li>
      )}
      {stocked.map(({ item, stock, sells_for }) => (
        <li key={item}>
          {medal(item)}
          <b class="words">
            {labelOf(rules.items, item)} × {amount(stock)}
          </b>
          <Order action={{ allowed: true }} confirm="Sell them all?" gives={{ command: "sell", item, count: stock }}>
            Sell for {amount(sells_for * stock, 0)}
          </Order>
        </li>
      ))}
      {armoury.making.map((order) => (
        <li key={order}>
          {medal(order.item)}
          <p class="words">
            <b>
              {labelOf(rules.items, order.item)} × {amount(order.count)}
            </b>
            <small>Ready in {counted(order.ready - status.turn, "turn")}</small>
          </p>
        </li>
      ))}
    </ul>
  );
}

export function Army() {
  const { home } = useRealm();
  const armoury = useView("armoury", {});
  const units = home.stacks.flatMap((stack) => stack.units);
  const about = `${counted(sum(units.map(({ figures }) => figures)), "figure")} in ${counted(units.length, "unit")}`;
  return (
    <>
      <Title title="Army" icon="rally-the-troops" about={about}>
        {home.cities[0] && (
          <a class="button" href={linkTo("city", home.cities[0].city, "recruit")}>
            Recruit
          </a>
        )}
      </Title>
      <div class="wide-narrow">
        <div>
          {!units.length && <Empty icon="broken-shield">You have no units.</Empty>}
          {strongestFirst(home.stacks).map((stack) => {
            const city = home.cities.find(({ at }) => String(at) === String(stack.at));
            const note = `${errand(stack)}, ${city ? `in ${named(city.name)}` : "in the field"}`;
            return (
              <Card key={stack.stack} title={named(stack.name)} note={note}>
                <UnitLines stack={stack} />
                <p class="row">
                  <a class="button" href={linkTo("map", "stack", stack.stack)}>
                    Give orders
                  </a>
                  <a class="button quiet" href={linkTo("tactic", "stack", stack.stack)}>
                    Tactic
                  </a>
                </p>
              </Card>
            );
          })}
        </div>
        <div>
          <Card title="Armoury">
            <Await asked={armoury}>{(data) => <Armoury armoury={data} />}</Await>
          </Card>
        </div>
      </div>
    </>
  );
}
