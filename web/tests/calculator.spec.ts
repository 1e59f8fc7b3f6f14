/** The calculator, served as static files under some path, against the command's answers. */
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { type PreviewServer, preview } from "vite";
import type { Battle } from "../src/engine/battle";
import type { Matchups } from "../src/engine/lab";
import type { Odds } from "../src/engine/odds";
import type { Strike } from "../src/engine/strike";
import { amount, percent, signed } from "../src/look/words";
import { expect, expectAccessible, expectToFitAPhone, ROOT, test } from "./support";

const SCENARIO = `mode: clash # a comment
rules: ancient
sides:
  attacker: {units: [{id: riders, type: lancer, figures: 25}]}
  defender: {units: [{id: wall, type: spearman, figures: 40}]}
`;

let host: PreviewServer;

test.beforeAll(async () => {
  const build = { outDir: join(ROOT, "build/web/calculator") };
  host = await preview({ configFile: false, base: "/some/where/", build, preview: { host: "127.0.0.1", port: 0 } });
});
test.afterAll(() => host.close());
test.beforeEach(({ page }) => page.goto(host.resolvedUrls?.local[0] ?? ""));

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const textOf = (page: Page) => page.getByLabel("The scenario, in YAML or JSON");
const answerOf = (page: Page) => page.locator('.answered[aria-busy="false"]:visible');

async function paste(page: Page, scenario: string) {
  await expect(page.getByLabel("Figures of riders")).toBeVisible();
  await button(page, "Text").click();
  await textOf(page).fill(scenario);
}

async function drop(page: Page, files: Record<string, string | number[]>) {
  const dataTransfer = await page.evaluateHandle((files) => {
    const transfer = new DataTransfer();
    for (const [name, content] of Object.entries(files))
      transfer.items.add(new File([typeof content === "string" ? content : new Uint8Array(content)], name));
    return transfer;
  }, files);
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

test("a scenario that is pasted and then built on gets the command's answers, and a link brings it back", async ({
  page,
  desk,
}) => {
  await paste(page, SCENARIO);
  await button(page, "Build").click();
  await page.getByLabel("Figures of wall").fill("30");
  await page.getByLabel("Add a unit to Defender").selectOption("Archer");
  await expectAccessible(page);
  await expectToFitAPhone(page);
  await button(page, "Text").click();
  const built = await textOf(page).inputValue();
  expect(built).toContain("# a comment");
  expect(built).toContain("{id: archer, type: archer, figures: 30}");
  desk.write("built.yaml", built);

  const odds = desk.fray<Odds>("odds", "built.yaml", "--seed=1");
  await expect(answerOf(page)).toContainText(percent(odds.wins.defender?.p ?? 0));
  await button(page, "One strike").click();
  const strike = desk.fray<Strike>("explain", "built.yaml", "riders", "wall");
  await expect(answerOf(page)).toContainText(`It does ${amount(strike.mean)} damage`);
  await button(page, "Replay").click();
  await button(page, "Fight again").click();
  const { hash = "none" } = desk.fray<Battle>("battle", "built.yaml", "--seed=1", "--trial=1");
  await expect(answerOf(page)).toContainText(hash);

  await button(page, "Share a link").click();
  const link = await page.getByLabel("Link").inputValue();
  await page.goto("about:blank");
  await page.goto(link);
  await expect(answerOf(page)).toContainText(hash);
  await page.goto(link.slice(0, -20));
  await expect(page.getByRole("alert")).toContainText("damaged or cut short");
});

test("the form leaves an assault and a board valid, and its steps can be undone", async ({ page }) => {
  await paste(page, SCENARIO);
  await button(page, "Replay").click();
  await button(page, "Build").click();
  await page.getByLabel("Start from an example").selectOption("assault");
  await page.getByLabel("Type of swords").selectOption("Slinger");
  await page.getByLabel("Remove bows").click();
  await expect(answerOf(page).getByRole("list", { name: "Attacker’s units" }).getByRole("listitem")).toHaveCount(4);
  await expect(answerOf(page)).toContainText("Slinger");
  await page.getByLabel("Start from an example").selectOption("orders");
  await expect(page.getByLabel("Type of r1")).toHaveText(/Zeppelin/);
  await page.getByLabel("Add a unit to Red").selectOption("Tank");
  await expect(answerOf(page).getByRole("list", { name: "Red’s units" }).getByRole("listitem")).toHaveCount(7);
  for (let step = 0; step < 5; step++) await button(page, "Undo").click();
  await button(page, "Text").click();
  await expect(textOf(page)).toHaveValue(SCENARIO);
});

test("a link of version 1 still opens", async ({ page }) => {
  await page.goto(
    `${page.url()}#lab=1.eJxtyzEKAkEMQNGrhNQptBJzFdkizGQ1OM5KMlvIkLvLloLlh_8mRtEubhsyztdWlaE0iQeB702DQXox7YMgrB49ZQwpT3WGuXcbwXCb4_NWhia9qBOsdt_9eC-5JEHVVXv9B8TL4wdcc8lMJFytaSDPJAzVioxnJBxu0pBP-QVnCD-j`,
  );
  await expect(page.getByLabel("Figures of lancer")).toHaveValue("7");
});

test("an error names its place and its cause, goes there, and loses nothing", async ({ page }) => {
  const wrong = SCENARIO.replace("spearman", "spearmen");
  await paste(page, wrong);
  await expect(page.getByRole("alert")).toContainText('did you mean "spearman"?');
  await page.getByRole("button", { name: "line 5" }).click();
  await expect(textOf(page)).toBeFocused();
  await expect(textOf(page)).toHaveValue(wrong);
  const selected = (area: HTMLTextAreaElement) => area.value.slice(area.selectionStart, area.selectionEnd);
  expect(await textOf(page).evaluate(selected)).toMatch(/^spearmen/);
});

test("a dropped sheet gives the command's matchups, and a bad one says what is wrong", async ({ page, desk }) => {
  const sheet = "\ufeffMy units;;;\r\ntype;cost;hp;attack\r\n<b>ogre</b>;30,5;60;9\r\nimp;10;12;5\r\n";
  desk.write("units.csv", sheet);
  const { score } = desk.fray<Matchups>("matchups", "units.csv", "--seed=1");
  await drop(page, { "units.csv": sheet });
  await answerOf(page).getByText("The numbers").click();
  await expect(page.getByRole("row", { name: /^<b>ogre<\/b>/i })).toContainText(signed(score[0]?.[1] ?? 0));

  await drop(page, { "units.csv": sheet.replace("12", "twelve") });
  await expect(page.getByRole("alert")).toContainText(/units.csv, line 4.*hp/);
  await drop(page, { "units.csv": [0xff, 0xfe, 0x74, 0] });
  await expect(page.getByRole("alert")).toContainText("save it as UTF-8");
  await drop(page, { "units.xlsx": "PK" });
  await expect(page.getByRole("alert")).toContainText("save it as CSV");
});
