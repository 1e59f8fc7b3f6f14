/** The page of `battle` and `replay`. */
import { useMemo } from "preact/hooks";
import { Course, Kills, Losses } from "../charts/Course";
import type { Battle } from "../engine/battle";
import { Card, Columns, Headline, Notice } from "../look/layout";
import { sum } from "../look/lists";
import { SideName } from "../look/sides";
import { capital, named } from "../look/words";
import { type Cast, castOf } from "../replay/cast";
import { Reasons } from "../replay/Reasons";
import { Replay } from "../replay/Replay";
import { Roster } from "../replay/Roster";
import { verdictOf } from "../replay/theatres";

function Survivors({ battle, cast }: { battle: Battle; cast: Cast }) {
  const figures = battle.units.map((unit) => unit.figures);
  const fates = new Map(battle.units.flatMap((unit, at) => (unit.routed ? [[at, "routed"] as const] : [])));
  const strength = cast.sides.map((side) => sum(cast.unitsOf(side).map((unit) => figures[unit.index] ?? 0)));
  return (
    <Card title="Survivors" note="This battle has too many events to replay.">
      <Roster cast={cast} standing={{ figures, fates, strength }} />
    </Card>
  );
}

/** The replay, why it went that way, and the losses. */
export function BattleStory({ battle, cast }: { battle: Battle; cast: Cast }) {
  const { events } = battle;
  return (
    <>
      {events ? <Replay battle={battle} cast={cast} events={events} /> : <Survivors battle={battle} cast={cast} />}
      {events && <Reasons battle={battle} cast={cast} events={events} />}
      {battle.by_round.length > 0 && (
        <Columns>
          <Course battle={battle} cast={cast} />
          <Losses battle={battle} cast={cast} />
        </Columns>
      )}
      {events && <Kills cast={cast} events={events} />}
    </>
  );
}

export function BattleReport({ battle, subject }: { battle: Battle; subject: string }) {
  const cast = useMemo(() => castOf(battle), [battle]);
  const { winner } = battle;
  const dice = battle.mode !== "assault" && battle.seed !== undefined;
  return (
    <>
      <Headline
        subject={subject}
        facts={[
          capital(battle.mode),
          dice && `Seed ${battle.seed}`,
          dice && Boolean(battle.trial) && `Trial ${battle.trial}`,
          battle.hash && `Hash ${battle.hash}`,
          battle.verified && "Verified",
        ]}
      >
        {winner !== "draw" && <SideName side={cast.side(winner)} />} {verdictOf(battle)}
      </Headline>
      {battle.mismatch && <Notice>This replay does not verify: {named(battle.mismatch)}.</Notice>}
      <BattleStory battle={battle} cast={cast} />
    </>
  );
}
