/** What the two modes with a board share: where the units are, what the tiles hold, and how both are drawn. */
import { type Brush, eased, type Point } from "../canvas/brush";
import type { View } from "../canvas/view";
import { type Battle, type BattleEvent, type Board, only, type Space, type Tile } from "../engine/battle";
import { BoardLand, boardView, drawToken, type Token } from "../land/board";
import { entry, grouped, sum, sure } from "../look/lists";
import { capital, named, spaced, spaceName } from "../look/words";
import type { Cast, Unit } from "./cast";
import { aftermath, IMPACT, toll } from "./effects";
import { type Frame, type Standing, standingAtStart, takeLosses } from "./script";

export interface Position extends Standing {
  /** By unit; the dead keep their last. */
  spaces: (Space | null)[];
  /** The tiles that have changed, and how many changes there have been. */
  changed: Map<string, Tile>;
  changes: number;
}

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

/** What a mode adds to the picture. */
interface Dressing {
  /** Pixels to leave free above the board. */
  top?: number;
  dress?(unit: Unit): Partial<Token> & { shift?: Space };
}

export class Tabletop {
  readonly board: Board;
  private painted?: { changes: number; land: BoardLand };

  constructor(
    private readonly battle: Battle,
    private readonly cast: Cast,
  ) {
    this.board = sure(battle.opening?.board);
  }

  terrainName(type: string | null): string {
    return named(entry(this.battle.terrain, type ?? "")?.label ?? spaced(type ?? "open ground")).toLowerCase();
  }

  start(): Position {
    const spaces = this.cast.units.map((unit) => unit.at);
    return { ...standingAtStart(this.cast), spaces, changed: new Map(), changes: 0 };
  }

  apply(position: Position, event: BattleEvent) {
    takeLosses(position, this.cast, event);
    if (event.event === "move") position.spaces[this.cast.unit(event.actor).index] = event.to;
    if (event.event !== "tile") return;
    const { at, type, side: owner, buildings, gas, cloud } = event;
    const snow = this.board.tiles.some((tile) => tile.snow && tile.at[0] === at[0] && tile.at[1] === at[1]);
    position.changed.set(spaceName(at), { at, type, owner, buildings, snow, gas, cloud });
    position.changes++;
  }

  spaceOf(position: Position, id: string | null): Space | undefined {
    return (id !== null && position.spaces[this.cast.unit(id).index]) || undefined;
  }

  private landOf({ changed, changes }: Position): BoardLand {
    if (this.painted?.changes !== changes) {
      const board = { ...this.board, tiles: [...this.board.tiles, ...changed.values()] };
      this.painted = { changes, land: new BoardLand(board, this.battle.terrain, this.cast.side) };
    }
    return this.painted.land;
  }

  /** Draws the ground and the units, and returns the view on them. It follows the beat's first unit. */
  draw(brush: Brush, frame: Frame<Position>, time: number, { top, dress }: Dressing = {}): View {
    const { before, after, events } = frame;
    const steps = only(events, "move");
    const lead = events.map((event) => event.actor ?? event.target).find((id) => id !== null) ?? null;
    const spaceNow = (id: string | null) => (id === steps[0]?.actor ? onTheWay(steps, time) : this.spaceOf(after, id));
    const focus = spaceNow(lead);
    const view = boardView(brush, this.board, focus, top);
    this.landOf(time < IMPACT ? before : after).draw(view);
    if (focus && lead !== null) {
      const trail = steps.slice(0, Math.floor(eased(time) * steps.length) + 1).map((step) => step.from);
      const way = [...trail, focus].map((space) => view.centre(space));
      brush.glow(view.centre(focus), view.tile * 0.8, "--limelight", 0.95);
      brush.line(way, "--card", view.tile / 6, 0.7);
      brush.line(way, this.cast.unit(lead).side.token, view.tile / 12, 0.9);
    }
    const taken = new Set<string>();
    for (const unit of this.cast.units) {
      const space = spaceNow(unit.id);
      const [was, is] = [sure(before.figures[unit.index]), sure(after.figures[unit.index])];
      if (!space || !(was || is) || !view.shows(space)) continue;
      // Two units on a space, as when one flies, are set a little apart.
      const lift = taken.has(spaceName(space)) ? 0.22 : 0;
      taken.add(spaceName(space));
      const { shift = [0, 0], ...dressing } = dress?.(unit) ?? {};
      const at = view.centre([space[0] + shift[0] - lift, space[1] + shift[1] - lift]);
      const figures = unit.start === 1 ? undefined : time < IMPACT ? was : is;
      drawToken(brush, at, view.tile, { ...unit, figures, opacity: is ? 1 : 1 - 0.75 * aftermath(time), ...dressing });
      if (!is && !after.fates.has(unit.index))
        brush.icon("death-skull", at, view.tile * 0.5, "--ink", { opacity: aftermath(time), edged: true });
    }
    return view;
  }

  /** A few words over a space. */
  static over(view: View, space: Space): [at: Point, size: number] {
    return [view.centre([space[0], space[1] - 0.45]), view.tile < 40 ? 11 : 14];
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
