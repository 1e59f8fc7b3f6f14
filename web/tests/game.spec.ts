/** What holds on every screen of the game: a lost link, refusals, reasons, users' text, and who can use it. */
import type { Page } from "@playwright/test";
import { button } from "./boards";
import { endTurn, expectFailedRequests, PASSWORD, type Server, test } from "./server";
import { expect, expectAccessible, PHONE } from "./support";

interface Home {
  gold: number;
  cities: { city: number; at: number[] }[];
  stacks: { stack: number; units: { unit: number; type: string }[] }[];
}

const homeOf = (server: Server, page: Page) => server.call<Home>(page, "GET /views/home");
const queueOf = (page: Page) => page.getByRole("region", { name: "In the making" }).getByRole("listitem");

test("a crash of the server loses nothing, and an order given meanwhile is applied once", async ({
  page,
  server,
  errors,
}) => {
  await server.begin(page);
  await endTurn(page);
  await server.open(page, "city");
  await button(page, "Build: Temple").click();
  await expect(queueOf(page)).toHaveText([/Temple/]);

  await server.kill();
  await expect(page.getByText("The connection is lost")).toBeVisible();
  await button(page, "Build: Farm").click();
  await server.start();
  await expect(queueOf(page)).toHaveText([/Temple/, /Farm/]);
  await expect(page.getByText("The connection is lost")).toBeHidden();

  // Only the resumed stream can tell the page of a turn that it did not ask for.
  await server.call(page, "POST /host/turn", { turn: 2 });
  await expect(page.getByText("Turn 3")).toBeVisible();
  expectFailedRequests(errors);
});

test("a command whose answer is lost is sent again, and is not done twice", async ({ page, server, errors }) => {
  await server.begin(page);
  await server.open(page, "city");

  await page.route("**/commands", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  const answered = page.waitForResponse("**/commands");
  await button(page, "Build: Farm").click();
  expect((await answered).headers()["idempotent-replayed"]).toBe("true");
  await expect(queueOf(page)).toHaveText([/Farm/]);
  expectFailedRequests(errors);
});

test("a refusal stands at its field, and what was typed stays", async ({ page, rival, server, errors }) => {
  await server.seat(rival, "Ada");
  await server.open(page, "home");
  const [name, password] = [page.getByLabel("Name"), page.getByLabel("Password")];
  await name.fill("ADA");
  await password.fill(PASSWORD);
  await password.press("Enter");
  await expect(name).toHaveAccessibleDescription(/That name is taken/);
  await expect(password).toHaveValue(PASSWORD);
  await expectAccessible(page);

  await page.getByRole("radio", { name: "I have an account" }).check();
  await button(page, "Log in").click();
  await expect(page.getByText("You are in.")).toBeVisible();
  await page.getByRole("link", { name: "Account" }).click();
  await button(page, "Log out").click();
  await expect(button(page, "Raise your banner")).toBeVisible();
  expectFailedRequests(errors);
});

test("an invitation lets a latecomer in, and the turn then waits for them", async ({ page, rival, server }) => {
  await server.begin(page);
  await server.call(page, "PUT /host/registration", { registration: "invitation" });
  await server.open(rival, "home");
  await rival.getByRole("radio", { name: "I am new" }).check();
  await expect(button(rival, "Raise your banner")).toHaveAccessibleDescription(/by invitation/);

  await rival.goto((await server.call<{ link: string }>(page, "POST /host/invitations", {})).link);
  await rival.getByLabel("Name").fill("Bob");
  await rival.getByLabel("Password").fill(PASSWORD);
  await button(rival, "Raise your banner").click();
  await button(rival, /^Join as/).click();
  await expect(page.getByText("Not ready: Bob.")).toBeVisible();
  await button(page, "End turn").click();
  await expect(page.getByText("Waiting for Bob")).toBeVisible();
  await endTurn(rival);
  await expect(page.getByText("Turn 2 ·")).toBeVisible();
});

test("a number shows its sources, and a disabled action says why", async ({ page, server }) => {
  await server.begin(page);
  await button(page, /^Gold/).focus();
  await expect(page.getByRole("tooltip")).toContainText(/Gold a turn.*Wages−\d/);
  await server.open(page, "army");
  await page.getByRole("link", { name: "Ada", exact: true }).click();
  await button(page, /^Attack/).hover();
  await expect(page.getByRole("tooltip")).toContainText(/Cutting\d.*Fire\d.*ember brand/);
  await expect(button(page, "Disband")).toBeDisabled();
  await expect(button(page, "Disband")).toHaveAccessibleDescription("A sovereign cannot be dismissed.");
});

test("an army is sent by keyboard alone", async ({ page, server }) => {
  await server.begin(page);
  await server.open(page, "map");
  await page.getByRole("region", { name: "Your armies" }).getByRole("button").first().press("Enter");
  await expect(page.getByRole("complementary", { name: "Orders" })).toBeFocused();
  await page.getByRole("region", { name: "Send it to" }).getByRole("button").first().press("Enter");
  await expect(page.getByRole("region", { name: "Forecast" })).toContainText("to win");
  await button(page, "Let bots fight").press("Enter");
  await button(page, "Halt").press("Enter");
  await expect(button(page, "Halt")).toBeHidden();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("heading", { name: "Your lands" })).toBeVisible();
  await page.getByRole("application").press("Enter");
  await expect(button(page, /^Farm yield/).or(button(page, "Rename"))).toBeVisible();
});

test("settlers are called for on Home, and their panel closes quietly once they have founded a city", async ({
  page,
  server,
}) => {
  await server.begin(page);
  const { city, at: [x = 0, y = 0] = [] } = (await homeOf(server, page)).cities[0] ?? {};
  await server.call(page, "POST /commands", { command: "recruit", city, type: "settler", figures: 20 });
  await endTurn(page);
  await page.getByRole("link", { name: "Send them" }).click();
  await expect(button(page, "Found a city here")).toBeDisabled();
  const { status } = await server.call<{ status: { size: number } }>(page, "GET /world");
  await page.goto(`${page.url()}/${x + (x < status.size / 2 ? 6 : -6)}/${y}`);
  await button(page, "Found a city there").click();
  await expect(button(page, "Halt")).toBeVisible();
  for (let turn = 0; turn < 6 && (await homeOf(server, page)).cities.length < 2; turn++) await endTurn(page);
  await expect(page.getByRole("heading", { name: "Your lands" })).toBeVisible();
});

test("each screen passes axe, fits a phone, and shows markup in a name as text", async ({ page, server }) => {
  const name = "<img src=x onerror=alert(1)>WWWW";
  await server.begin(page, name, 1);
  const { cities, stacks } = await homeOf(server, page);
  const [city, stack] = [cities[0], stacks.find(({ units }) => units.some(({ type }) => type === "sovereign"))];
  await server.call(page, "POST /commands", { command: "rename", city: city?.city, name });
  const headings = {
    home: name,
    ranking: "Players",
    [`map/stack/${stack?.stack}`]: "Send it to",
    [`map/${city?.at.join("/")}`]: "On this tile",
    [`city/${city?.city}/build`]: "Districts",
    [`city/${city?.city}/recruit`]: "Muster",
    [`city/${city?.city}/food`]: "The granary",
    [`city/${city?.city}/defence`]: "Garrison",
    army: "Armoury",
    [`unit/${stack?.units.find(({ type }) => type === "sovereign")?.unit}`]: name,
    research: "Progression",
    account: name,
    "no/such/place": "No such place",
  };
  for (const [address, heading] of Object.entries(headings)) {
    await test.step(address, async () => {
      await page.setViewportSize({ width: 1280, height: 800 });
      await server.open(page, address);
      await expect(page.getByRole("heading", { name: heading, exact: true })).toBeVisible();
      await expect(page.getByRole("status", { name: "Loading" })).toHaveCount(0);
      await expectAccessible(page);
      await page.setViewportSize(PHONE);
      const overflow = (element: Element) => element.scrollWidth - element.clientWidth;
      for (const part of ["main", ".hud"]) await expect.poll(() => page.locator(part).evaluate(overflow)).toBe(0);
      await expect(page.locator("img")).toHaveCount(0);
    });
  }
  await button(page, "More").click();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Research" }).click();
  await expect(page.getByRole("heading", { name: "Progression" })).toBeVisible();
});
