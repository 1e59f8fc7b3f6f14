/** Times a frame of the largest map against one of the default map, as each is dragged at several zooms. */
import type { Page } from "@playwright/test";
import type { LayerName } from "../src/world/layers";
import { MAP_PAGE, mapOf, showMap } from "../tests/map";
import { mount } from "../tests/mount";
import { expect, test } from "../tests/support";

const [DEFAULT_SIDE, LARGEST_SIDE] = [84, 1024];
const FRAMES = 40;

/** Each is so many presses of the minus key from where the map opens. */
const ZOOMS = { close: 0, middle: 3, whole: 14 };

/** The median milliseconds from a drag to its finished pixels. Reading a pixel back makes the browser finish them. */
async function timeFrame(page: Page): Promise<number> {
  await page.mouse.move(600, 400);
  await page.mouse.down();
  const times = await mapOf(page).evaluate(async (canvas: HTMLCanvasElement, frames) => {
    const spent: number[] = [];
    for (let frame = 0; frame < frames; frame++) {
      await new Promise(requestAnimationFrame);
      const began = performance.now();
      canvas.dispatchEvent(new PointerEvent("pointermove", { pointerId: 1, clientX: 610 + (frame % 8), clientY: 400 }));
      await Promise.resolve();
      canvas.getContext("2d")?.getImageData(0, 0, 1, 1);
      spent.push(performance.now() - began);
    }
    return spent.sort((a, b) => a - b);
  }, FRAMES);
  await page.mouse.up();
  return times[FRAMES / 2] ?? Number.NaN;
}

for (const layer of ["land", "drift"] satisfies LayerName[]) {
  for (const [zoom, presses] of Object.entries(ZOOMS)) {
    test(`${layer}, ${zoom}: a frame of the largest map costs at most twice one of the default`, async ({ page }) => {
      const times: number[] = [];
      for (const side of [DEFAULT_SIDE, LARGEST_SIDE]) {
        await mount(page, MAP_PAGE);
        await showMap(page, side, { layer, focus: [side / 2, side / 2] });
        for (let press = 0; press < presses; press++) await mapOf(page).press("-");
        await expect(mapOf(page)).toHaveAttribute("aria-busy", "false");
        times.push(await timeFrame(page));
      }
      const [small = 0, large = 0] = times;
      console.log(
        `${layer}, ${zoom}: ${small.toFixed(1)} ms, ${large.toFixed(1)} ms, ratio ${(large / small).toFixed(2)}`,
      );
      expect(small).toBeGreaterThan(0);
      expect(large / small).toBeLessThanOrEqual(2);
    });
  }
}
