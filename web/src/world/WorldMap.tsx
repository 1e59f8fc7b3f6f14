/** A world's map, to pan, zoom and pick from by mouse, touch or keyboard. It fills its parent, which needs a height. */
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Point } from "../canvas/brush";
import { useBrush } from "../canvas/useBrush";
import type { Space, Terrain } from "../engine/battle";
import type { Area, Climate, Land, Markers } from "../engine/realm";
import { useMedia, useSize } from "../look/hooks";
import { clamp, entry } from "../look/lists";
import { describeTile, drawAtlas, viewOf } from "./atlas";
import { useGestures } from "./gestures";
import { WorldGround } from "./ground";
import { ClimateLayer, type LayerName } from "./layers";
import { Minimap } from "./Minimap";
import { liveryByRelation } from "./pieces";
import type { Route } from "./routes";
import { Scene, type Props as SceneProps } from "./scene";
import { useCamera } from "./useCamera";
import "./map.css";

/** What is painted is kept for as long as `land`, `markers`, `marks` and `climate` are the same objects. */
export interface WorldMapProps extends Partial<SceneProps> {
  /** All of it. */
  land: Land;
  terrains?: Record<string, Partial<Terrain>>;
  climate?: Climate;
  layer?: LayerName;
  routes?: Route[];
  selected?: Space;
  /** The map goes there whenever this changes. With none, it opens on the whole world. */
  focus?: Space;
  /** It leaves the wheel and upward swipes to the page. */
  pageScrolls?: boolean;
  onPick?(at: Space): void;
  onPoint?(at: Space | undefined): void;
  /** It is told what is in view once the map has come to rest. */
  onWindow?(area: Area): void;
  children?: ComponentChildren;
}

const NOTHING: Markers = { cities: [], stacks: [], lairs: [], territories: [] };
const STEPS: Record<string, Space> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const [ZOOM, STRIDE, GLIDE_MS, REST_MS] = [Math.SQRT2, 8, 450, 150];
const ZOOMS: Record<string, number> = { "+": ZOOM, "=": ZOOM, "-": 1 / ZOOM };
const HELP = "The map. Arrows move the cursor, faster with Shift. Enter picks its tile. Plus and minus zoom.";

function LayerKey({ layer, hatches }: Pick<ClimateLayer, "layer" | "hatches">) {
  return (
    <p class="layer-key">
      {layer.ends[0]}
      <span style={{ background: `linear-gradient(in oklab to right, ${layer.colours.join(", ")})` }} />
      {layer.ends[1]}
      {hatches && <small>Hatched regions drift fast</small>}
    </p>
  );
}

export function WorldMap(props: WorldMapProps) {
  const { land, terrains, types, marks, markers = NOTHING, liveryOf = liveryByRelation, layer = "land" } = props;
  const [frame, canvas] = [useRef<HTMLDivElement>(null), useRef<HTMLCanvasElement>(null)];
  const { width, height } = useSize(frame);
  const brush = useBrush(canvas, width, height);
  const calm = useMedia("(prefers-reduced-motion: reduce)");
  const ground = useMemo(() => new WorldGround(land, terrains), [land, terrains]);
  const [camera, move] = useCamera(ground.size, width, height, props.focus, calm);
  const [cursor, setCursor] = useState<{ at: Space; byKey: boolean }>();

  const shown = useRef({ markers, since: -Infinity });
  const scene = useMemo(() => {
    const before = shown.current.markers;
    if (before !== markers) shown.current = { markers, since: performance.now() };
    return brush && new Scene(brush, ground.size, { markers, marks, types, liveryOf }, before);
  }, [brush, ground, markers, marks, types]);
  const climate = useMemo(
    () => (props.climate && layer !== "land" ? new ClimateLayer(props.climate, layer) : undefined),
    [props.climate, layer],
  );
  const view = brush && viewOf(brush, camera);
  const atlas = scene && { ground, scene, climate, routes: props.routes, selected: props.selected, cursor: cursor?.at };

  useLayoutEffect(() => {
    let request = 0;
    const draw = () => {
      const time = calm ? 1 : Math.min(1, (performance.now() - shown.current.since) / GLIDE_MS);
      const done = view && atlas && drawAtlas(view, atlas, time);
      canvas.current?.setAttribute("aria-busy", String(!done));
      if (done === false) request = requestAnimationFrame(draw);
    };
    draw();
    return () => cancelAnimationFrame(request);
  });

  const { left = 0, top = 0, right = 0, bottom = 0 } = view?.window ?? {};
  useEffect(() => {
    const tell = () => right && props.onWindow?.({ x: left, y: top, width: right - left, height: bottom - top });
    const timer = setTimeout(tell, REST_MS);
    return () => clearTimeout(timer);
  }, [left, top, right, bottom]);

  function point(at: Space | undefined, byKey = false) {
    if (String(at) === String(cursor?.at)) return;
    setCursor(at && { at, byKey });
    props.onPoint?.(at);
  }

  function pick(at: Space | undefined) {
    point(at);
    if (at) props.onPick?.(at);
  }

  const zoom = (factor: number, about?: Point) => move((from) => from.zoomed(factor, about));
  const gestures = useGestures(
    {
      zoom,
      drag: (x, y) => move((from) => from.dragged(x, y)),
      tap: (at) => pick(view?.spaceAt(at)),
      hover: (at) => point(at && view?.spaceAt(at)),
    },
    props.pageScrolls ?? false,
  );

  function onKeyDown(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [step, factor] = [entry(STEPS, event.key), entry(ZOOMS, event.key)];
    const [x, y] = cursor?.at ?? props.selected ?? [Math.floor(camera.centre.x), Math.floor(camera.centre.y)];
    if (step) {
      const [stride, [columns, rows]] = [event.shiftKey ? STRIDE : 1, ground.size];
      const to: Space = [clamp(x + step[0] * stride, 0, columns - 1), clamp(y + step[1] * stride, 0, rows - 1)];
      point(to, true);
      move((from) => from.keeping(to));
    } else if (factor) zoom(factor, view?.centre([x, y]));
    else if (event.key === "Enter" || event.key === " ") pick([x, y]);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <div class={`world-map picture ${props.pageScrolls ? "in-page" : ""}`} ref={frame}>
      {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: the role gives it the arrow keys */}
      <canvas ref={canvas} role="application" aria-label={HELP} tabIndex={0} onKeyDown={onKeyDown} {...gestures} />
      {scene && !camera.showsAll && (
        <Minimap camera={camera} land={ground.outline} veil={scene.veil} go={(to) => move((from) => from.at(to))} />
      )}
      <div class="zoom">
        <button type="button" aria-label="Zoom in" onClick={() => zoom(ZOOM)}>
          +
        </button>
        <button type="button" aria-label="Zoom out" onClick={() => zoom(1 / ZOOM)}>
          −
        </button>
      </div>
      <div class="map-notes">
        <p role="status" aria-live={cursor?.byKey ? "polite" : "off"}>
          {atlas && cursor && describeTile(atlas, cursor.at)}
        </p>
        {climate && <LayerKey layer={climate.layer} hatches={climate.hatches} />}
      </div>
      {props.children}
    </div>
  );
}
