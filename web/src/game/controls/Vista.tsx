/** A stretch of painted land, as a backdrop. It covers its parent, which needs a size. */
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { useBrush } from "../../canvas/useBrush";
import { View } from "../../canvas/view";
import type { Ground } from "../../land/grounds";
import { landscape } from "../../land/landscape";
import { useSize } from "../../look/hooks";

interface VistaProps {
  /** Tiles are counted from the one in the middle. It is painted again when this is another function. */
  groundAt(x: number, y: number): Ground;
  /** The side of a tile, in pixels. */
  tile: number;
}

export function Vista({ groundAt, tile }: VistaProps) {
  const [frame, canvas] = [useRef<HTMLDivElement>(null), useRef<HTMLCanvasElement>(null)];
  const { width, height } = useSize(frame);
  const brush = useBrush(canvas, width, height);
  const [across, down] = [Math.ceil(width / tile / 2), Math.ceil(height / tile / 2)];
  const sheet = useMemo(
    () => landscape([2 * across + 1, 2 * down + 1], (x, y) => groundAt(x - across, y - down), 0.3),
    [groundAt, across, down],
  );
  useLayoutEffect(() => {
    const origin = { x: width / 2 - (across + 0.5) * tile, y: height / 2 - (down + 0.5) * tile };
    if (brush) sheet.draw(new View(brush, [2 * across + 1, 2 * down + 1], tile, origin));
  }, [brush, sheet]);
  return (
    <div class="vista picture" ref={frame}>
      <canvas ref={canvas} />
    </div>
  );
}
