/** How the tests and the benchmarks start a browser. */
import { execFileSync } from "node:child_process";
import type { LaunchOptions } from "@playwright/test";

export const chromiumOptions = (): LaunchOptions => ({
  executablePath:
    process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-gpu", "--disable-quic"],
});
