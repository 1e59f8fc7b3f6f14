/** An assault: each side's seven groups are formations, and a beat is one step of a round. */

import { type Brush, between, centreOf, eased, type Point, phase, swing } from "../canvas/brush";
import { type BattleEvent, GROUPS, type Group, only } from "../engine/battle";
import type { IconName } from "../look/icon-names";
import { clamp, sum, sure } from "../look/lists";
import { amount, capital, spaced } from "../look/words";
import type { Cast } from "./cast";
import { aftermath, arrow, IMPACT, missiles, sparks, toll } from "./effects";
import { Field, type Formation, fieldHeight, type Plot, type Ranks } from "./field";
import { type Frame, type Standing, standingAtStart, subtract, type Theatre } from "./script";

type Pour = BattleEvent<"pour">;

/** One side's group. The events do not say which companies its dead were in, so their icons keep the first mix. */
interface Body {
  side: number;
  group: Group;
  companies: { icon: IconName; figures: number }[];
  formed: number;
  figures: number;
  broken?: boolean;
  exhausted?: boolean;
}

interface State extends Standing {
  storm: boolean;
  bodies: Body[];
}

const PLOTS: Record<Group, Plot> = {
  left_flank: { along: [0, 0.25], back: [0, 0.55] },
  attack: { along: [0.25, 0.75], back: [0, 0.55] },
  right_flank: { along: [0.75, 1], back: [0, 0.55] },
  left_maneuver: { along: [0, 0.24], back: [0.55, 0.97] },
  reserve: { along: [0.24, 0.5], back: [0.55, 0.97] },
  archers: { along: [0.5, 0.76], back: [0.55, 0.97] },
  right_maneuver: { along: [0.76, 1], back: [0.55, 0.97] },
};

const VERBS: Record<Pour["action"], string> = {
  meeting: "met",
  melee: "charged",
  rear_attack: "fell on the rear of",
  fight_back: "fought back against",
  volley: "shot at",
  press: "shot into the press at",
  friendly_fire: "hit",
  flank_strike: "struck the side of",
};

const isShot = ({ action }: Pour) => action === "volley" || action === "press" || action === "friendly_fire";
const placeOf = (side: number, group: Group) => side * GROUPS.length + GROUPS.indexOf(group);
const struckSide = (cast: Cast, pour: Pour) => cast.side(pour.side).index ^ Number(pour.action !== "friendly_fire");

const emptyBodies = (): Body[] =>
  [0, 1].flatMap((side) => GROUPS.map((group) => ({ side, group, companies: [], formed: 0, figures: 0 })));

/** The living of both form up afresh. */
function merge(attack: Body, joining: Body) {
  attack.companies = [attack, joining].flatMap(({ companies, figures, formed }) =>
    companies.map((company) => ({ ...company, figures: (company.figures * figures) / formed })),
  );
  attack.formed = attack.figures += joining.figures;
  Object.assign(joining, { companies: [], formed: 0, figures: 0 });
}

function apply(cast: Cast, state: State, event: BattleEvent) {
  const bodyOf = (side: string, group: Group) => sure(state.bodies[placeOf(cast.side(side).index, group)]);
  if (event.event === "fight") Object.assign(state, { storm: event.kind === "storm", bodies: emptyBodies() });
  if (event.event === "deploy") {
    const body = bodyOf(event.side, event.group);
    body.companies.push({ icon: event.actor ? cast.unit(event.actor).icon : "swordman", figures: event.figures });
    body.formed = body.figures += event.figures;
  }
  if (event.event === "pour") {
    sure(state.bodies[placeOf(struckSide(cast, event), event.onto)]).figures = event.left;
    subtract(state.strength, struckSide(cast, event), event.dead);
  }
  if (event.event === "losses") subtract(state.figures, cast.unit(event.target).index, event.losses);
  if (event.event === "merge") merge(bodyOf(event.side, "attack"), bodyOf(event.side, event.group));
  if (event.event === "broken" || event.event === "exhausted") bodyOf(event.side, "attack")[event.event] = true;
}

function formationOf(cast: Cast, body: Body, before: Body, wide: boolean): Formation {
  const troubles = [body.broken && "broken", body.exhausted && "exhausted"].filter(Boolean).join(", ");
  return {
    side: sure(cast.sides[body.side]),
    plot: PLOTS[body.group],
    title: capital(wide ? spaced(body.group) : body.group.replace(/.*_/, "")),
    iconAt(share) {
      let passed = 0;
      const holds = ({ figures }: { figures: number }) => {
        passed += figures;
        return passed >= share * body.formed;
      };
      return body.companies.find(holds)?.icon ?? "swordman";
    },
    formed: body.formed,
    before: before.figures,
    after: body.figures,
    sign: troubles && body.figures ? { icon: body.broken ? "broken-shield" : "sleepy", word: troubles } : undefined,
  };
}

/** How far each group that charges, or that marches to join the attack group, is from its place. */
function shiftsOf(cast: Cast, field: Field, ranksAt: (place: number) => Ranks, events: BattleEvent[], time: number) {
  const shifts = new Map<number, Point>();
  const towards = (from: number, to: number, share: number) => {
    const [start, end] = [centreOf(ranksAt(from).box), centreOf(ranksAt(to).box)];
    shifts.set(from, between({ x: 0, y: 0 }, { x: end.x - start.x, y: end.y - start.y }, share));
  };
  const charge = swing(phase(time, 0.05, 2 * IMPACT - 0.05)) ** 2;
  for (const pour of only(events, "pour")) {
    const side = cast.side(pour.side);
    const from = placeOf(side.index, pour.group);
    if (pour.action === "meeting") shifts.set(from, field.forward(side, (charge * field.gap) / 2));
    else if (!isShot(pour) && pour.action !== "fight_back")
      towards(from, placeOf(struckSide(cast, pour), pour.onto), 0.82 * charge);
  }
  for (const { side, group } of time < IMPACT ? only(events, "merge") : []) {
    const { index } = cast.side(side);
    towards(placeOf(index, group), placeOf(index, "attack"), eased(time / IMPACT));
  }
  return shifts;
}

function draw(brush: Brush, cast: Cast, { before, after, events }: Frame<State>, time: number) {
  const field = new Field(brush, after.storm);
  const pours = only(events, "pour");
  const shown = time < IMPACT && only(events, "merge").length ? before : after;
  const earlier = pours.length ? before : shown;
  const formations = shown.bodies.map((body, at) => formationOf(cast, body, sure(earlier.bodies[at]), field.wide));
  const all = field.drawUp(formations);
  const ranksAt = (place: number) => sure(all[place]);
  const shifts = shiftsOf(cast, field, ranksAt, events, time);

  field.drawGround();
  for (const [place, ranks] of all.entries()) field.drawFigures(ranks, shifts.get(place) ?? { x: 0, y: 0 }, time);
  for (const pour of pours) {
    const side = cast.side(pour.side);
    const from = ranksAt(placeOf(side.index, pour.group)).box;
    const to = ranksAt(placeOf(struckSide(cast, pour), pour.onto)).box;
    if (isShot(pour)) missiles(brush, from, to, 18, side.token, time);
    sparks(brush, to, clamp(pour.dead, 1, 7), time);
    if (pour.action !== "fight_back")
      arrow(brush, centreOf(from), centreOf(to), side.token, aftermath(time), isShot(pour));
  }
  for (const ranks of all.filter(({ marks }) => marks)) {
    field.drawLabel(ranks, time);
    toll(brush, centreOf(ranks.box), ranks.formation.before - ranks.formation.after, time);
  }
}

function tellOne(cast: Cast, event: BattleEvent): string[] {
  const whose = (side: string, group: Group) => `${cast.side(side).title}’s ${groupName(group)}`;
  switch (event.event) {
    case "fight":
      return [
        event.kind === "storm" ? "The attacker storms the city." : "A reinforcement meets the attacker in the field.",
      ];
    case "pour": {
      const onto = `${event.action === "friendly_fire" ? "their own" : "the"} ${groupName(event.onto)}`;
      return [`${whose(event.side, event.group)} ${VERBS[event.action]} ${onto}: ${amount(event.dead)} fell.`];
    }
    case "merge":
      return [`${whose(event.side, event.group)} joined the attack group with ${amount(event.figures)}.`];
    case "exhausted":
      return [`${whose(event.side, "attack")} was exhausted: no reserve relieved it.`];
    case "broken":
      return [`The formation of ${whose(event.side, "attack")} was broken.`];
    case "overrun":
      return [`The ${groupName(event.by)} overran ${whose(event.side, event.group)}.`];
    case "outcome":
      return [`${cast.side(event.side).title} won this fight.`];
    default:
      return [];
  }
}

const groupName = (group: Group) => (group === "attack" ? "attack group" : spaced(group));

/** Shots go together, and so do the two halves of a melee. */
function cuts(event: BattleEvent, beat: BattleEvent[]): boolean {
  const [lead] = beat;
  if (event.event === "fight") return true;
  if (event.event !== "pour" || event.action === "fight_back") return false;
  if (lead?.event !== "pour") return true;
  return isShot(event) ? !isShot(lead) : event.action !== "meeting" || lead.action !== "meeting";
}

export function assaultTheatre(cast: Cast): Theatre<State> {
  return {
    round: "Round",
    start: () => ({ ...standingAtStart(cast), storm: false, bodies: emptyBodies() }),
    apply: (state, event) => apply(cast, state, event),
    cuts,
    seconds: (beat) => 1.5 + 0.2 * sum(beat.map(({ event }) => Number(event === "pour"))),
    tell: (events) => events.flatMap((event) => tellOne(cast, event)),
    height: fieldHeight,
    draw: (brush, frame, time) => draw(brush, cast, frame, time),
  };
}
