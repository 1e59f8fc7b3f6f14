/** Takes the README's pictures, of the real server's screens, into docs/pictures. */
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { button } from "../tests/boards";
import { test } from "../tests/server";
import { expect, ROOT } from "../tests/support";

const TURNS = 36;

test.use({
  config: { rules: "arcane", realm: { players: 12, size: 40 }, evening_turn_seconds: 180 },
  viewport: { width: 1200, height: 750 },
  deviceScaleFactor: 0.8,
});

async function take(page: Page, name: string) {
  await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
  await page.mouse.move(0, 0);
  await page.screenshot({ path: join(ROOT, `docs/pictures/${name}.jpg`), quality: 80, animations: "disabled" });
}

const scrollTo = (page: Page, selector: string) => page.locator(selector).evaluate((part) => part.scrollIntoView());

test("the map, a replay and the lab", async ({ page, server }) => {
  await server.seat(page, "Ada");
  await server.call(page, "POST /host/world", { bots: 11 });
  for (let turn = 1; turn <= TURNS; turn++) {
    await server.call(page, "PUT /world/ready", { turn, ready: true });
    const now = async () => (await server.call<{ status: { turn: number } }>(page, "GET /world")).status.turn;
    await expect.poll(now, { intervals: [20] }).toBe(turn + 1);
  }

  // A guild's members share what they see.
  await server.open(page, "guild");
  await button(page, /^Join/).first().click();
  await expect(button(page, "Leave")).toBeVisible();
  await page.getByRole("complementary", { name: "Your next step" }).getByRole("button").click();
  await server.open(page, "map");
  await page.reload();
  await page.getByRole("region", { name: "Your armies" }).getByRole("button").first().click();
  await button(page.getByRole("region", { name: "Send it to" }), / gold|Tier/)
    .first()
    .click();
  await expect(page.getByRole("region", { name: "Forecast" })).toContainText("to win");
  await take(page, "map");

  await server.open(page, "lab");
  await expect(page.getByText(/wins \d/).first()).toBeVisible();
  await scrollTo(page, ".results");
  await take(page, "lab");

  await page.getByLabel("Start from an example").selectOption("assault");
  await button(page, "Replay").click();
  const position = page.getByRole("slider", { name: "Position" });
  await position.fill(String(Math.floor(Number(await position.getAttribute("max")) / 3)));
  await scrollTo(page, ".replay");
  await take(page, "replay");
});
