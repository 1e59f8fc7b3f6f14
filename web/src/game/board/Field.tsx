/** The board itself: its picture, and the pointer, finger or keyboard that picks a space on it. */
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useBrush } from "../../canvas/useBrush";
import type { View } from "../../canvas/view";
import type { Board, Space } from "../../engine/battle";
import { boardView, drawHealth } from "../../land/board";
import { useWidth } from "../../look/hooks";
import { clamp } from "../../look/lists";
import { blazonOf } from "../../world/arms";
import { Banner } from "../../world/Banner";
import { markCursor } from "./marks";
import { healthOf, living, type Play, same } from "./play";
import { Survey } from "./Survey";

/** What a mode does with the board while the player decides. */
export interface Hand {
  /** The keyboard's cursor goes here whenever this changes. */
  look?: Space;
  paint(view: View, cursor?: Space): void;
  pick(space: Space): void;
  /** Whether a drag may start there. */
  holds?(space: Space): boolean;
  /** A drag, or an arrow with Shift, has gone on from one space to another. */
  trace?(from: Space, to: Space): void;
}

const ARROWS: Record<string, Space> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** A board whose tiles would be smaller scrolls. `ROOM` is what the rest of the screen needs of the window's height. */
const [SMALLEST, LARGEST, ROOM, WIDEST_CANVAS] = [26, 88, 310, 4096];

function tileFor([columns, rows]: Board["size"], width: number): number {
  const fitting = Math.min(width / columns, (innerHeight - ROOM) / rows);
  return Math.floor(Math.min(clamp(fitting, SMALLEST, LARGEST), WIDEST_CANVAS / Math.max(columns, rows)));
}

/** What a board at rest shows beyond its replay. A skirmish's tokens have their own bars of health. */
function paintOver(on: View, { view, game }: Play, hand?: Hand, cursor?: Space) {
  for (const unit of game.mode === "orders" ? living(view) : []) {
    const { left, full } = healthOf(view, unit);
    if (left < full) drawHealth(on.brush, on.centre([unit.at[0], unit.at[1] + 0.05]), on.tile, left / full);
  }
  hand?.paint(on, cursor);
  if (cursor && !game.over) markCursor(on, cursor);
}

export function Field({ play, hand }: { play: Play; hand?: Hand }) {
  const { show, site } = play;
  const board = play.view.board as Board;
  const [frame, canvas, spot] = [
    useRef<HTMLDivElement>(null),
    useRef<HTMLCanvasElement>(null),
    useRef<HTMLDivElement>(null),
  ];
  const room = useWidth(frame);
  const tile = tileFor(board.size, room);
  const [width, height] = [tile * board.size[0], tile * board.size[1]];
  const brush = useBrush(canvas, room && width, height);
  const [cursor, setCursor] = useState<Space>();
  const drag = useRef<{ at: Space; moved: boolean }>();

  useEffect(() => canvas.current?.focus({ preventScroll: true }), []);
  useEffect(() => hand?.look && setCursor(hand.look), [hand?.look?.join(), play.view.step]);
  useLayoutEffect(() => {
    if (!brush) return undefined;
    let request = 0;
    const draw = () => {
      brush.clear();
      show.draw(brush);
      if (show.playing) request = requestAnimationFrame(draw);
    };
    draw();
    if (!show.playing) paintOver(boardView(brush, board), play, hand, cursor);
    return () => cancelAnimationFrame(request);
  });

  function spaceAt({ clientX, clientY }: { clientX: number; clientY: number }): Space | undefined {
    const { x = 0, y = 0 } = canvas.current?.getBoundingClientRect() ?? {};
    return brush && boardView(brush, board).spaceAt({ x: clientX - x, y: clientY - y });
  }

  const holds = (space?: Space) => Boolean(space && !show.playing && hand?.holds?.(space));
  const pick = (space?: Space) => (show.playing ? show.skip() : space && hand?.pick(space));

  function onPointerDown(event: PointerEvent) {
    const at = spaceAt(event);
    drag.current = at && holds(at) ? { at, moved: false } : undefined;
    if (drag.current) canvas.current?.setPointerCapture(event.pointerId);
    setCursor(at);
  }

  function onPointerMove(event: PointerEvent) {
    const at = spaceAt(event);
    if (at && !same(at, cursor)) setCursor(at);
    if (!at || !drag.current || same(at, drag.current.at)) return;
    hand?.trace?.(drag.current.at, at);
    drag.current = { at, moved: true };
  }

  function onPointerUp(event: PointerEvent) {
    if (!drag.current?.moved && event.button === 0) pick(spaceAt(event));
    drag.current = undefined;
  }

  function onKeyDown(event: KeyboardEvent) {
    const [step, from = [0, 0] as Space] = [ARROWS[event.key], cursor];
    if (event.altKey || event.ctrlKey || event.metaKey || !(step || event.key === "Enter" || event.key === " ")) return;
    event.preventDefault();
    if (!step) return void pick(cursor);
    const to: Space = [clamp(from[0] + step[0], 0, board.size[0] - 1), clamp(from[1] + step[1], 0, board.size[1] - 1)];
    if (event.shiftKey && !same(from, to)) hand?.trace?.(from, to);
    setCursor(to);
    requestAnimationFrame(() => spot.current?.scrollIntoView({ block: "nearest", inline: "nearest" }));
  }

  const { field, charge } = blazonOf(site?.arms);
  return (
    <div class="battlefield" ref={frame}>
      <div class="table-top" style={site?.arms ? { "--field": field, "--charge": charge } : undefined}>
        <div class="picture">
          {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: it takes the arrow keys for itself */}
          <canvas
            ref={canvas}
            style={{ width, height }}
            role="application"
            aria-label="The board. The arrows move a cursor, and Enter picks its space."
            tabIndex={0}
            onPointerDown={onPointerDown}
            onPointerMove={onPointerMove}
            onPointerUp={onPointerUp}
            onTouchStart={(event) => holds(event.touches[0] && spaceAt(event.touches[0])) && event.preventDefault()}
            onKeyDown={onKeyDown}
          />
          {cursor && (
            <div ref={spot} class="spot" style={{ left: cursor[0] * tile, top: cursor[1] * tile, width: tile }} />
          )}
        </div>
        {site?.arms && [0, 1].map((corner) => <Banner key={corner} arms={site.arms} size={1.1 * tile} />)}
      </div>
      <Survey play={play} space={cursor} />
    </div>
  );
}
