/** Why a battle went as it did, side by side. */
import type { Battle, BattleEvent } from "../engine/battle";
import { Card, Columns, Findings } from "../look/layout";
import { SideName } from "../look/sides";
import type { Cast } from "./cast";
import { reasonsFor } from "./why";

export function Reasons({ battle, cast, events }: { battle: Battle; cast: Cast; events: BattleEvent[] }) {
  const reasons = reasonsFor(battle, cast, events);
  if (!reasons.length) return null;
  return (
    <Card title="Why it went that way">
      <Columns>
        {cast.sides.map((side) => (
          <div class="stack" key={side.name}>
            <SideName side={side} />
            <Findings
              findings={reasons
                .filter((reason) => reason.side === side)
                .map((reason) => ({ ...reason, colour: side.colour }))}
            />
          </div>
        ))}
      </Columns>
    </Card>
  );
}
