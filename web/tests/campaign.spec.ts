/** The page of `campaign`. */
import { amount } from "../src/look/words";
import { test } from "./report";
import { expect, expectAccessible, expectToFitAPhone } from "./support";

test("a campaign's map goes back through its turns, and its standings are the engine's", async ({ page, report }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const { players } = await report<{ players: { score: number }[] }>("campaign", "--seed=1", "--turns=24");
  const scores = players.map(({ score }) => amount(score, 0));
  await expect(page.getByRole("region", { name: "Standings", exact: true }).locator("td:nth-child(2)")).toHaveText(
    scores,
  );
  for (const name of ["Population", "Armies", "Climate", "Territories"])
    await expect(page.getByRole("region", { name, exact: true }).getByRole("img")).toBeVisible();
  await expectAccessible(page);

  const map = page.getByRole("application");
  const picture = async () => {
    await expect(map).toHaveAttribute("aria-busy", "false");
    return map.evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  };
  const last = await picture();
  await page.getByLabel("Position").fill("0");
  await expect(page.getByRole("heading", { name: "year 1" })).toBeVisible();
  expect(await picture()).not.toBe(last);
  await expectToFitAPhone(page);
});
