/** Arranging a tactic, and the forecast that follows it. */
import type { Page } from "@playwright/test";
import { button, expectSound } from "./boards";
import { test } from "./server";
import { expect } from "./support";

const group = (page: Page, name: string) => page.getByRole("listitem", { name, exact: true });

test("companies are dragged and split, and the tactic is set, kept and bettered", async ({ page, server }) => {
  await server.begin(page);
  const { cities } = await server.call<{ cities: { city: number }[] }>(page, "GET /views/home");
  const city = cities[0]?.city;
  await server.open(page, `tactic/city/${city}`);
  const militia = (name: string) => group(page, name).getByRole("button", { name: /^\d+ Militia/ });
  await expect(page.getByRole("status", { name: "The outcome" })).toContainText(/The city .*You lose/);
  const figures = Number.parseInt((await militia("Attack").textContent()) ?? "", 10);

  await militia("Attack").dragTo(group(page, "Left maneuver"));
  await expect(militia("Attack")).not.toContainText("no power");
  await militia("Attack").dragTo(group(page, "Left flank"));
  await expect(militia("Left flank")).toContainText("no power here");
  await expect(page.getByRole("status", { name: "The outcome" })).toContainText("by the tactic in use");

  await militia("Left flank").press("Enter");
  await page.getByRole("slider").fill("3");
  await expectSound(page);
  await group(page, "Reserve").getByRole("button", { name: "Send 3 here" }).press("Enter");
  await expect(militia("Reserve")).toBeFocused();
  await button(page, "Use this tactic").click();
  await expect(page.getByText("This is the one in use.")).toBeVisible();
  const { tactic } = await server.call<{ tactic: object }>(page, `GET /views/city?city=${city}`);
  expect(tactic).toEqual({ militia: { reserve: 3, left_flank: figures - 3 } });

  await page.getByLabel("A name for this tactic").fill("Hide");
  await button(page, /^Keep$/).click();
  await button(page, "Find the best tactic").click();
  await expect(button(page, "Use this tactic")).toBeEnabled();
  await button(page, "Try Hide").click();
  await expect(militia("Reserve")).toContainText("3 Militia");
  await button(page, "Watch a rehearsal").click();
  await expect(page.getByRole("region", { name: "Replay" })).toBeVisible();
});
