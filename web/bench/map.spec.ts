/** Times a frame of the largest map against one of the default map, as each is dragged at several zooms. */
import type { Page } from "@playwright/test";
import type { LayerName } from "../src/world/layers";
import { MAP_PAGE, mapOf, showMap } from "../tests/map";
import { mount } from "../tests/mount";
import { expect, test } from "../tests/support";

const [DEFAULT_SIDE, LARGEST_SIDE] = [84, 1024];
const FRAMES = 20;

/** Each is so many presses of the minus key from the one before. */
const ZOOMS = { close: 0, middle: 4, far: 2, whole: 8 };
const LAYERS: LayerName[] = ["land", "drift"];

/** Reading a pixel back makes the browser finish a frame's pixels, on the thread that is timed. */
async function dragAbout(canvas: HTMLCanvasElement, frames: number) {
  for (let frame = 0; frame < frames; frame++) {
    canvas.dispatchEvent(new PointerEvent("pointermove", { pointerId: 1, clientX: 610 + (frame % 8), clientY: 400 }));
    await new Promise(requestAnimationFrame);
    canvas.getContext("2d")?.getImageData(0, 0, 1, 1);
  }
}

/** In milliseconds of the page's processor time, once the land in view has been painted. */
async function timeFrame(page: Page): Promise<number> {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Performance.enable", { timeDomain: "threadTicks" });
  const spent = async () =>
    (await browser.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")?.value ?? 0;
  await page.mouse.move(600, 400);
  await page.mouse.down();
  await mapOf(page).evaluate(dragAbout, 2);
  await expect(mapOf(page)).toHaveAttribute("aria-busy", "false");
  const before = await spent();
  await mapOf(page).evaluate(dragAbout, FRAMES);
  const seconds = (await spent()) - before;
  await page.mouse.up();
  await browser.detach();
  return (1000 * seconds) / FRAMES;
}

async function timeMap(page: Page, side: number): Promise<Map<string, number>> {
  const times = new Map<string, number>();
  await mount(page, MAP_PAGE);
  await showMap(page, side, { focus: [side / 2, side / 2] });
  for (const [zoom, presses] of Object.entries(ZOOMS)) {
    for (let press = 0; press < presses; press++) await mapOf(page).press("-");
    for (const layer of LAYERS) {
      await showMap(page, side, { layer, focus: [side / 2, side / 2] });
      times.set(`${zoom}, ${layer}`, await timeFrame(page));
    }
  }
  return times;
}

test("a frame of the largest map costs at most twice one of the default map", async ({ context }) => {
  test.slow();
  const small = await timeMap(await context.newPage(), DEFAULT_SIDE);
  const large = await timeMap(await context.newPage(), LARGEST_SIDE);
  for (const [view, time] of small) {
    const ratio = (large.get(view) ?? Number.NaN) / time;
    console.log(`${view.padEnd(14)} ${time.toFixed(1)} ms, ${large.get(view)?.toFixed(1)} ms: ${ratio.toFixed(2)}`);
    expect.soft(ratio, view).toBeLessThanOrEqual(2);
  }
});
