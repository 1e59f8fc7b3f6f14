/** A brush for a canvas, which is in an element of the class "picture". */
import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Brush } from "./brush";
import "./canvas.css";

/** A new one comes with each size, and once the face for its words has loaded. */
export function useBrush(canvas: RefObject<HTMLCanvasElement>, width: number, height: number): Brush | undefined {
  const [brush, setBrush] = useState<Brush>();
  useLayoutEffect(() => {
    let current = true;
    const renew = () => current && canvas.current && width && setBrush(new Brush(canvas.current, width, height));
    renew();
    if (document.fonts.status === "loading") document.fonts.ready.then(renew);
    return () => {
      current = false;
    };
  }, [width, height]);
  return brush;
}
