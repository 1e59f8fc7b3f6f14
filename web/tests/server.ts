/** A real server for each test of the game, and the people who come to it. */
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Page } from "@playwright/test";
import { test as base, type Desk, errorsOf, expect, FRAY, ROOT } from "./support";

export const PASSWORD = "a long password";

/** No clock runs out, however slow the machine. */
const QUICK = {
  rules: join(ROOT, "web/tests/world.yaml"),
  seed: "1",
  evening_turn_seconds: 3600,
  move_seconds: 3600,
  bot_effort: 0,
  limits: { password_kib: 8 },
};

export class Server {
  url = "";
  hostLink = "";
  private port = 0;
  private process?: ChildProcess;

  constructor(
    private readonly desk: Desk,
    private readonly flags: string[],
  ) {}

  /** After a stop, it comes back at the same address with the same database. */
  async start() {
    const words = ["serve", "--json", "--db=fray.db", `--port=${this.port}`, ...this.flags];
    const process = spawn(FRAY, words, { cwd: this.desk.folder });
    this.process = process;
    let log = "";
    process.stderr.on("data", (text) => {
      log += text;
    });
    const { value: line } = await createInterface(process.stdout)[Symbol.asyncIterator]().next();
    expect(line ?? "", log).toContain('"url"');
    const { url, port, host_link } = JSON.parse(line);
    Object.assign(this, { url, port, hostLink: host_link ?? this.hostLink });
  }

  /** As a crash would. */
  async kill() {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
  }

  /** A request in the name of whoever is logged in on the page, as in `call(page, "GET /world")`. It must succeed. */
  async call<Reply>(page: Page, route: string, data?: object): Promise<Reply> {
    const [method, path] = route.split(" ");
    const headers = { "Idempotency-Key": String(Math.random()), "Content-Type": "application/json" };
    const response = await page.request.fetch(`${this.url}/api/v1${path}`, { method, data, headers });
    expect(response.ok(), `${route}: ${await response.text()}`).toBe(true);
    return response.json();
  }

  /** Makes an account without the screens for it, and joins the world. The first is the host. */
  async seat(page: Page, name: string) {
    const { has_host } = await this.call<{ has_host: boolean }>(page, "GET /server");
    const code = has_host ? undefined : this.hostLink.split("=")[1];
    await this.call(page, "POST /accounts", { name, password: PASSWORD, code });
    await this.call(page, "PUT /world/membership", {});
  }

  /** Seats the host, starts the world, and opens the game. */
  async begin(page: Page, name = "Ada", bots = 0) {
    await this.seat(page, name);
    await this.call(page, "POST /host/world", { bots });
    await this.open(page, "home");
  }

  /** `address` is what follows "#/". */
  async open(page: Page, address: string) {
    await page.goto(`${this.url}/#/${address}`);
  }
}

/** Presses End turn, and waits for the next. */
export async function endTurn(...pages: Page[]) {
  const clocks = pages.map((page) => page.locator(".season b"));
  const before = (await clocks[0]?.textContent()) ?? "";
  for (const page of pages) await page.getByRole("button", { name: "End turn" }).click();
  for (const clock of clocks) await expect(clock).not.toHaveText(before);
}

/** A refusal or a lost connection, which Chromium logs, is taken out of a test's errors. There must be one. */
export function expectFailedRequests(errors: string[]) {
  const others = errors.filter((error) => !error.startsWith("Failed to load resource"));
  expect(others.length).toBeLessThan(errors.length);
  errors.splice(0, errors.length, ...others);
}

interface Fixtures {
  /** Keys of `fray serve --config`, over a small world's. Set it with `test.use({ config })`. */
  config: object;
  server: Server;
  /** A second browser, whose errors also fail the test. */
  rival: Page;
}

export const test = base.extend<Fixtures>({
  config: [{}, { option: true }],
  contextOptions: { reducedMotion: "reduce" },
  server: async ({ desk, config, page }, use) => {
    const file = desk.write("config.json", { ...QUICK, ...config });
    const server = new Server(desk, [`--config=${file}`]);
    await server.start();
    await use(server);
    await page.close();
    await server.kill();
  },
  rival: async ({ browser, server: _server }, use) => {
    const context = await browser.newContext();
    const page = await context.newPage();
    const errors = errorsOf(page);
    await use(page);
    await context.close();
    expect(errors).toEqual([]);
  },
});
