/** A newcomer's first hour, by the screens alone: from the host's link to the replay of an assault. */
import type { Page } from "@playwright/test";
import { button } from "./boards";
import { endTurn, PASSWORD, test } from "./server";
import { expect, expectAccessible } from "./support";

/** Two neighbours with no truce. An army sees farther than it marches in a turn, and so meets no city unawares. */
test.use({ config: { realm: { players: 2, size: 20, protection: 0, stack_sight: 8 } } });

const open = (page: Page, screen: string) =>
  page.getByRole("navigation", { name: "Screens" }).getByRole("link", { name: screen }).click();
const card = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
const followTheGuide = (page: Page, step: string) =>
  page.getByRole("complementary", { name: "Your next step" }).getByRole("link", { name: step }).click();

test("a newcomer builds, recruits, equips, clears a lair, assaults a city and watches the replay", async ({
  page,
  rival,
  server,
}) => {
  async function passTurn() {
    const { status } = await server.call<{ status: { turn: number } }>(rival, "GET /world");
    await server.call(rival, "PUT /world/ready", { turn: status.turn, ready: true });
    await endTurn(page);
  }

  await test.step("registers, and starts a world", async () => {
    await page.goto(server.hostLink);
    await page.getByLabel("Name").fill("Ada");
    await page.getByLabel("Password").fill(PASSWORD);
    await button(page, "Raise your banner").click();
    await page.getByRole("radio", { name: /Thornkin/ }).check();
    await server.seat(rival, "Bob");
    await expect(card(page, "Who has come")).toContainText("Bob");
    await expectAccessible(page);
    await page.getByLabel("Bots").fill("0");
    await button(page, "Start the world").click();
    await expect(page.getByText("Sovereign of the Thornkin")).toBeVisible();
  });

  await test.step("builds, recruits and studies, as the guide asks", async () => {
    await page.getByRole("link", { name: "Go to your city" }).click();
    await button(page, "Build: Farm").click();
    await expect(card(page, "In the making")).toContainText("Farm");
    await followTheGuide(page, "Recruit soldiers");
    await button(page, /^Axeman/).click();
    await page.getByRole("spinbutton", { name: "Figures" }).fill("60");
    await expect(page.getByRole("dialog").getByRole("table")).toContainText("→");
    await expectAccessible(page);
    await button(page, "Recruit 60").click();
    await button(page, "Put first: Axeman × 60").click();
    await followTheGuide(page, "Choose a study");
    await button(page, /^Irrigation/).click();
    await button(page, "Study it").click();
    await expect(button(page, /^Irrigation/)).toContainText("Studying");
  });

  await test.step("buys a shield for the sovereign", async () => {
    await open(page, "Army");
    await page.getByRole("link", { name: "Ada", exact: true }).click();
    await button(page, "Shop: Left hand").click();
    await button(page, "Buy 1: Buckler").click();
    await expect(button(page, "Equip: Buckler")).toHaveAccessibleDescription("Ready in 1 turn.");
    await page.keyboard.press("Escape");
    await passTurn();
    await button(page, "Shop: Left hand").click();
    await button(page, "Equip: Buckler").click();
    await expect(card(page, "Equipment")).toContainText("Buckler");
  });

  await test.step("sees the odds at a lair, and clears it", async () => {
    await followTheGuide(page, "Clear a lair");
    await button(card(page, "Send it to"), /Wolf den/)
      .first()
      .click();
    await expect(card(page, "Forecast")).toContainText("You should win");
    await expectAccessible(page);
    await button(page, "Let bots fight").click();
    await expect(button(page, "Halt")).toBeVisible();
    await passTurn();
    await expect(page.getByText("Next: Join or found a guild")).toBeVisible();
    await open(page, "Home");
    await expect(card(page, "Chronicle")).toContainText("Wolf den is beaten");
  });

  await test.step("marches until the neighbour's city is in sight", async () => {
    const { cities } = await server.call<{ cities: { at: number[] }[] }>(rival, "GET /views/home");
    await open(page, "Map");
    await button(card(page, "Your armies"), /Axeman/).click();
    await expect(card(page, "Its units")).toBeVisible();
    // Where on the canvas a tile lies is the map's own test.
    await page.goto(`${page.url()}/${cities[0]?.at.join("/")}`);
    await button(page, /^(March|Assault)$/).click();
    await expect(button(page, "Halt")).toBeVisible();
    const seen = () => server.call<{ cities: unknown[] }>(page, "GET /views/map");
    for (let turn = 0; turn < 12 && (await seen()).cities.length < 2; turn++) await passTurn();
    await button(card(page, "Send it to"), /Bob’s ·/).click();
  });

  await test.step("sets a tactic, and assaults", async () => {
    await page.getByRole("link", { name: "Set the tactic" }).click();
    await button(page, /Axeman/)
      .first()
      .click();
    await page.locator("button.landing").first().click();
    await button(page, "Use this tactic").click();
    await expect(page.getByText("The tactic is set.")).toBeVisible();
    await page.getByRole("link", { name: "Back to the map" }).click();
    await expect(card(page, "Forecast")).toContainText("to win");
    await button(page, "Assault").click();
    await expect(button(page, "Halt")).toBeVisible();
    const reports = () => server.call<{ reports: { mode: string }[] }>(page, "GET /reports");
    for (let turn = 0; turn < 12 && (await reports()).reports[0]?.mode !== "assault"; turn++) await passTurn();
  });

  await test.step("watches the replay", async () => {
    await open(page, "Reports");
    await card(page, "In the world").getByRole("link").first().click();
    await expect(page.getByRole("heading", { level: 1 })).toContainText(/assault/i);
    const position = page.getByRole("slider", { name: "Position" });
    await position.fill("0");
    await button(page, "Play").click();
    await expect(position).not.toHaveValue("0");
  });
});
