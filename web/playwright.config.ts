/** The browser tests use the system's Chromium, or the one that $CHROMIUM names, and download none. */
import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./tools/chromium";

export default defineConfig({
  projects: ["tests", "bench", "pictures"].map((name) => ({ name, testDir: name })),
  outputDir: "../build/web-tests",
  forbidOnly: true,
  fullyParallel: true,
  workers: 1,
  reporter: "list",
  timeout: 300_000,
  expect: { timeout: 30_000 },
  use: {
    launchOptions: chromiumOptions(),
    viewport: { width: 1280, height: 800 },
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
  },
});
