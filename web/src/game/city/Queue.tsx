/** What a city is making, in order. */
import type { IconName } from "../../look/icon-names";
import { Card } from "../../look/layout";
import { amount, counted } from "../../look/words";
import type { Views } from "../api/realm";
import { typeIcon } from "../army/types";
import type { Action } from "../controls/Act";
import { Meter } from "../controls/Figure";
import { Order } from "../controls/Order";
import { Empty, Medal } from "../controls/parts";
import { labelOf, useRealm } from "../shell/session";
import { toast } from "../shell/toasts";
import { districtIcon } from "./Townscape";

const ALLOWED = { allowed: true };

/** On a phone the queue is out of sight as an order is given. */
export function announce(icon: IconName, label: string, { turns }: Action) {
  toast({ icon, text: `${label}: ordered${turns ? `, and ready in ${counted(turns, "turn")}` : ""}.` });
}

export function Queue({ city }: { city: Views["city"] }) {
  const { rules } = useRealm();
  return (
    <Card title="In the making">
      {!city.queue.length && <Empty icon="sleepy">Nothing. Build a district or recruit a unit.</Empty>}
      <ul class="lines">
        {city.queue.map(({ project, district, type, figures, made, work, done, turns }, place) => {
          const title = district
            ? labelOf(rules.districts, district)
            : `${labelOf(rules.types, type ?? "")} × ${amount(figures ?? 0)}`;
          const which = { city: city.city, project };
          return (
            <li key={project}>
              <Medal icon={district ? districtIcon(district) : typeIcon(rules, type ?? "")} />
              <div class="words">
                <b>{title}</b>
                <Meter label="Work done" value={done} most={work} />
                <small>
                  {turns ? `Ready in ${counted(turns, "turn")}` : "No work is being done"}
                  {made ? ` · ${amount(made)} ready` : ""}
                </small>
              </div>
              {place > 0 && (
                <Order
                  look="quiet"
                  label={`Put first: ${title}`}
                  action={ALLOWED}
                  gives={{ command: "promote", ...which }}
                >
                  First
                </Order>
              )}
              <Order look="quiet" label={`Cancel: ${title}`} action={ALLOWED} gives={{ command: "cancel", ...which }}>
                Cancel
              </Order>
            </li>
          );
        })}
      </ul>
    </Card>
  );
}
