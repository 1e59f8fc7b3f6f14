/** The module "virtual:icons": the outline of each icon that the client names, so that no other is bundled. */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Plugin } from "vite";
import { ICON_NAMES } from "../src/look/icon-names";

const MODULE = "virtual:icons";

function outlines(): Record<string, string> {
  const path = createRequire(import.meta.url).resolve("@iconify-json/game-icons/icons.json");
  const set: { icons: Record<string, { body: string }> } = JSON.parse(readFileSync(path, "utf8"));
  return Object.fromEntries(
    ICON_NAMES.map((name) => {
      const outline = set.icons[name]?.body.match(/^<path [^>]*\bd="([^"]+)"\/>$/)?.[1];
      if (!outline) throw new Error(`game-icons has no icon "${name}" that is one path`);
      return [name, outline];
    }),
  );
}

export function icons(): Plugin {
  return {
    name: "icons",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load: (id) => (id === `\0${MODULE}` ? `export default ${JSON.stringify(outlines())}` : null),
  };
}
