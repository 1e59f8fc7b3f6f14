/** A page that is one map. It writes what the map tells it into the body's data attributes. */
import "../../src/look/look.css";
import { render } from "preact";
import { WorldMap, type WorldMapProps } from "../../src/world/WorldMap";
import { inventWorld } from "./invented";

const tell = (key: string) => (value: unknown) => document.body.setAttribute(`data-${key}`, JSON.stringify(value));

let world: ReturnType<typeof inventWorld> | undefined;

export function show(side: number, props: Partial<WorldMapProps>) {
  if (world?.land.rows.length !== side) world = inventWorld(side);
  render(
    <main style={{ position: "fixed", inset: 0 }}>
      <WorldMap {...world} onPick={tell("picked")} onWindow={tell("window")} {...props} />
    </main>,
    document.body,
  );
}
