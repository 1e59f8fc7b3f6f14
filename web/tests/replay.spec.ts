/** The page of `battle`, in each mode. */
import type { Page } from "@playwright/test";
import type { Battle } from "../src/engine/battle";
import { example, test } from "./report";
import { expect, expectAccessible, expectToFitAPhone } from "./support";

const pictureOf = (page: Page) => page.locator("canvas").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());

for (const name of ["clash", "fleet", "assault", "orders", "skirmish"]) {
  test(`a replay of ${name} plays to the engine's result`, async ({ page, report }) => {
    const battle = await report<Battle>("battle", example(name), "--seed=3");
    await expect(page.getByRole("heading", { level: 1 })).toContainText(battle.winner, { ignoreCase: true });
    const opening = await pictureOf(page);
    await page.getByLabel("Speed").selectOption("16");
    await page.getByRole("button", { name: "Play" }).click();
    await expect.poll(async () => Number(await page.getByLabel("Position").inputValue())).toBeGreaterThan(4);
    await page.keyboard.press("End");
    await expect(page.getByRole("heading", { name: "The end" })).toBeVisible();
    expect(await pictureOf(page)).not.toBe(opening);

    const shown = await page.locator(".roster li").allInnerTexts();
    const figures = shown.map((line) =>
      line
        .match(/([\d,]+)\s+of\s+([\d,]+)/)
        ?.slice(1)
        .join("/")
        .replaceAll(",", ""),
    );
    expect(figures.sort()).toEqual(battle.units.map((unit) => `${unit.figures}/${unit.start}`).sort());
    await expectToFitAPhone(page);
  });
}

test("a replay is stepped and scrubbed by keyboard, and going back shows what was there", async ({ page, report }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await report("battle", example("orders"), "--seed=3");
  const [replay, position] = [page.getByRole("region", { name: "Replay" }), page.getByLabel("Position")];
  await replay.press("ArrowRight");
  await replay.press("ArrowRight");
  await expect(position).toHaveValue("2");
  const caption = await page.locator(".caption").innerText();
  await replay.press("End");
  await expect(page.getByRole("heading", { name: "The end" })).toBeVisible();
  await position.fill("2");
  await expect(page.locator(".caption")).toHaveText(caption, { useInnerText: true });
  await expectAccessible(page);
});
