/** A list of things on the map, each a button. It reaches all that a pointer can, without the picture. */
import { useFirst } from "../../look/layout";
import { counted } from "../../look/words";
import { Medal } from "../controls/parts";
import type { Sight } from "./sights";

export function SightWords({ sight }: { sight: Sight }) {
  return (
    <>
      <Medal icon={sight.icon} colour={sight.colour} />
      <span class="words">
        <span class="row spread nowrap">
          <b>{sight.title}</b> {sight.away && <small class="number">{counted(sight.away, "tile")}</small>}
        </span>{" "}
        <small>{sight.about}</small>
      </span>
    </>
  );
}

export function SightList({ title, sights, pick }: { title: string; sights: Sight[]; pick(sight: Sight): void }) {
  const [shown, more] = useFirst(sights, 8);
  if (!sights.length) return null;
  return (
    <section class="sights" aria-label={title}>
      <h3>{title}</h3>
      {shown.map((sight) => (
        <button type="button" key={[sight.kind, sight.at, sight.stack?.stack].join()} onClick={() => pick(sight)}>
          <SightWords sight={sight} />
        </button>
      ))}
      {more}
    </section>
  );
}
