/** The whole map in small, with a frame around what is in view. A press on it goes there. */
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Point } from "../canvas/brush";
import type { Camera } from "./camera";

const PIXELS = 256;

interface MinimapProps {
  camera: Camera;
  land: HTMLCanvasElement;
  veil: HTMLCanvasElement;
  go(centre: Point): void;
}

export function Minimap({ camera, land, veil, go }: MinimapProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { size, origin, tile, width, height } = camera;
  useLayoutEffect(() => {
    for (const picture of [land, veil]) canvas.current?.getContext("2d")?.drawImage(picture, 0, 0, PIXELS, PIXELS);
  }, [land, veil]);

  function onPointer({ buttons, offsetX, offsetY }: PointerEvent) {
    const box = canvas.current?.getBoundingClientRect();
    if (box && buttons) go({ x: (offsetX / box.width) * size[0], y: (offsetY / box.height) * size[1] });
  }

  const share = (pixels: number, tiles: number) => `${(100 * pixels) / tile / tiles}%`;
  const [left, top] = [share(-origin.x, size[0]), share(-origin.y, size[1])];
  return (
    <div class="minimap" aria-hidden="true" style={{ aspectRatio: size.join("/") }}>
      <canvas ref={canvas} width={PIXELS} height={PIXELS} onPointerDown={onPointer} onPointerMove={onPointer} />
      <span style={{ left, top, width: share(width, size[0]), height: share(height, size[1]) }} />
    </div>
  );
}
