/** What the tests of boards and wars do as a player would. */
import type { Locator, Page } from "@playwright/test";
import { expect, expectAccessible, PHONE } from "./support";

export const button = (within: Page | Locator, name: string | RegExp) => within.getByRole("button", { name });

export const outcomeOn = (page: Page) => page.getByRole("region", { name: "The outcome" });

/** Presses Tab until it has the focus, and then Enter. */
export async function pressByKeyboard(page: Page, target: Locator) {
  await expect(target).toBeVisible();
  for (let presses = 0; !(await target.evaluate((element) => element === document.activeElement)); presses++) {
    expect(presses, "Tab does not reach it").toBeLessThan(100);
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press("Enter");
}

export async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Commits what is drafted, and waits for the server to have it. */
export async function commit(page: Page) {
  const turn = (await page.getByText(/^Turn \d+ of/).textContent()) ?? "";
  await page.keyboard.press("c");
  await expect(page.locator(".clock.yours", { hasText: turn })).toBeHidden();
}

/** Takes the hint at each of the player's moves, until the game is over. Returns how many there were. */
export async function playOut(page: Page): Promise<number> {
  const commands = page.getByRole("region", { name: "Commands" });
  for (let moves = 0; ; moves++) {
    await expect(page.locator(".clock.yours").or(outcomeOn(page))).toBeVisible();
    if (await outcomeOn(page).isVisible()) return moves;
    await expect(commands.locator("[aria-busy=true].key")).toBeHidden();
    await Promise.all([page.waitForResponse(/suggestion$/), page.keyboard.press("h")]);
    await expect(commands.locator("[aria-busy=true].key")).toBeHidden();
    await commit(page);
  }
}

/** axe finds no serious fault, and on a phone nothing sticks out sideways. */
export async function expectSound(page: Page) {
  const size = page.viewportSize() ?? PHONE;
  await expectAccessible(page);
  await page.setViewportSize(PHONE);
  await expect.poll(() => page.getByRole("main").evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);
  await page.setViewportSize(size);
}
