/** What the two modes with a board share: where the units are, what the tiles hold, and how both are drawn. */
import { type Battle, type BattleEvent, type Board, only, type Space, type Tile } from "../engine/battle";
import { grouped, sum, sure } from "../look/lists";
import { brief, capital } from "../look/words";
import { type Brush, eased, type Point } from "./brush";
import type { Cast, Unit } from "./cast";
import { aftermath, IMPACT, toll } from "./effects";
import { drawTile, type Look, lookOf, shapeAt, View } from "./land";
import { type Frame, type Standing, standingAtStart, takeLosses } from "./script";

export interface Position extends Standing {
  /** By unit; the dead keep their last. */
  spaces: (Space | null)[];
  /** The tiles that have changed. */
  changed: Map<string, Tile>;
}

export const spaceName = ([column, row]: Space) => `[${column}, ${row}]`;

/** Ids such as r1 say little without the type. */
export const fullName = ({ kind, title }: Unit) =>
  /^\p{L}{0,2}\d+$/u.test(title) ? `${kind} ${title}` : capital(title);

/** Where the mover is, part of the way along its steps. */
function onTheWay(steps: BattleEvent<"move">[], time: number): Space {
  const walked = eased(time) * steps.length;
  const step = Math.min(Math.floor(walked), steps.length - 1);
  const { from, to } = sure(steps[step]);
  return [from[0] + (to[0] - from[0]) * (walked - step), from[1] + (to[1] - from[1]) * (walked - step)];
}

export class Tabletop {
  readonly board: Board;
  private readonly listed: Map<string, Tile>;
  private readonly looks = new Map<string | null, Look>();

  constructor(
    private readonly battle: Battle,
    private readonly cast: Cast,
  ) {
    this.board = sure(battle.opening?.board);
    this.listed = new Map(this.board.tiles.map((tile) => [spaceName(tile.at), tile]));
  }

  look(type: string | null): Look {
    const look = this.looks.get(type) ?? lookOf(this.battle.terrain, type);
    this.looks.set(type, look);
    return look;
  }

  start(): Position {
    return { ...standingAtStart(this.cast), spaces: this.cast.units.map((unit) => unit.at), changed: new Map() };
  }

  apply(position: Position, event: BattleEvent) {
    takeLosses(position, this.cast, event);
    if (event.event === "move") position.spaces[this.cast.unit(event.actor).index] = event.to;
    if (event.event !== "tile") return;
    const { at, type, side: owner, buildings, gas, cloud } = event;
    position.changed.set(spaceName(at), { ...this.listed.get(spaceName(at)), at, type, owner, buildings, gas, cloud });
  }

  spaceOf(position: Position, id: string | null): Space | undefined {
    return (id !== null && position.spaces[this.cast.unit(id).index]) || undefined;
  }

  private drawGround(view: View, { changed }: Position) {
    const { size, fill } = this.board;
    const paint = (tile: Tile) =>
      drawTile(view, tile, this.look(tile.type), tile.owner === null ? undefined : this.cast.side(tile.owner));
    view.brush.box({ x: 0, y: 0, width: view.brush.width, height: view.brush.height }, "--card");
    if (!view.legible) {
      const [width, height] = [size[0] * view.tile, size[1] * view.tile];
      view.brush.box({ ...view.box([0, 0]), width, height }, this.look(fill).token);
      for (const tile of [...this.listed.values(), ...changed.values()]) paint(tile);
      return;
    }
    const buildings = this.look(fill).terrain?.buildings ?? 0;
    for (let space = 0; space < size[0] * size[1]; space++) {
      const at: Space = [space % size[0], Math.floor(space / size[0])];
      if (view.shows(at))
        paint(
          changed.get(spaceName(at)) ?? this.listed.get(spaceName(at)) ?? { at, type: fill, owner: null, buildings },
        );
    }
  }

  private drawToken(view: View, unit: Unit, at: Point, figures: number, opacity: number) {
    const { brush, tile } = view;
    const shape = shapeAt(unit.side, at, Math.max(2.5, tile * 0.37));
    brush.path(shape, "--card", opacity, Math.max(1, tile / 16));
    brush.path(shape, unit.side.token, opacity);
    if (!view.legible) return;
    brush.icon(unit.icon, at, tile * 0.52, "--card", { opacity, mirrored: unit.side.index % 2 === 1 });
    if (unit.start === 1 || tile < 22) return;
    const corner = { x: at.x + tile * 0.3, y: at.y + tile * 0.3 };
    brush.tag(brief(figures), corner, "--ink", { size: Math.max(8, tile * 0.19), opacity });
  }

  /** Draws the ground and the units, and returns the view on them. It follows the beat's first unit. */
  draw(brush: Brush, { before, after, events }: Frame<Position>, time: number): View {
    const steps = only(events, "move");
    const lead = events.map((event) => event.actor ?? event.target).find((id) => id !== null) ?? null;
    const spaceNow = (id: string | null) => (id === steps[0]?.actor ? onTheWay(steps, time) : this.spaceOf(after, id));
    const view = new View(brush, this.board.size, spaceNow(lead));
    this.drawGround(view, time < IMPACT ? before : after);
    const trail = steps.slice(0, Math.floor(eased(time) * steps.length) + 1).map((step) => step.from);
    const leader = lead === null ? undefined : { side: this.cast.unit(lead).side, at: spaceNow(lead) };
    if (leader?.at) {
      brush.line(
        [...trail, leader.at].map((space) => view.centre(space)),
        leader.side.token,
        view.tile / 9,
        0.55,
      );
      brush.box(view.box(leader.at, 0.01), "--spark", 0.55, view.tile / 5);
    }
    const taken = new Set<string>();
    for (const unit of this.cast.units) {
      const space = spaceNow(unit.id);
      const [was, is] = [sure(before.figures[unit.index]), sure(after.figures[unit.index])];
      if (!space || !(was || is) || !view.shows(space)) continue;
      // Two units on a space, as when one flies, are set a little apart.
      const lift = taken.has(spaceName(space)) ? 0.22 : 0;
      taken.add(spaceName(space));
      const at = view.centre([space[0] - lift, space[1] - lift]);
      this.drawToken(view, unit, at, time < IMPACT ? was : is, is ? 1 : 1 - 0.75 * aftermath(time));
      if (!is) brush.icon("death-skull", at, view.tile * 0.5, "--ink", { opacity: aftermath(time) });
    }
    return view;
  }

  /** A few words over a space. */
  static over(view: View, space: Space): [at: Point, size: number] {
    return [view.centre([space[0], space[1] - 0.45]), view.tile < 40 ? 10 : 13];
  }

  drawTolls(view: View, { after, events }: Frame<Position>, time: number) {
    for (const [id, taken] of grouped(events, (event) => event.target)) {
      const space = this.spaceOf(after, id);
      if (!space) continue;
      const [at, size] = Tabletop.over(view, space);
      toll(view.brush, at, sum(taken.map((event) => event.losses)), time, size);
    }
  }

  tellMove(events: BattleEvent[]): string[] {
    const last = only(events, "move").at(-1);
    return last ? [`${fullName(this.cast.unit(last.actor))} moved to ${spaceName(last.to)}.`] : [];
  }
}
