/** The canvas of a replay. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useMedia, useWidth } from "../look/hooks";
import { Brush } from "./brush";
import type { Player } from "./player";
import type { Scene, Script } from "./script";

export function Stage({ script, scene, player }: { script: Script; scene: Scene; player: Player }) {
  const frame = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const width = useWidth(frame);
  const height = Math.round(script.height(width));
  const dark = useMedia("(prefers-color-scheme: dark)");
  const [brush, setBrush] = useState<Brush>();

  useLayoutEffect(() => {
    if (canvas.current && width) setBrush(new Brush(canvas.current, width, height));
  }, [width, height, dark]);

  useLayoutEffect(() => {
    let request = 0;
    const draw = () => {
      const time = player.time();
      if (brush) scene.draw(brush, time);
      if (time < 1) request = requestAnimationFrame(draw);
    };
    draw();
    return () => cancelAnimationFrame(request);
  });

  return (
    <div class="stage" ref={frame} role="img" aria-label="The battlefield. The words below tell what it shows.">
      <canvas ref={canvas} style={{ width, height }} />
    </div>
  );
}
