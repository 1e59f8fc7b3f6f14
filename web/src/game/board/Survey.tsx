/** What is on the space under the cursor, in words. */
import type { Space } from "../../engine/battle";
import { Icon } from "../../look/icons";
import { entry } from "../../look/lists";
import { amount, capital, counted, named, spaced, spaceName } from "../../look/words";
import type { Piece } from "./live";
import { healthOf, type Play, same, unitsAt } from "./play";

function groundAt({ view, cast }: Play, space: Space): string[] {
  const tile = view.board.tiles.find(({ at }) => same(at, space));
  const type = tile?.type ?? view.board.fill ?? "open ground";
  const terrain = entry(view.terrain, type);
  return [
    `${named(terrain?.label ?? capital(spaced(type)))} ${spaceName(space)}`,
    terrain?.closed && "impassable",
    view.states && !terrain?.closed && (terrain?.cost ?? 1) > 1 && `costs ${amount(terrain?.cost ?? 1)} moves`,
    tile?.owner && `held by ${cast.side(tile.owner).title}`,
    tile?.snow && "snow",
    Boolean(tile?.gas || tile?.cloud) && "gas",
  ].filter((fact) => typeof fact === "string");
}

function factsOf({ view, cast }: Play, piece: Piece): string[] {
  const state = entry(view.states, piece.id);
  const { left, full } = healthOf(view, piece);
  const facts = [counted(piece.figures, "figure"), `${amount(left)} of ${amount(full)} hp`];
  if (!state) return facts;
  return [
    ...facts,
    `moves ${state.moves}`,
    `range ${state.range}`,
    `initiative ${state.initiative}`,
    ...(state.spells.length ? [`mana ${amount(state.mana)}`] : []),
    ...(state.fortified ? ["on guard"] : []),
    ...state.enchantments.map(
      ({ spell, turns }) => `${cast.spell(spell).title}${turns ? ` for ${counted(turns, "turn")}` : ""}`,
    ),
  ];
}

export function Survey({ play, space }: { play: Play; space?: Space }) {
  const units = space && !play.show.playing ? unitsAt(play.view, space) : [];
  return (
    <p class="survey" role="status" aria-label="Under the cursor">
      {units.map((piece) => {
        const { icon, side, title } = play.cast.unit(piece.id);
        return (
          <span key={piece.id}>
            <Icon name={icon} colour={side.colour} /> <b>{title}:</b> {factsOf(play, piece).join(" · ")}.{" "}
          </span>
        );
      })}
      <small>{space ? groundAt(play, space).join(" · ") : "Point at a space to see what is there."}</small>
    </p>
  );
}
