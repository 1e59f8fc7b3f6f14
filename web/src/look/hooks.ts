/** What the page's surroundings tell a component. */
import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";

export function useMedia(query: string): boolean {
  const [matches, setMatches] = useState(() => matchMedia(query).matches);
  useEffect(() => {
    const list = matchMedia(query);
    list.onchange = () => setMatches(list.matches);
    return () => {
      list.onchange = null;
    };
  }, [query]);
  return matches;
}

/** 0 until the element is laid out. */
function useLength(element: RefObject<HTMLElement>, length: "clientWidth" | "clientHeight"): number {
  const [pixels, setPixels] = useState(0);
  useLayoutEffect(() => {
    const measure = () => setPixels(element.current?.[length] ?? 0);
    // Drawing changes the element's height, which an observer may not do while it is being told.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    if (element.current) observer.observe(element.current);
    measure();
    return () => observer.disconnect();
  }, [element]);
  return pixels;
}

export const useWidth = (element: RefObject<HTMLElement>) => useLength(element, "clientWidth");

export const useSize = (element: RefObject<HTMLElement>) => ({
  width: useWidth(element),
  height: useLength(element, "clientHeight"),
});
