/** One tile: what stands on it, and what its land is worth. */
import { entry } from "../../look/lists";
import { amount } from "../../look/words";
import { useView, type Views } from "../api/realm";
import { sentence } from "../controls/Act";
import { plain, Stat } from "../controls/Figure";
import { labelOf, useRealm } from "../shell/session";
import { type At, spaceOf } from "./places";
import { SightWords } from "./SightList";
import type { Sight } from "./sights";

export function Standing({ sights, pick }: { sights: Sight[]; pick(sight: Sight): void }) {
  return (
    <ul class="lines">
      {sights.map((sight) => (
        <li key={sight}>
          <SightWords sight={sight} />
          {sight.link && (
            <a class="button" href={sight.link} aria-label={`Enter ${sight.title}`}>
              Enter
            </a>
          )}
          {sight.stack && sight.isOwn && (
            <button type="button" aria-label={`Pick ${sight.title}`} onClick={() => pick(sight)}>
              Pick
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}

/** A site is called poor if its farms yield less than this percentage, now or in five years. */
const POOR = 50;

function Site({ tile }: { tile: Views["tile"] }) {
  if (!tile.settle.allowed) return <small>No new city here. {sentence(tile.settle.reason ?? "")}</small>;
  const warning = tile.yield < POOR ? "farms yield little" : tile.outlook < POOR && "farms will soon yield little";
  if (!warning) return <small>A city can be founded here.</small>;
  return <small class="bad">A city can be founded here, but {warning}. The Harvest layers show better land.</small>;
}

export function Land({ at }: { at: At }) {
  const { rules } = useRealm();
  const tile = useView("tile", { at: spaceOf(at) }, { keep: true }).data;
  if (!tile) return null;
  const climate = [
    { label: "the soil", amount: `${amount(tile.fertility, 0)}%` },
    { label: "temperature", amount: `${amount(tile.temperature, 0)}°` },
    { label: "rainfall", amount: amount(tile.rainfall, 0) },
  ];
  const drift = `The climate here drifts ${tile.fast_drift ? "fast" : "slowly"}.`;
  return (
    <>
      <p class="words">
        <b>{labelOf(rules.terrain, tile.terrain)}</b>
        <small>{entry(rules.terrain, tile.terrain)?.description}</small>
      </p>
      <div class="stats">
        <Stat
          icon="wheat"
          title="Farm yield"
          of={{ value: tile.yield, sources: climate }}
          note="In percent, over a year."
        >
          {amount(tile.yield, 0)}%
        </Stat>
        <Stat icon="hourglass" title="In five years" of={plain(tile.outlook)} note={drift}>
          {amount(tile.outlook, 0)}% {tile.fast_drift && <small>fast</small>}
        </Stat>
        <Stat
          icon="stag-head"
          title="Game"
          of={plain(Math.round(tile.game))}
          note="The food that hunters can take here."
        />
        <Stat icon="boot-prints" title="Move cost" of={plain(tile.cost)} note="What a stack spends to enter it.">
          {tile.cost || "Closed"}
        </Stat>
      </div>
      <Site tile={tile} />
    </>
  );
}
