/** The map, and orders given on it. What is picked is in the address: #/map/X/Y, #/map/stack/7 or #/map/stack/7/X/Y. */
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Area } from "../../engine/realm";
import { LAYERS, type LayerName } from "../../world/layers";
import type { Route } from "../../world/routes";
import { WorldMap, type WorldMapProps } from "../../world/WorldMap";
import { askView, useView, type Views } from "../api/realm";
import { strongestFirst } from "../army/types";
import { Await, useTitle } from "../controls/parts";
import { goInstead } from "../shell/router";
import type { ScreenProps } from "../shell/screens";
import { useRealm } from "../shell/session";
import { type Choice, Panel } from "./Panel";
import { type At, around, blocksAround, isAt, spaceOf } from "./places";
import "./map.css";

function choiceOf(words: string[], { status, home }: ReturnType<typeof useRealm>): Choice {
  const [stack, ...at] = words[0] === "stack" ? words.slice(1).map(Number) : [undefined, ...words.map(Number)];
  const isTile = at.length === 2 && at.every((n) => Number.isInteger(n) && Number(n) >= 0 && Number(n) < status.size);
  return { stack: home.stacks.find((each) => each.stack === stack)?.stack, at: isTile ? at.map(Number) : undefined };
}

const choose = ({ stack, at = [] }: Choice) =>
  goInstead("map", ...(stack === undefined ? [] : ["stack", stack]), ...at);

function routeOf(from: At, path: Pick<Views["path"], "steps" | "ends_in">, faint: boolean): Route {
  const steps = path.steps.map(([x = 0, y = 0, turn = 0]) => [x, y, turn] as const);
  return { from: spaceOf(from), steps, ends_in: path.ends_in, faint };
}

/** The marches that the player's stacks are on. */
function useMarches(): Route[] {
  const { home } = useRealm();
  const [routes, setRoutes] = useState<Route[]>([]);
  const marching = home.stacks.flatMap(({ stack, at, to }) => (to ? [{ stack, at, to }] : []));
  useEffect(() => {
    const stop = new AbortController();
    const asked = marching.map(async ({ stack, at, to }) =>
      routeOf(at, await askView("path", { stack, to: spaceOf(to) }, stop.signal), true),
    );
    Promise.allSettled(asked).then((all) => {
      if (!stop.signal.aborted) setRoutes(all.flatMap((each) => (each.status === "fulfilled" ? [each.value] : [])));
    });
    return () => stop.abort();
  }, [JSON.stringify(marching)]);
  return routes;
}

/** The land never changes, and a large one takes a while to come. */
let lastLand: { world: number; land: Views["land"] } | undefined;

function useLand() {
  const { number } = useRealm().world;
  const known = lastLand?.world === number ? lastLand.land : undefined;
  const asked = useView("land", !known && {}, { version: number });
  if (asked.data) lastLand = { world: number, land: asked.data };
  return known ? { data: known, stale: false } : asked;
}

function LayerPick({ layer, choose }: { layer: LayerName; choose(layer: LayerName): void }) {
  return (
    <label class="layers">
      <span class="unseen">Layer</span>
      <select value={layer} onChange={(event) => choose(event.currentTarget.value as LayerName)}>
        {Object.entries(LAYERS).map(([name, { title }]) => (
          <option key={name} value={name}>
            Layer: {title}
          </option>
        ))}
      </select>
    </label>
  );
}

export function MapScreen({ words }: ScreenProps) {
  useTitle("Map");
  const realm = useRealm();
  const { home, rules, status } = realm;
  const choice = choiceOf(words, realm);
  const from = home.stacks.find(({ stack }) => stack === choice.stack)?.at;
  const centre = (chosen: Choice) => chosen.at ?? home.stacks.find(({ stack }) => stack === chosen.stack)?.at;
  const [focus, setFocus] = useState(centre(choice) ?? home.cities[0]?.at);
  const [area, setArea] = useState<Area>(around(focus ?? [0, 0], 1, status.size));
  const [layer, setLayer] = useState<LayerName>("land");
  const [pointed, setPointed] = useState<At>();

  const land = useLand();
  const markers = useView("map", blocksAround(area, status.size), { keep: true }).data;
  const climate = useView("climate", layer !== "land" && {}, { version: status.turn, keep: true }).data;
  // A turn may be the end of the picked stack, so it is asked about only once the new home has shown that it lives.
  const version = useMemo(() => JSON.stringify(home), [home]);
  const stack = useView("stack", choice.stack !== undefined && { stack: choice.stack }, { version }).data;
  const pathTo = (to?: At) =>
    choice.stack !== undefined && to !== undefined && !isAt(to, from) && { stack: choice.stack, to: spaceOf(to) };
  const path = useView("path", pathTo(choice.at)).data;
  const preview = useView("path", !choice.at && pathTo(pointed), { settle: 70, version }).data;
  const marches = useMarches();
  const given = path ?? preview;
  const routes = useMemo(() => [...marches, ...(from && given ? [routeOf(from, given, false)] : [])], [marches, given]);

  function onPick(at: At) {
    const own = strongestFirst(home.stacks).find((each) => isAt(each.at, at));
    const isCity = home.cities.some((city) => isAt(city.at, at));
    if (isAt(at, from)) choose(choice.at ? { stack: choice.stack } : { at });
    else if (from) choose({ stack: choice.stack, at });
    else choose(own && !isCity ? { stack: own.stack } : { at });
  }

  function chooseFromPanel(chosen: Choice) {
    choose(chosen);
    setFocus(centre(chosen) ?? focus);
  }

  const selected = centre(choice);
  const onKeyDown = ({ key, target }: KeyboardEvent) =>
    key === "Escape" && !(target as Element).closest("dialog") && choose(choice.at ? { stack: choice.stack } : {});
  useEffect(() => {
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });

  return (
    <div class="map-screen">
      <h1 class="unseen">Map</h1>
      <div>
        <Await asked={land}>
          {(whole) => (
            <WorldMap
              land={whole}
              terrains={rules.terrain as WorldMapProps["terrains"]}
              types={rules.types as WorldMapProps["types"]}
              markers={markers as WorldMapProps["markers"]}
              climate={climate}
              layer={layer}
              routes={routes}
              selected={selected && spaceOf(selected)}
              focus={focus && spaceOf(focus)}
              onPick={onPick}
              onPoint={setPointed}
              onWindow={setArea}
            >
              <LayerPick layer={layer} choose={setLayer} />
            </WorldMap>
          )}
        </Await>
      </div>
      {markers && (
        <Panel
          choice={isAt(choice.at, from) ? { stack: choice.stack } : choice}
          choose={chooseFromPanel}
          markers={markers}
          stack={stack}
          path={path}
        />
      )}
    </div>
  );
}
