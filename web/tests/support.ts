/** What every browser test shares: the command, a page that must log no error, and checks of how a page looks. */
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { test as base, expect, type Page } from "@playwright/test";
import axe from "axe-core";

export { expect };

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const FRAY = process.env.FRAY ?? join(ROOT, "build/fray");
export const PHONE = { width: 375, height: 700 };

/** A folder of the test's own, in which the command runs. */
export class Desk {
  constructor(readonly folder: string) {
    mkdirSync(folder, { recursive: true });
  }

  /** Text as it is, and anything else as JSON. Returns the path. */
  write(name: string, content: unknown): string {
    const path = join(this.folder, name);
    writeFileSync(path, typeof content === "string" ? content : JSON.stringify(content));
    return path;
  }

  /** The command's reply. A failed `fray test` has one too. */
  fray<Reply>(...words: string[]): Reply {
    const done = spawnSync(FRAY, [...words, "--json"], { cwd: this.folder, encoding: "utf8", maxBuffer: 2 ** 28 });
    expect([0, 1], `fray ${words.join(" ")}: ${done.error ?? done.stderr}`).toContain(done.status);
    return JSON.parse(done.stdout);
  }
}

/** The list grows with each uncaught error and each error on the console, a breach of the page's policy among them. */
export function errorsOf(page: Page): string[] {
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(String(error.stack)));
  page.on("console", (message) => {
    if (message.type() === "error") errors.push(`${message.text()} (${message.location().url})`);
  });
  return errors;
}

/** A test fails if `errors` holds any at its end. One that expects an error takes it out. */
export const test = base.extend<{ errors: string[]; desk: Desk }>({
  errors: [
    async ({ page }, use) => {
      const errors = errorsOf(page);
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
  desk: ({ page: _page }, use, { outputDir }) => use(new Desk(outputDir)),
});

/** axe finds no serious or critical fault. */
export async function expectAccessible(page: Page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>("axe.run({ resultTypes: ['violations'] })");
  const faults = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(faults.map(({ id, nodes }) => `${id}: ${nodes[0]?.html} ${nodes[0]?.failureSummary}`)).toEqual([]);
}

/** On a phone, the page does not scroll sideways. */
export async function expectToFitAPhone(page: Page) {
  await page.setViewportSize(PHONE);
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(PHONE.width);
}
