/** Shows a made-up world's map, for the tests and the benchmark. */
import type { Page } from "@playwright/test";
import type { WorldMapProps } from "../src/world/WorldMap";
import { expect } from "./support";

export const MAP_PAGE = "tests/pages/world.tsx";

export const mapOf = (page: Page) => page.getByRole("application");

/** It waits until all that is in view has been painted. */
export async function showMap(page: Page, side: number, props: Partial<WorldMapProps> = {}) {
  await page.evaluate(`page.show(${side}, ${JSON.stringify(props)})`);
  await expect(mapOf(page)).toHaveAttribute("aria-busy", "false");
}
