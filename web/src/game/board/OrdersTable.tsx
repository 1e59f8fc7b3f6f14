/** Playing a board of orders: draft an order for each unit, weigh them, and commit them together. */
import { useState } from "preact/hooks";
import type { Space } from "../../engine/battle";
import { Icon } from "../../look/icons";
import { counted } from "../../look/words";
import { ask, send } from "../api/ask";
import { useAsk } from "../api/useAsk";
import { Refused, sentence, useAttempt } from "../controls/Act";
import { Pick } from "../controls/Form";
import type { Hand } from "./Field";
import { Key } from "./keys";
import { markChosen, markReach, markRisk, markTarget } from "./marks";
import { drawnOn, KINDS, markOrder, type Order, tellOrder, type Verdict } from "./orders";
import { Prospects } from "./Prospects";
import { after, living, type Play, same, unitsAt, useStepState } from "./play";
import { Table } from "./Table";

const ENEMIES = [
  { value: "act" as const, content: "If the enemy acts" },
  { value: "hold" as const, content: "If it holds still" },
];

interface Draft {
  orders: Order[];
  tool: Order["order"];
  /** They are with the server as they stand. */
  sent: boolean;
  complaint?: string;
}

function useOrders(play: Play) {
  const { game, view, seat } = play;
  const [id, version] = [game.id, view.step];
  const submitted = view.seats.find((each) => each.seat === game.seat)?.submitted as Order[] | undefined;
  const fresh: Draft = { orders: submitted ?? [], tool: "move", sent: Boolean(submitted) };
  const [draft, change] = useStepState(version, fresh);
  const [enemies, setEnemies] = useState<"act" | "hold">("act");
  const { orders, sent } = draft;
  const decides = !game.over && !seat?.away && Boolean(seat?.pending || submitted);
  const asks = decides && !sent;
  const choices = useAsk("GET /games/{id}/options", decides && { id }, { version }).data;
  const checked = useAsk("POST /games/{id}/check", asks && { id, orders }, { version, settle: 30 }).data;
  const odds = useAsk("POST /games/{id}/odds", asks && { id, orders, enemies }, { version, keep: true, settle: 250 });
  const verdictOf = ({ unit }: Order) => (checked?.orders as Verdict[] | undefined)?.find((each) => each.unit === unit);
  const put = (orders: Order[]) => change({ orders, tool: "move", sent: false, complaint: undefined });
  const without = (unit: string) => orders.filter((each) => each.unit !== unit);
  const give = (order: Order) => put([...without(order.unit), order]);
  const options = (choices?.options ?? []) as Order[];
  const most = choices?.most_orders;
  return { ...draft, decides, options, most, odds, enemies, setEnemies, verdictOf, change, put, without, give };
}

type Orders = ReturnType<typeof useOrders>;

function Drafted({ play, plan }: { play: Play; plan: Orders }) {
  return (
    <ol class="drafted" aria-label="Your orders">
      {plan.orders.map((order) => {
        const [{ icon, side, title }, verdict] = [play.cast.unit(order.unit), plan.verdictOf(order)];
        return (
          <li key={order.unit}>
            <Icon name={icon} colour={side.colour} />
            <span class="words">
              <span>
                <b>{title}:</b> {tellOrder(play, order, verdict)}
              </span>
              {verdict?.message && <span class="refused">It will be dropped: {verdict.message}.</span>}
            </span>
            <button
              type="button"
              class="quiet"
              aria-label={`Take back the order of ${title}`}
              onClick={() => plan.put(plan.without(order.unit))}
            >
              ✕
            </button>
          </li>
        );
      })}
    </ol>
  );
}

function commitWords(drafted: number, most: number, units: number, marches: number): string {
  if (!drafted) return marches ? "Commit: march on" : "Commit: hold still";
  return most < units ? `Commit ${drafted} of ${most}` : `Commit ${counted(drafted, "order")}`;
}

export function OrdersTable({ play }: { play: Play }) {
  const { game, view, cast, show } = play;
  const plan = useOrders(play);
  const { orders, tool, change, give } = plan;
  const { attempt, refusal, busy } = useAttempt();
  const own = living(view).filter(({ seat }) => seat === game.seat);
  const [chosenId, choose] = useState<string>();
  const chosen = own.find(({ id }) => id === chosenId) ?? own[0];
  const options = plan.options.filter(({ unit }) => unit === chosen?.id);
  const ownAt = (space: Space) => own.filter(({ at }) => same(at, space));
  const carried = (view.carried ?? []) as Order[];

  async function moveTo(unit: string, to: Space) {
    const checked = await ask("POST /games/{id}/check", { id: game.id, orders: [{ unit, order: "move", to }] });
    const [{ legal, path } = {}] = checked.orders as Verdict[];
    if (legal) give({ unit, order: "move", path });
    else change({ complaint: "there is no way there" });
  }

  function pick(space: Space) {
    const here = ownAt(space);
    const option = options.find(({ order, path, target }) => order === tool && same(target ?? path?.at(-1), space));
    if (option && (tool !== "move" || !here.length)) give(option);
    else if (here.length) {
      choose(after(here, chosen ? here.indexOf(chosen) : -1)?.id);
      change({ tool: "move", complaint: undefined });
    } else if (tool !== "move") change({ complaint: "pick one of the marked spaces" });
    else if (chosen) attempt(() => moveTo(chosen.id, space));
  }

  function trace(from: Space, to: Space) {
    const drawn = orders.find(({ unit }) => unit === chosen?.id)?.path ?? [];
    const goesOn = same(drawn.at(-1), from);
    const unit = goesOn ? chosen : (ownAt(from)[0] ?? chosen);
    if (!unit) return;
    const path = drawnOn(unit.at, goesOn ? drawn : [], to);
    choose(unit.id);
    plan.put([...plan.without(unit.id), ...(path.length ? [{ unit: unit.id, order: "move" as const, path }] : [])]);
  }

  const paint: Hand["paint"] = (on) => {
    for (const { order, path, target } of plan.sent ? [] : options) {
      const end = order === tool && (target ?? path?.at(-1));
      const hostile = end && unitsAt(view, end).some(({ side }) => side !== chosen?.side);
      if (end) (hostile || target ? markTarget : markReach)(on, end);
    }
    const friends = view.seats.flatMap(({ seat, submitted = [] }) =>
      seat === game.seat ? [] : (submitted as Order[]),
    );
    const isReplaced = ({ unit }: Order) => [...orders, ...friends].some((order) => order.unit === unit);
    for (const order of [...carried.filter((each) => !isReplaced(each)), ...friends])
      markOrder(on, play, order, undefined, 0.75);
    if (chosen && !plan.sent) markChosen(on, chosen.at);
    for (const order of orders) markOrder(on, play, order, plan.verdictOf(order));
    for (const unit of living(view)) {
      const prospect = plan.odds.data?.units.find(({ id }) => id === unit.id);
      if (prospect) markRisk(on, unit.at, prospect);
    }
  };

  const hint = async () => plan.put((await ask("GET /games/{id}/suggestion", { id: game.id })).orders as Order[]);

  async function commit() {
    change({ sent: true });
    await send("POST /games/{id}/orders", { id: game.id, step: view.step, orders }).catch((error) => {
      change({ sent: false });
      throw error;
    });
  }

  function take(kind: Order["order"]) {
    const option = options.find(({ order }) => order === kind);
    if (option && !option.path && !option.target) give(option);
    else change({ tool: kind, complaint: undefined });
  }

  if (!plan.decides || !chosen) return <Table play={play} />;
  const marches = carried.some(({ unit }) => unit === chosen.id);
  const kinds = (Object.keys(KINDS) as Order["order"][]).filter(
    (kind) => options.some(({ order }) => order === kind) && (kind !== "stop" || marches),
  );
  const hand = { look: chosen.at, paint, pick, trace, holds: (space: Space) => ownAt(space).length > 0 };
  const now = (act: () => unknown) => () => {
    show.skip();
    act();
  };
  return (
    <Table play={play} hand={hand}>
      <h2>
        <Icon name={cast.unit(chosen.id).icon} colour={cast.unit(chosen.id).side.colour} /> {cast.unit(chosen.id).title}
      </h2>
      <div class="hot-keys">
        {kinds.map((kind) => (
          <Key key={kind} {...KINDS[kind]} held={kind === tool} press={now(() => take(kind))}>
            {KINDS[kind].title}
          </Key>
        ))}
        {own.length > 1 && (
          <Key letter="N" press={now(() => choose(after(own, own.indexOf(chosen))?.id))}>
            Next unit
          </Key>
        )}
      </div>
      <p class={plan.complaint ? "refused" : "note"} role="status">
        {plan.complaint ? sentence(plan.complaint) : KINDS[tool].help}
      </p>
      <div class="hot-keys commit">
        <Key
          letter="H"
          busy={busy}
          icon="spyglass"
          help="The orders that a bot would give"
          press={now(() => attempt(hint))}
        >
          Hint
        </Key>
        <Key
          letter="C"
          icon="check-mark"
          primary
          barred={plan.sent && "They are sent. You may still change them."}
          press={now(() => plan.sent || attempt(commit))}
        >
          {plan.sent ? "Orders sent" : commitWords(orders.length, plan.most ?? own.length, own.length, carried.length)}
        </Key>
      </div>
      <Refused refusal={refusal} />
      <Drafted play={play} plan={plan} />
      {!plan.sent && <Pick label="Odds" options={ENEMIES} chosen={plan.enemies} choose={plan.setEnemies} />}
      <Prospects cast={cast} odds={plan.odds} />
    </Table>
  );
}
