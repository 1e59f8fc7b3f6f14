/** One frame of the world's map, from the bottom layer to the top. */
import type { Brush } from "../canvas/brush";
import { View } from "../canvas/view";
import type { Space } from "../engine/battle";
import type { Camera } from "./camera";
import type { WorldGround } from "./ground";
import type { ClimateLayer } from "./layers";
import { drawOutline, drawRoute, type Route } from "./routes";
import type { Scene } from "./scene";

export interface Atlas {
  ground: WorldGround;
  scene: Scene;
  climate?: ClimateLayer;
  routes?: Route[];
  selected?: Space;
  cursor?: Space;
}

/** On tiles of fewer pixels, the grid is left out. */
const LEAST_FOR_GRID = 28;

export const viewOf = (brush: Brush, camera: Camera) => new View(brush, camera.size, camera.tile, camera.origin);

/** `time` runs from 0 to 1 after a change. Returns false if another frame is needed. */
export function drawAtlas(view: View, { ground, scene, climate, routes = [], selected, cursor }: Atlas, time: number) {
  const { brush, bounds } = view;
  brush.clear();
  brush.pen.save();
  brush.pen.beginPath();
  brush.pen.rect(bounds.x, bounds.y, bounds.width, bounds.height);
  brush.pen.clip();
  const painted = ground.draw(view);
  if (view.tile >= LEAST_FOR_GRID) view.drawGrid(0.06);
  if (climate) climate.draw(view);
  else view.stretch(scene.veil);
  brush.pen.restore();
  if (cursor) drawOutline(view, cursor, "--card");
  if (selected) drawOutline(view, selected, "--limelight");
  for (const route of routes) if (route.faint) drawRoute(view, route);
  scene.draw(view, time);
  for (const route of routes) if (!route.faint) drawRoute(view, route);
  return painted && time >= 1;
}

/** What is at a tile, in words. */
export const describeTile = ({ ground, scene, climate }: Atlas, space: Space) =>
  [...scene.describe(space), climate?.describe(space), ground.describe(space)].filter(Boolean).join(" · ");
