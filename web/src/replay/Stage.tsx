/** The canvas of a replay. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { useBrush } from "../canvas/useBrush";
import { useWidth } from "../look/hooks";
import type { Player } from "./player";
import type { Scene, Script } from "./script";

export function Stage({ script, scene, player }: { script: Script; scene: Scene; player: Player }) {
  const frame = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const width = useWidth(frame);
  const height = Math.round(script.height(width));
  const brush = useBrush(canvas, width, height);

  useLayoutEffect(() => {
    if (!brush) return undefined;
    let request = 0;
    const draw = () => {
      const time = player.time();
      brush.clear();
      scene.draw(brush, time);
      if (time < 1) request = requestAnimationFrame(draw);
    };
    draw();
    return () => cancelAnimationFrame(request);
  });

  const label = "The battlefield. The words below tell what it shows.";
  return (
    <div class={script.night ? "picture night" : "picture"} ref={frame} role="img" aria-label={label}>
      <canvas ref={canvas} style={{ width, height }} />
    </div>
  );
}
