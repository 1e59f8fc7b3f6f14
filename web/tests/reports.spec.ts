/** The pages of `odds`, `tactic` and the balance lab say what the command's JSON says. */
import type { Page } from "@playwright/test";
import type { Matchups, Prices, Sweep } from "../src/engine/lab";
import type { Odds } from "../src/engine/odds";
import type { WarNight } from "../src/engine/war";
import { amount, percent, signed } from "../src/look/words";
import { example, test } from "./report";
import { expect, expectAccessible, expectToFitAPhone } from "./support";

const FEW = ["--seed=1", "--trials=50"];

const headline = (page: Page) => page.getByRole("heading", { level: 1 });
const card = (page: Page, name: string) => page.getByRole("region", { name, exact: true });

test.afterEach(async ({ page }) => {
  await expectToFitAPhone(page);
  await expect(page.locator("body")).not.toContainText(/NaN|undefined|Infinity/);
});

test("odds", async ({ page, report }) => {
  const odds = await report<Odds>("odds", example("clash"), "--seed=1");
  const chart = card(page, "Who wins").getByRole("img");
  for (const { p } of Object.values(odds.wins)) await expect(chart).toContainText(percent(p));
  await expectAccessible(page);
});

test("tactic: each group has a place of its own", async ({ page, report }) => {
  await report("tactic", example("assault"), "--effort=200");
  await expect(headline(page)).toContainText("sacks the city");
  const corners = await card(page, "The deployment")
    .getByRole("listitem")
    .evaluateAll((groups) => groups.map((group) => JSON.stringify(group.getBoundingClientRect())));
  expect(new Set(corners).size).toBe(14);
});

test("matchups, against an older pack", async ({ page, desk, report }) => {
  desk.write("old.yaml", "{extends: fleet, units: {wasp: {cost: 200}}}");
  const { labels, score } = await report<Matchups>("matchups", "fleet", "--against=old.yaml", ...FEW);
  await expect(page.getByRole("heading", { name: /The patch moved \d+ matchup/ })).toBeVisible();
  await card(page, "What beats what").getByText("The numbers").click();
  const row = page.getByRole("row").filter({ has: page.getByRole("rowheader", { name: labels[0] }) });
  expect((await row.getByRole("cell").allInnerTexts()).sort()).toEqual(score[0]?.map((each) => signed(each)).sort());
  await expectAccessible(page);
});

test("price", async ({ page, desk, report }) => {
  desk.write("units.csv", "type,cost,hp,attack\nbargain,10,40,10\nplain,10,20,5\nplainer,10,20,4\n");
  const { prices } = await report<Prices>("price", "units.csv", ...FEW);
  expect(prices[0]?.verdict).toBe("cheap");
  await page.getByText("The numbers").click();
  await expect(page.getByRole("row", { name: /^bargain/i })).toContainText("too cheap");
});

test("a sweep that was merged from shards", async ({ page, desk, report }) => {
  const words = ["sweep", example("clash"), "--vary=wall.figures=30..90:30", "--vary=riders.figures=10..40:30", ...FEW];
  const parts = [1, 2].map((part) => desk.write(`${part}.json`, desk.fray(...words, `--shard=${part}/2`)));
  const { points } = await report<Sweep>("merge", ...parts);
  await expect(headline(page)).toContainText(`of ${amount(points.length)} points`);
  await expect(card(page, "Who leads where").getByRole("img")).toBeVisible();
});

test("test counts tests, and says each range in words", async ({ page, desk, report }) => {
  const expected = { "wins.defender": "70%..90%", "units.wall.mean": "20.." };
  desk.write("balance.json", { tests: [{ name: "spears", scenario: example("clash"), expect: expected }] });
  await report("test", "balance.json");
  await expect(headline(page)).toHaveText("1 of 1 test fails");
  await expect(card(page, "spears")).toContainText("Fails wins.defender should be from 70% to 90%.");
  await expect(card(page, "spears")).toContainText("Passes units.wall.mean should be at least 20.");
});

test("names stay text", async ({ page, desk, report }) => {
  const name = '</script><!--<img src=x> "$&" FRAY_REPORT_GOES_HERE';
  const army = (id: string, figures: number) => ({ units: [{ id, type: "lancer", figures }] });
  const sides = { attacker: army("</script>", 9), defender: army("constructor", 8) };
  desk.write("odd.json", { name, mode: "clash", rules: "ancient", sides });
  for (const command of ["odds", "battle"]) {
    await report(command, "odd.json", "--seed=1");
    await expect(page.getByText(name)).toBeVisible();
    await expect(page.getByText("</script>", { exact: true }).first()).toBeVisible();
    await expect(page.locator("img")).toHaveCount(0);
  }
});

test("war: the brackets show who went on, and who holds what", async ({ page, report }) => {
  const { guilds, territories } = await report<WarNight>("war", example("war"), "--seed=1");
  const nameOf = (id: string | null | undefined) => guilds.find((guild) => guild.id === id)?.name ?? "";
  const { label = "", owner, matches = [] } = territories[0] ?? {};
  const winners = matches.map((match) => nameOf(match[match.winner === "home" ? "home" : "away"]?.guild));
  expect(winners).toHaveLength(7);
  await expect(card(page, label).locator(".won .guild-name > span")).toHaveText(winners);
  await expect(card(page, "Who holds what").getByRole("listitem").filter({ hasText: label })).toContainText(
    nameOf(owner),
  );
  await expectAccessible(page);
});
