/** The host's screen, and the lab behind a server. */
import { button, expectSound } from "./boards";
import { expectFailedRequests, test } from "./server";
import { expect } from "./support";

test("the host invites, pauses, adds a bot, rules, makes a key and bans, on the record", async ({
  page,
  server,
  playwright,
}) => {
  await server.begin(page);
  const guest = await playwright.request.newContext({ baseURL: server.url });
  const register = (code?: string) =>
    guest.post("/api/v1/accounts", { data: { name: "Bea", password: "a long password", code } });
  await server.call(page, "POST /commands", { command: "found", guild: "reds", name: "The Reds" });
  await server.open(page, "host");

  await button(page, "Require invitations").click();
  await expect(button(page, "Open registration")).toBeVisible();
  expect((await register()).status()).toBe(403);
  await button(page, "Make an invitation").click();
  const link = await page.getByLabel("Send this link").inputValue();
  expect((await register(link.split("=")[1])).status()).toBe(201);

  await button(page, "Add bots").click();
  await expect(page.getByText("with 2 players")).toBeVisible();
  await page
    .getByLabel(/^Ruling/)
    .and(page.locator("select"))
    .selectOption("It belongs to The Reds");
  await page.getByLabel("Your reason").fill("A gift");
  await button(page, /^Rule$/).click();
  await expect(page.getByRole("option", { name: "Saltgate Docks (The Reds)" })).toBeAttached();
  await button(page, "Pause").click();
  await expect(page.getByText("It is paused")).toBeVisible();
  await button(page, "Check the books").click();
  await expect(page.getByText("all people, figures and gold are accounted for")).toBeVisible();
  await page.getByLabel("What it is for").fill("Backend");
  await button(page, "Make a key").click();
  await expect(page.getByLabel("The key for Backend")).toHaveValue(/.{20}/);
  await button(page, "Ban Bea").click();
  await button(page, "Ban them?").click();
  await expect(page.getByText("Banned", { exact: true })).toBeVisible();
  expect((await guest.get("/api/v1/me")).status()).toBe(401);

  await expect(page.getByRole("region", { name: "The host’s record" })).toContainText(
    /banned Bea.*made the key Backend.*paused the world.*saltgate docks: A gift.*added a bot.*required invitations/,
  );
  await expectSound(page);
});

test("the lab forecasts on the server, and names the line of a mistake", async ({ page, server, errors }) => {
  await server.begin(page);
  await server.open(page, "reports");
  await expect(page.getByText("Try a practice game.")).toBeVisible();
  await expectSound(page);
  await server.open(page, "lab");
  await expect(page.getByText(/wins \d/).first()).toBeVisible();
  await expectSound(page);
  await button(page, /^Text$/).click();
  await page.getByLabel("The scenario, in YAML or JSON").fill("mode: clash\nrules: ancient\nsides: 3\n");
  await expect(page.getByText(/line 3/i).first()).toBeVisible();
  expectFailedRequests(errors);
});
