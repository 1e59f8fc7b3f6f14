/** The world's map, by mouse, by touch and by keyboard. */
import type { Page } from "@playwright/test";
import type { Area, Markers } from "../src/engine/realm";
import { MAP_PAGE, mapOf, showMap } from "./map";
import { mount } from "./mount";
import { expect, expectAccessible, PHONE, test } from "./support";

const MARKERS: Markers = {
  sight: [[40, 40, 2]],
  cities: [{ at: [40, 40], name: "<b>Ash</b>", relation: "own", population: 1200 }],
  stacks: [{ at: [41, 40], relation: "foreign", owner_name: "Bo", units: [{ type: "lancer", figures: 30 }] }],
  lairs: [],
  territories: [],
};

const told = async <Value>(page: Page, key: string): Promise<Value | null> =>
  JSON.parse((await page.locator("body").getAttribute(`data-${key}`)) ?? "null");

const expectPicked = (page: Page, at: number[] | null) => expect.poll(() => told(page, "picked")).toEqual(at);

test.use({ hasTouch: true, viewport: PHONE, contextOptions: { reducedMotion: "reduce" } });

const [X, Y, TILE] = [PHONE.width / 2, PHONE.height / 2, 44];

test.beforeEach(async ({ page }) => {
  await mount(page, MAP_PAGE);
  await showMap(page, 80, { markers: MARKERS, focus: [40, 40] });
});

test("the keyboard walks the map, hears what is there, and picks it", async ({ page }) => {
  const [map, status] = [mapOf(page), page.getByRole("status")];
  await map.press("Enter");
  await expectPicked(page, [40, 40]);
  await expect(status).toContainText("<b>Ash</b>, yours, 1,200 people");
  await map.press("ArrowRight");
  await expect(status).toContainText("Bo’s: 30 lancer");
  await map.press("Shift+ArrowRight");
  await expect(status).toContainText("Out of sight");
  await expect.poll(async () => (await told<Area>(page, "window"))?.x).toBeGreaterThan(40);
  await map.press("Enter");
  await expectPicked(page, [49, 40]);
  await expectAccessible(page);
});

test("a drag moves the map and picks nothing, and a zoom keeps the tile under the pointer", async ({ page }) => {
  await page.mouse.move(X, Y);
  await page.mouse.down();
  await page.mouse.move(X - 2 * TILE, Y + 3 * TILE, { steps: 3 });
  await page.mouse.up();
  await expectPicked(page, null);
  await page.mouse.click(X - 2 * TILE, Y + 3 * TILE);
  await expectPicked(page, [40, 40]);

  await page.mouse.move(X - TILE, Y + 3 * TILE);
  await page.mouse.wheel(0, 400);
  await expect.poll(async () => (await told<Area>(page, "window"))?.width).toBeGreaterThan(15);
  await page.mouse.click(X - TILE, Y + 3 * TILE);
  await expectPicked(page, [41, 40]);
});

test("two fingers zoom, and one taps", async ({ page, context }) => {
  const browser = await context.newCDPSession(page);
  const fingers = (reach: number) => [-1, 1].map((way, id) => ({ id, x: X + way * reach, y: Y }));
  await browser.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(40) });
  await browser.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(80) });
  await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect.poll(async () => (await told<Area>(page, "window"))?.width).toBe(5);
  await expectPicked(page, null);
  await page.touchscreen.tap(X, Y + 4 * TILE);
  await expectPicked(page, [40, 42]);
});

test("a layer of climate has a key, and gives each tile's figure", async ({ page }) => {
  await showMap(page, 80, { focus: [40, 40], layer: "temperature" });
  await expect(page.getByText("Cold")).toBeVisible();
  await mapOf(page).press("Enter");
  await expect(page.getByRole("status")).toContainText("Temperature 13°");
});
