/** A map's camera, which follows its canvas's size and flies to each new focus. */
import { useEffect, useRef, useState } from "preact/hooks";
import { between, eased } from "../canvas/brush";
import type { Size } from "../canvas/view";
import type { Space } from "../engine/battle";
import { Camera, CLOSE } from "./camera";

const FLIGHT_MS = 350;

export type Move = (change: (camera: Camera) => Camera) => void;

/** It opens close to `focus`, or with none on the whole map. A move by hand ends any flight. */
export function useCamera(size: Size, width: number, height: number, focus: Space | undefined, calm: boolean) {
  const [moved, setMoved] = useState<Camera>();
  const flight = useRef(0);
  const whole = new Camera(size, width || 1, height || 1);
  const fitted = (camera?: Camera) =>
    camera?.resized(size, whole.width, whole.height) ?? (focus ? whole.over(focus, CLOSE) : whole);
  const camera = fitted(moved);

  const move: Move = (change) => {
    cancelAnimationFrame(flight.current);
    setMoved((last) => change(fitted(last)));
  };

  useEffect(() => {
    if (!focus || !width) return undefined;
    const [from, to, began] = [camera, camera.over(focus, Math.max(camera.tile, CLOSE / 2)), performance.now()];
    const fly = () => {
      const share = calm || !moved ? 1 : eased(Math.min(1, (performance.now() - began) / FLIGHT_MS));
      setMoved(from.at(between(from.centre, to.centre, share), from.tile + (to.tile - from.tile) * share));
      if (share < 1) flight.current = requestAnimationFrame(fly);
    };
    fly();
    return () => cancelAnimationFrame(flight.current);
  }, [focus?.[0], focus?.[1], width > 0]);

  return [camera, move] as const;
}
