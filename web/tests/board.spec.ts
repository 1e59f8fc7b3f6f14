/** Both boards, played by hand against a bot. */
import type { Page } from "@playwright/test";
import { button, commit, expectSound, outcomeOn, playOut, press, pressByKeyboard } from "./boards";
import { test } from "./server";
import { expect } from "./support";

test.use({ hasTouch: true });

const annals = (page: Page) => page.getByRole("log", { name: "What has happened" });
const drafted = (page: Page) => page.getByRole("list", { name: "Your orders" });

const survey = (page: Page) => page.getByRole("status", { name: "Under the cursor" });

/** Returns the column at which the toss has put the player. */
async function enterArena(page: Page): Promise<number> {
  await pressByKeyboard(page, button(page, "Enter the arena"));
  await expect(page.getByRole("dialog")).toContainText("No tax is taken");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("application")).toBeFocused();
  await expect(page.getByText("Your move")).toBeVisible();
  await expect(survey(page)).toContainText(/Ada’s .* hp/);
  return Number((await survey(page).textContent())?.match(/\[(\d), 1\]/)?.[1]);
}

test("a skirmish is played to its reward and its replay by keyboard alone", async ({ page, server }) => {
  await server.begin(page);
  await server.open(page, "territory/saltgate_docks");
  const column = await enterArena(page);
  await press(page, "ArrowUp", "Enter");
  await expect(button(page, `Commit: move to [${column}, 0]`)).toBeVisible();
  await press(page, "d");
  await commit(page);
  await expect(annals(page)).toContainText(`moved to [${column}, 0]. Ada’s sovereign stood on guard`);

  await expect(async () => {
    await press(page, "n");
    await expect(button(page, /^Commit: .*attack/)).toBeVisible({ timeout: 500 });
  }).toPass();
  await expect(page.getByRole("list", { name: "Whom it reaches" })).toContainText(/\d+% to hit for/);
  await expectSound(page);

  expect(await playOut(page)).toBeGreaterThan(0);
  await expect(outcomeOn(page)).toContainText(/You keep[1-9]\d* gold/);
  await pressByKeyboard(page, page.getByRole("link", { name: "Watch the replay" }));
  await expect(page.getByRole("region", { name: "Replay" })).toContainText("Bot’s spearman");
});

test("a match of orders is played to its reward by keyboard alone", async ({ page, server }) => {
  await server.begin(page);
  await server.open(page, "territory/millers_ford");
  const isLeft = (await enterArena(page)) === 0;
  const [forward, back, next] = isLeft ? ["ArrowRight", "ArrowLeft", 1] : ["ArrowLeft", "ArrowRight", 3];
  await expect(button(page, "Focus")).toBeVisible();
  await press(page, "f", forward, "Enter");
  await expect(drafted(page)).toContainText(`Focus: [${next}, 1]`);
  await press(page, back, "Shift+ArrowUp", `Shift+${forward}`);
  await expect(drafted(page)).toHaveText(`Ada’s sovereign: Move to [${next}, 0]✕`);
  await expect(page.getByText("1,000 trials")).toBeVisible();
  await expectSound(page);
  await commit(page);
  await expect(annals(page)).toContainText(`Ada’s sovereign moved to [${next}, 0]`);

  await playOut(page);
  await expect(outcomeOn(page)).toContainText(/You keep[1-9]\d* gold/);
});

test("a path is dragged out with the mouse, and a lockdown is tapped", async ({ page, server }) => {
  await server.begin(page);
  await server.open(page, "board");
  await button(page, "Practise orders").click();
  await expect(button(page, "Focus")).toBeVisible();
  const { x = 0, y = 0, width = 0 } = (await page.getByRole("application").boundingBox()) ?? {};
  const at = (column: number, row: number) =>
    [x + ((column + 0.5) * width) / 13, y + ((row + 0.5) * width) / 13] as const;

  await page.mouse.move(...at(2, 4));
  await page.mouse.down();
  for (const [column, row] of [
    [2, 3],
    [2, 2],
    [3, 2],
    [4, 2],
    [3, 2],
  ] as const)
    await page.mouse.move(...at(column, row));
  await page.mouse.up();
  await page.touchscreen.tap(...at(1, 3));
  await button(page, "Lockdown").tap();
  await page.touchscreen.tap(...at(5, 5));
  await expect(page.getByText("Pick one of the marked spaces.")).toBeVisible();
  await page.touchscreen.tap(...at(1, 4));
  await expect(drafted(page).getByRole("listitem")).toHaveText([
    /Rifleman 2: Move to \[3, 2\], over several turns/,
    /Gunner: Lockdown: \[1, 4\]/,
  ]);

  await button(page, "Commit 2 of 5").click();
  await expect(annals(page)).toContainText("Rifleman 2 moved to [2, 2].");
  await expect(annals(page)).toContainText("Gunner was ordered to lockdown on [1, 4].");
  await button(page, "Let a bot play for me").click();
  await expect(outcomeOn(page)).toBeVisible();
});
