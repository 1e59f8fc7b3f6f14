/** What the coming step is likely to cost each unit. */
import { Icon } from "../../look/icons";
import { amount } from "../../look/words";
import type { Cast } from "../../replay/cast";
import type { Shapes } from "../api/routes";
import type { Asked } from "../api/useAsk";
import { Refused } from "../controls/Act";

/** A sampled chance deserves no decimals, and reads as certain only if it always came up. */
export const chance = (share: number) =>
  share > 0 && share < 0.01 ? "<1%" : share > 0.99 && share < 1 ? ">99%" : `${Math.round(100 * share)}%`;

export function Prospects({ cast, odds }: { cast: Cast; odds: Asked<Shapes["Prospects"]> }) {
  const atRisk = odds.data?.units.filter(({ loses }) => loses > 0);
  if (!atRisk) return <Refused refusal={odds.refusal} />;
  if (!atRisk.length) return <p class="note">Nobody falls in {amount(odds.data?.trials ?? 0)} trials.</p>;
  return (
    <table class="prospects" aria-label="Likely losses" aria-busy={odds.stale}>
      <thead>
        <tr>
          <th scope="col">{amount(odds.data?.trials ?? 0)} trials</th>
          {["Loses any", "Mean loss", "Wiped out"].map((title) => (
            <th key={title} scope="col" class="number">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {atRisk.map(({ id, figures, mean, loses, gone }) => (
          <tr key={id}>
            <th scope="row">
              <Icon name={cast.unit(id).icon} colour={cast.unit(id).side.colour} /> {cast.unit(id).title}
            </th>
            <td class="number">{chance(loses)}</td>
            <td class="number">{amount(figures - mean, 1)}</td>
            <td class="number">{chance(gone)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
