/** Why a battle went as it did: the few facts in its events that weighed most. They are counted, and never guessed. */
import { type Battle, type BattleEvent, only } from "../engine/battle";
import type { IconName } from "../look/icon-names";
import { grouped, ranked, sum } from "../look/lists";
import type { Side } from "../look/sides";
import { amount, counted, listed, spaced } from "../look/words";
import { fullName } from "./board";
import type { Cast } from "./cast";
import { roundWord } from "./theatres";

export interface Reason {
  icon: IconName;
  /** Whom it is about. */
  side: Side;
  text: string;
}

const dead = (events: BattleEvent[]) => sum(events.map((event) => event.losses));
const share = (part: number, whole: number) => `${amount(part)} of ${amount(whole)}`;

/** Each side's figures at the start, and after each round. */
export function strengthsOf({ by_round }: Battle, cast: Cast): number[][] {
  const rosters = cast.sides.map(cast.unitsOf);
  const after = by_round.map((row) => rosters.map((units) => sum(units.map((unit) => row[unit.id] ?? 0))));
  return [cast.sides.map(cast.startOf), ...after];
}

/** The round in which a side lost the greatest share of what it began with. */
function worstRound(battle: Battle, cast: Cast): Reason[] {
  const strengths = strengthsOf(battle, cast);
  const blows = cast.sides.flatMap((side) =>
    strengths.slice(1).map((after, at) => {
      const had = strengths[at]?.[side.index] ?? 0;
      return { side, round: at + 1, had, lost: had - (after[side.index] ?? 0) };
    }),
  );
  const [worst] = ranked(blows, ({ side, lost }) => lost / (strengths[0]?.[side.index] || 1));
  if (!worst?.lost || battle.by_round.length < 2) return [];
  const { side, round, had, lost } = worst;
  const when = `${roundWord(battle.mode)} ${round}`;
  return [
    { icon: "death-skull", side, text: `The heaviest blow fell in ${when}: ${side.title} lost ${share(lost, had)}.` },
  ];
}

function deadliest(cast: Cast, side: Side, events: BattleEvent[]): Reason[] {
  const isOurs = (id: string | null) => id !== null && cast.unit(id).side === side;
  const kills = events.filter((event) => event.losses > 0 && isOurs(event.actor) && !isOurs(event.target));
  const most = (some: BattleEvent[], role: "actor" | "target") =>
    ranked([...grouped(some, (event) => event[role])], ([, theirs]) => dead(theirs))[0] ?? [];
  const [killer, theirs = []] = most(kills, "actor");
  const [victim, suffered = []] = most(theirs, "target");
  if (!killer || !victim || cast.unitsOf(side).length < 2) return [];
  const unit = cast.unit(killer);
  const whose = `${dead(suffered) === dead(theirs) ? "all" : amount(dead(suffered))} from ${fullName(cast.unit(victim))}`;
  const text = `${fullName(unit)} did the most for ${side.title}, felling ${amount(dead(theirs))} of its ${amount(dead(kills))}: ${whose}.`;
  return [{ icon: unit.icon, side, text }];
}

/** Each gives one side's reasons in one mode, from the events that are that side's. Whatever is not text is left out. */
type Finder = (side: Side, events: BattleEvent[], cast: Cast, battle: Battle) => [IconName, string | false][];

const inClash: Finder = ({ title }, events, cast, battle) => {
  const superior = only(events, "superiority").length;
  const routed = only(events, "rout").map(({ target }) => cast.unit(target));
  const fled = sum(routed.map((unit) => battle.units[unit.index]?.figures ?? 0));
  const terrors = only(events, "shock").filter((shock) => shock.cause === "terror" && !shock.resisted).length;
  return [
    [
      "scales",
      superior > 0 && `${title} had the numbers, and so more resistance, in ${share(superior, battle.rounds)} rounds.`,
    ],
    ["terror", terrors > 0 && `Terror shook ${title}’s units ${terrors === 1 ? "once" : `${terrors} times`}.`],
    [
      "run",
      fled > 0 && `${listed(routed.map(fullName))} routed, which took ${counted(fled, "figure")} from ${title}’s line.`,
    ],
  ];
};

const inAssault: Finder = ({ title }, events) => {
  const pours = only(events, "pour");
  const felled = (...actions: string[]) => sum(pours.map((pour) => (actions.includes(pour.action) ? pour.dead : 0)));
  const [shot, outflanked, own] = [
    felled("volley", "press"),
    felled("flank_strike", "rear_attack"),
    felled("friendly_fire"),
  ];
  const [[broken], [exhausted], [overrun]] = [
    only(events, "broken"),
    only(events, "exhausted"),
    only(events, "overrun"),
  ];
  return [
    [
      "bowman",
      shot > 0 && `${title}’s archers felled ${amount(shot)}${own ? `, and ${amount(own)} of their own` : ""}.`,
    ],
    ["cavalry", outflanked > 0 && `${title} felled ${amount(outflanked)} from the side and the rear.`],
    [
      "broken-shield",
      !!broken && `The enemy’s ${spaced(broken.by)} broke ${title}’s formation in round ${broken.round}.`,
    ],
    ["sleepy", !!exhausted && `${title} had no reserve to relieve its attack group in round ${exhausted.round}.`],
    ["crossed-swords", !!overrun && `The enemy overran ${title}’s ${overrun.group} in round ${overrun.round}.`],
  ];
};

const inOrders: Finder = ({ title }, events) => {
  const fires = only(events, "fire");
  const felled = (...causes: string[]) => dead(fires.filter(({ cause }) => causes.includes(cause)));
  const [waiting, focused] = [felled("reaction", "opportunity", "lockdown"), felled("focus")];
  const captured = only(events, "tile").filter(({ change }) => change === "captured").length;
  const dropped = only(events, "dropped").length;
  return [
    ["checked-shield", waiting > 0 && `${title} felled ${amount(waiting)} by firing back, or at units that passed.`],
    ["targeting", focused > 0 && `${title} felled ${amount(focused)} by focused fire.`],
    ["flying-flag", captured > 0 && `${title} captured ${counted(captured, "tile")}.`],
    ["hourglass", dropped > 0 && `${title} had ${counted(dropped, "order")} dropped.`],
  ];
};

const inSkirmish: Finder = ({ title }, events, _cast, battle) => {
  const attacks = only(events, "attack");
  const total = (key: "strikes" | "hits" | "damage") => sum(attacks.map((attack) => attack[key]));
  const spells = only(events, "cast").length;
  const works = [
    [sum(only(events, "blast").map((blast) => blast.damage)), "damage"],
    [sum(only(events, "healed").map((healed) => healed.amount)), "healed"],
    [only(events, "enchanted").length, "enchanted"],
    [only(events, "resisted").length, "resisted"],
  ] as const;
  const done = works.flatMap(([count, what]) => (count ? [`${amount(count)} ${what}`] : []));
  const turns = `${title} had ${share(only(events, "turn").length, battle.rounds)} turns`;
  return [
    [
      "targeting",
      attacks.length > 0 &&
        `${turns}, and landed ${share(total("hits"), total("strikes"))} strikes for ${amount(total("damage"))} damage.`,
    ],
    ["magic-swirl", done.length > 0 && `${title} cast ${counted(spells, "spell")}: ${listed(done)}.`],
  ];
};

const FINDERS = { clash: inClash, assault: inAssault, orders: inOrders, skirmish: inSkirmish };

export function reasonsFor(battle: Battle, cast: Cast, events: BattleEvent[]): Reason[] {
  const bySide = grouped(events, (event) => {
    const unit = event.actor ?? event.target;
    return "side" in event ? event.side : unit === null ? null : cast.unit(unit).side.name;
  });
  const ofSide = (side: Side) => [
    ...deadliest(cast, side, events),
    ...FINDERS[battle.mode](side, bySide.get(side.name) ?? [], cast, battle).flatMap(([icon, text]) =>
      text ? [{ icon, side, text }] : [],
    ),
  ];
  return [...cast.sides.flatMap(ofSide), ...worstRound(battle, cast)];
}
