/** What a unit carries, and the shop for each of its slots. */
import { useState } from "preact/hooks";
import { Card } from "../../look/layout";
import { entry, ranked, sum } from "../../look/lists";
import { amount, capital, counted, spaced } from "../../look/words";
import { useView, type Views } from "../api/realm";
import { Price } from "../controls/Act";
import { Meter } from "../controls/Figure";
import { Order } from "../controls/Order";
import { Dialog, Empty, Medal } from "../controls/parts";
import { labelOf, useRealm } from "../shell/session";
import { type Effect, effectWords, itemIcon, type Sheet } from "./sheet";

type Offer = Views["unit"]["shop"][number];

const SLOTS = ["right_hand", "left_hand", "set"] as const;

const slotWords = (slot: string) => (slot === "set" ? "Armour" : capital(spaced(slot)));

interface OfferProps {
  unit: number;
  offer: Offer;
  armoury?: Views["armoury"];
  close(): void;
}

function OfferLine({ unit, offer, armoury, close }: OfferProps) {
  const { rules, status } = useRealm();
  const { item, slot, stock, needed, price, action } = offer;
  const [label, about] = [labelOf(rules.items, item), entry(rules.items, item)];
  const making = armoury?.making.filter((order) => order.item === item) ?? [];
  const missing = needed - stock - sum(making.map(({ count }) => count));
  const turns = armoury?.items.find((each) => each.item === item)?.turns;
  const ready = making.at(-1)?.ready ?? status.turn;
  return (
    <li>
      <Medal icon={itemIcon(item, slot)} />
      <div class="words">
        <p>
          <b>{label}</b> <small>weighs {about?.weight}</small>{" "}
          {stock > 0 && <span class="chip good">{stock} in store</span>}
        </p>
        <small>{about?.description}</small>
        <small class="good">{(about?.effects as Effect[] | undefined)?.map(effectWords).join(", ")}</small>

        {missing > 0 && <Price gold={missing * price} turns={turns} />}
      </div>
      {missing > 0 && action.rule !== "capacity" ? (
        <Order label={`Buy ${missing}: ${label}`} gives={{ command: "buy", item, count: missing }}>
          Buy {amount(missing)}
        </Order>
      ) : (
        <Order
          look="primary"
          label={`Equip: ${label}`}
          action={
            stock < needed && action.rule !== "capacity"
              ? { allowed: false, reason: `ready in ${counted(ready - status.turn, "turn")}` }
              : action
          }
          gives={{ command: "equip", unit, slot, item }}
          after={close}
        >
          Equip
        </Order>
      )}
    </li>
  );
}

function Shop({ view, sheet, slot, close }: { view: Views["unit"]; sheet: Sheet; slot: Offer["slot"]; close(): void }) {
  const { home, rules } = useRealm();
  const armoury = useView("armoury", {}).data;
  const worn = sheet.equipment[slot];
  const offers = view.shop.filter((offer) => offer.slot === slot && !offer.worn);
  const room = sheet.load.capacity - sheet.load.weight + (worn?.weight ?? 0);
  return (
    <Dialog title={`The shop: ${slotWords(slot).toLowerCase()}`} close={close}>
      <small>
        You have {amount(home.gold, 0)} gold. Each figure needs one piece, and has room for a weight of {amount(room)}.
      </small>
      {worn && (
        <Order gives={{ command: "equip", unit: view.unit, slot }} after={close}>
          Take off: {labelOf(rules.items, worn.name)}
        </Order>
      )}
      {!offers.length && <Empty icon="anvil">Nothing here fits this unit.</Empty>}
      <ul class="lines offers">
        {ranked(offers, ({ stock }) => stock).map((offer) => (
          <OfferLine key={offer.item} unit={view.unit} offer={offer} armoury={armoury} close={close} />
        ))}
      </ul>
    </Dialog>
  );
}

export function Gear({ view, sheet }: { view: Views["unit"]; sheet: Sheet }) {
  const { rules } = useRealm();
  const [open, setOpen] = useState<Offer["slot"]>();
  const { weight, capacity, burden } = sheet.load;
  return (
    <Card title="Equipment">
      <ul class="lines">
        {SLOTS.map((slot) => {
          const item = sheet.equipment[slot];
          const isReady = view.shop.some((offer) => offer.slot === slot && offer.stock > 0 && offer.action.allowed);
          return (
            <li key={slot}>
              <Medal icon={itemIcon(item?.name ?? "", slot)} colour={item ? undefined : "var(--edge)"} />
              <p class="words">
                <small>{slotWords(slot)}</small>
                <b>{item ? labelOf(rules.items, item.name) : "Nothing"}</b>
                {item && <small>{item.description}</small>}
              </p>
              <button
                type="button"
                class={isReady ? "primary" : undefined}
                aria-label={`Shop: ${slotWords(slot)}`}
                onClick={() => setOpen(slot)}
              >
                Shop
              </button>
            </li>
          );
        })}
      </ul>
      <p class="row spread">
        <b>Load {burden && <span class="chip bad">{capital(burden)}</span>}</b>
        <small>
          {amount(weight)} of {amount(capacity)}
        </small>
      </p>
      <Meter label="Load" value={weight} most={capacity} colour={burden ? "var(--below)" : undefined} />
      {open && <Shop view={view} sheet={sheet} slot={open} close={() => setOpen(undefined)} />}
    </Card>
  );
}
