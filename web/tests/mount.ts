/** Bundles a script that draws some components, and runs it in an empty page. */
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { build, type Rollup } from "vite";
import { icons } from "../tools/icons";
import { ROOT } from "./support";

const bundles = new Map<string, Rollup.RollupOutput["output"]>();

async function bundle(script: string) {
  const lib = { entry: join(ROOT, "web", script), formats: ["iife" as const], name: "page", cssFileName: "page" };
  const built = await build({ configFile: false, logLevel: "warn", plugins: [icons()], build: { lib, write: false } });
  return ([built].flat() as Rollup.RollupOutput[]).flatMap(({ output }) => output) as Rollup.RollupOutput["output"];
}

/** `script` is a path in web/. What it exports is then in the page's global `page`. */
export async function mount(page: Page, script: string) {
  const files = bundles.get(script) ?? (await bundle(script));
  bundles.set(script, files);
  await page.setContent(
    '<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Test</title>',
  );
  for (const file of files) if (file.type === "asset") await page.addStyleTag({ content: String(file.source) });
  await page.addScriptTag({ content: files[0].code });
}
