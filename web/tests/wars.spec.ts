/** Two people, from founding their guilds to the tax on a territory that one has won from the other. */
import type { Page } from "@playwright/test";
import { button, expectSound, outcomeOn, playOut } from "./boards";
import { endTurn, test } from "./server";
import { expect } from "./support";

test.use({ config: { evening_war_turns: 2 } });

const PLACE = "territory/saltgate_docks";

async function takeTheField(page: Page, holder: string) {
  await expect(page.getByRole("dialog")).toContainText(`${holder} holds Saltgate Docks`);
  await button(page, "To battle").click();
}

test("two guilds fight a live war, and the winner’s colours fly and its tax is paid", async ({
  page,
  rival,
  server,
}) => {
  await server.seat(page, "Ada");
  await server.seat(rival, "Bea");
  await server.call(page, "POST /host/world", { bots: 0 });
  const sides = [
    { page, name: "<b>Lions</b>", cloth: "Green", colour: "#1f6b3c" },
    { page: rival, name: "Wolves & Co", cloth: "Purple", colour: "#672d84" },
  ] as const;
  for (const { page, name, cloth } of sides) {
    await server.open(page, "guild");
    await page.getByLabel("The guild’s name").fill(name);
    await page.getByRole("radiogroup", { name: "Cloth" }).getByLabel(cloth).check();
    if (page === rival) await expectSound(page);
    await button(page, "Found the guild").click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
    if (page === rival) await server.open(page, "home");
    await page.getByRole("link", { name: page === rival ? /^Sign up$/ : "Pick a territory to sign up" }).click();
    await page.getByRole("link", { name: "Saltgate Docks" }).click();
    await button(page, "Sign up").click();
    await expect(page.getByText("You are on this roster.")).toBeVisible();
  }
  const cloth = (page: Page) => page.locator(".entrance .cloth");
  await expect(page.getByRole("list", { name: "Signed up" })).toContainText("Wolves & Co");
  await expect(page.getByText("Unclaimed")).toBeVisible();
  for (const { colour } of sides) await expect(cloth(page)).not.toHaveAttribute("fill", colour);

  const fighting = page.getByRole("link", { name: "Play your match" });
  await expect(page.getByRole("heading", { name: /War 1 starts in 1 turn/ })).toBeVisible();
  await endTurn(page, rival);
  await expect(fighting).toBeVisible();
  await expectSound(page);
  await fighting.click();
  await rival.getByRole("link", { name: "Take the field" }).click();
  for (const { page } of sides) await takeTheField(page, "Nobody");
  await expect(page.getByRole("list", { name: "Figures alive" })).toContainText(/<b>Lions<\/b>.*Wolves & Co/);
  for (const moves of await Promise.all([playOut(page), playOut(rival)])) expect(moves).toBeGreaterThan(0);

  // A draw goes to the better seed, which signed up first.
  const hasLost = (await outcomeOn(page).getByRole("heading").textContent()) === "Defeat";
  const [winner, loser] = hasLost ? [sides[1], sides[0]] : sides;
  for (const { page } of sides) {
    await expect(outcomeOn(page)).toContainText(`${winner.name} holds Saltgate Docks`);
    await page.getByRole("link", { name: "To the territory" }).click();
    await expect(cloth(page)).toHaveAttribute("fill", winner.colour);
    await expect(page.getByText(`${winner.name} took it in war 1`)).toBeVisible();
  }

  await button(loser.page, "Enter the arena").click();
  await expect(loser.page.getByRole("dialog")).toContainText("It takes 5% of every prize");
  await takeTheField(loser.page, winner.name);
  await expect(loser.page.locator(".table-top .cloth").first()).toHaveAttribute("fill", winner.colour);
  await button(loser.page, "Let a bot play for me").click();
  const taxed = outcomeOn(loser.page).locator(".reward > div", { hasText: `Tax to` });
  await expect(taxed).toContainText(winner.name);
  const [, tax] = (await taxed.getByRole("definition").textContent())?.match(/^−([1-9]\d*) gold$/) ?? [];
  await expectSound(loser.page);

  await server.open(winner.page, "guild");
  const ledger = winner.page.getByRole("list", { name: "Ledger" }).getByRole("listitem");
  await expect(ledger.first()).toHaveText(new RegExp(`^Tax on (Ada|Bea)’s prize at Saltgate Docks.*\\+${tax}$`));
  await expectSound(winner.page);
  await server.open(winner.page, "wars");
  await expect(winner.page.locator(".places li", { hasText: winner.name })).toContainText("Saltgate Docks");
  await expectSound(winner.page);
  await server.open(loser.page, PLACE);
  await expect(loser.page.getByRole("link", { name: "Replay" })).toBeVisible();
});
