/** Turns a mouse, a pen and fingers into drags, zooms and taps. */
import { useRef } from "preact/hooks";
import { between, type Point } from "../canvas/brush";

export interface Gestures {
  drag(x: number, y: number): void;
  zoom(factor: number, about: Point): void;
  tap(at: Point): void;
  hover(at: Point | undefined): void;
}

/** A press that strays by no more than these pixels is a tap. */
const SLACK = 6;

/** The pixels of a wheel's turn that double the zoom. A trackpad's pinch comes as a wheel with Ctrl, in smaller steps. */
const [WHEEL, PINCH, LINE] = [400, 100, 32];

const pointOf = (event: MouseEvent): Point => ({ x: event.offsetX, y: event.offsetY });
const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

/** The handlers for an element. On a page that scrolls, the wheel zooms only with Ctrl. */
export function useGestures({ drag, zoom, tap, hover }: Gestures, pageScrolls: boolean) {
  const press = useRef({ fingers: new Map<number, Point>(), isTap: false }).current;
  const { fingers } = press;

  function onPointerDown(event: PointerEvent) {
    if (event.button !== 0) return;
    (event.target as Element).setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, pointOf(event));
    press.isTap = fingers.size === 1;
  }

  function onPointerMove(event: PointerEvent) {
    const [from, to] = [fingers.get(event.pointerId), pointOf(event)];
    if (!from) return hover(to);
    if (press.isTap && distance(from, to) <= SLACK) return;
    press.isTap = false;
    fingers.set(event.pointerId, to);
    drag((to.x - from.x) / fingers.size, (to.y - from.y) / fingers.size);
    const other = [...fingers.values()].find((finger) => finger !== to);
    if (other) zoom(Math.max(1, distance(to, other)) / Math.max(1, distance(from, other)), between(to, other, 0.5));
  }

  function onWheel(event: WheelEvent) {
    if (pageScrolls && !event.ctrlKey) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? LINE : 1);
    zoom(2 ** (-pixels / (event.ctrlKey ? PINCH : WHEEL)), pointOf(event));
  }

  return {
    onPointerDown,
    onPointerMove,
    onWheel,
    onPointerUp: (event: PointerEvent) => fingers.delete(event.pointerId) && press.isTap && tap(pointOf(event)),
    onPointerCancel: (event: PointerEvent) => fingers.delete(event.pointerId),
    onPointerLeave: (event: PointerEvent) => event.pointerType === "mouse" && hover(undefined),
  };
}
