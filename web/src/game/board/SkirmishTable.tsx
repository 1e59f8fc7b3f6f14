/** Playing a skirmish: draft one unit's move and action, see what it would do, and commit it. */
import type { Space } from "../../engine/battle";
import { Icon } from "../../look/icons";
import { entry } from "../../look/lists";
import { amount, spaceName } from "../../look/words";
import { ask, send } from "../api/ask";
import type { Shapes } from "../api/routes";
import { useAsk } from "../api/useAsk";
import { Refused, sentence, useAttempt } from "../controls/Act";
import type { Hand } from "./Field";
import { Key } from "./keys";
import { markArea, markBadge, markChosen, markReach, markRisk, markTarget, markWay } from "./marks";
import { chance, Prospects } from "./Prospects";
import { after, living, type Play, same, unitsAt, useStepState } from "./play";
import { Table } from "./Table";

type Turn = { move?: Space; attack?: string; cast?: string; at?: Space; defend?: boolean };

interface Draft {
  turn: Turn;
  /** It is in the hand, and may have no target yet. */
  spell?: string;
  /** Picking this space once more commits the turn. */
  picked?: Space;
  sent: boolean;
  complaint?: string;
}

function tellTurn({ cast }: Play, { move, attack, cast: spell, defend }: Turn): string {
  const action = attack
    ? `attack ${cast.unit(attack).title}`
    : spell
      ? `cast ${cast.spell(spell).title}`
      : defend && "defend";
  return [move && `move to ${spaceName(move)}`, action].filter(Boolean).join(", then ") || "wait";
}

function Targets({ play, targets }: { play: Play; targets: Shapes["Target"][] }) {
  return (
    <ul class="drafted" aria-label="Whom it reaches">
      {targets.map(({ id, hit, low, high, strikes }) => {
        const { icon, side, title } = play.cast.unit(id);
        const damage = high > 0 && ` for ${low === high ? "" : `${amount(low)} to `}${amount(high)}`;
        return (
          <li key={id}>
            <Icon name={icon} colour={side.colour} />
            <span class="words">
              <span>
                <b>{title}</b> {side.name === play.seat?.side && high > 0 && <span class="chip bad">a friend</span>}
              </span>
              <span>
                {strikes ? `${amount(strikes)} × ${chance(hit)} to hit` : `${chance(hit)} to take hold`}
                {damage}
              </span>
            </span>
          </li>
        );
      })}
    </ul>
  );
}

export function SkirmishTable({ play }: { play: Play }) {
  const { game, view, cast, show, seat } = play;
  const [id, version] = [game.id, view.step];
  const [{ turn, spell, picked, sent, complaint }, change] = useStepState<Draft>(version, { turn: {}, sent: false });
  const { attempt, refusal, busy } = useAttempt();
  const actor = living(view).find((unit) => unit.id === view.coming?.[0]);
  const decides = Boolean(seat?.pending) && !seat?.away && !game.over && !sent;
  const acts = Boolean(turn.attack ?? turn.cast);
  const choices = useAsk("GET /games/{id}/options", decides && { id }, { version }).data;
  const checked = useAsk("POST /games/{id}/check", decides && { id, orders: [turn] }, { version }).data;
  const odds = useAsk("POST /games/{id}/odds", decides && acts && { id, orders: [turn] }, { version, settle: 200 });
  if (!decides || !actor) return <Table play={play} />;

  const [verdict] = checked?.orders ?? [];
  const options = (choices?.options ?? []) as Turn[];
  const { mana = 0, spells = [] } = entry(view.states, actor.id) ?? {};
  const spaceOf = ({ attack, at }: Turn) => at ?? living(view).find((unit) => unit.id === attack)?.at;
  const aims = options.filter((option) => (spell ? option.cast === spell : option.attack));
  const from = turn.move ?? actor.at;
  const put = (turn: Turn, picked?: Space) => change({ turn, picked, spell: turn.cast, complaint: undefined });

  async function commit() {
    change({ sent: true });
    await send("POST /games/{id}/orders", { id, step: version, orders: [turn] }).catch((error) => {
      change({ sent: false });
      throw error;
    });
  }

  /** From where the player has chosen to stand if it can be done from there, and else from the nearest place. */
  async function aim(action: Turn, space: Space) {
    const wish = { move: turn.move, ...action };
    const [tried] = (await ask("POST /games/{id}/check", { id, orders: [wish] })).orders;
    const nearest = aims.find((option) => same(spaceOf(option), space));
    if (tried?.legal || nearest) put(tried?.legal ? wish : { move: nearest?.move, ...action }, space);
    else change({ complaint: tried?.message });
  }

  function pick(space: Space) {
    const [there] = unitsAt(view, space);
    if (same(space, picked)) attempt(commit);
    else if (spell) attempt(() => aim({ cast: spell, at: space }, space));
    else if (there?.id === actor?.id) put({});
    else if (there) attempt(() => aim({ attack: there.id }, space));
    // Until the choices have come, the check of the draft is what refuses a space.
    else if (choices?.reach?.some(({ at }) => same(at, space)) ?? true)
      put({ move: space, defend: turn.defend }, space);
    else change({ complaint: "it cannot walk there this turn" });
  }

  const paint: Hand["paint"] = (on, cursor) => {
    const { token } = cast.unit(actor.id).side;
    const { range = 0, radius = 0 } = entry(view.spells, spell ?? "") ?? {};
    const reach = choices?.reach ?? [];
    const shot = reach.find(({ at }) => same(at, from))?.range ?? 0;
    if (spell) markArea(on, from, range, "--magic", 0.08);
    else for (const { at } of reach) if (!same(at, actor.at)) markReach(on, at as Space);
    if (!spell && shot > 1) markArea(on, from, shot, token, 0.04);
    for (const space of aims.map(spaceOf)) if (space) markTarget(on, space, spell ? "--magic" : undefined);
    const blast = spell && (turn.at ?? cursor);
    if (blast) markArea(on, blast, radius, "--magic", 0.3);
    markChosen(on, actor.at);
    markWay(on, [actor.at, ...((verdict?.path ?? []) as Space[])], token);
    const struck = spaceOf(turn);
    if (struck && !same(struck, from)) markWay(on, [from, struck], spell ? "--magic" : token, 0);
    if (struck) markBadge(on, struck, spell ? cast.spell(spell).icon : "crossed-swords", spell ? "--magic" : token);
    if (turn.defend) markBadge(on, from, "checked-shield", token);
    for (const unit of living(view)) {
      const prospect = odds.data?.units.find((each) => each.id === unit.id);
      if (prospect) markRisk(on, unit.at, prospect);
    }
  };

  async function hint() {
    const [suggested = {}] = (await ask("GET /games/{id}/suggestion", { id })).orders as Turn[];
    put(suggested, spaceOf(suggested) ?? suggested.move);
  }

  function nextTarget() {
    const current = aims.findIndex((option) => same(spaceOf(option), picked));
    const option = after(aims, current);
    if (option) put(option, spaceOf(option));
    else change({ complaint: "no target is in reach this turn" });
  }

  const hold = (spell?: string) =>
    change({ spell, turn: { move: turn.move }, picked: undefined, complaint: undefined });
  const now = (act: () => unknown) => () => {
    show.skip();
    act();
  };
  const { icon, side, title } = cast.unit(actor.id);
  const problem = complaint ?? verdict?.message;
  const advice = spell
    ? `${entry(view.spells, spell)?.description ?? ""} Pick where to cast it.`
    : "Pick a bright space to walk to, or a marked enemy to attack.";
  return (
    <Table play={play} hand={{ look: picked ?? actor.at, paint, pick }}>
      <h2>
        <Icon name={icon} colour={side.colour} /> {title} {spells.length > 0 && <small>{amount(mana)} mana</small>}
      </h2>
      <div class="hot-keys">
        <Key letter="A" icon="crossed-swords" held={!spell && !turn.defend} press={now(() => hold())}>
          Attack
        </Key>
        <Key
          letter="D"
          icon="checked-shield"
          held={Boolean(turn.defend)}
          help="It is fortified until its next turn"
          press={now(() => put({ move: turn.move, defend: !turn.defend || undefined }))}
        >
          Defend
        </Key>
        {spells.map((each, at) => {
          const { mana: cost = 0, description } = entry(view.spells, each) ?? {};
          const short = cost > mana && `it needs ${amount(cost)} mana, and has ${amount(mana)}`;
          return (
            <Key
              key={each}
              letter={at < 9 ? String(at + 1) : undefined}
              icon={cast.spell(each).icon}
              held={each === spell}
              help={description}
              barred={short && sentence(short)}
              press={now(() => (short ? change({ complaint: short }) : hold(each === spell ? undefined : each)))}
            >
              {cast.spell(each).title} <small>{amount(cost)}</small>
            </Key>
          );
        })}
        <Key letter="N" press={now(nextTarget)}>
          Next target
        </Key>
      </div>
      <p class={problem ? "refused" : "note"} role="status">
        {problem ? sentence(problem) : picked ? "Pick the same space again, or commit." : advice}
      </p>
      <div class="hot-keys commit">
        <Key
          letter="H"
          busy={busy}
          icon="spyglass"
          help="The turn that a bot would take"
          press={now(() => attempt(hint))}
        >
          Hint
        </Key>
        <Key letter="C" icon="check-mark" primary press={now(() => attempt(commit))}>
          Commit: {tellTurn(play, turn)}
        </Key>
      </div>
      <Refused refusal={refusal} />
      <Targets play={play} targets={verdict?.targets ?? []} />
      <Prospects cast={cast} odds={odds} />
    </Table>
  );
}
