/** Writes a report with the command, and opens it as its reader would: from a file, with no network. */
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect, ROOT } from "./support";

export const example = (name: string) => join(ROOT, "examples", `${name}.yaml`);

/** `report` takes a command's words, and returns its reply. */
export const test = base.extend<{ report: <Reply>(...words: string[]) => Promise<Reply> }>({
  report: async ({ page, desk }, use) => {
    const url = pathToFileURL(join(desk.folder, "report.html")).href;
    const fetched: string[] = [];
    page.on("request", (request) => request.url() === url || fetched.push(request.url()));
    await page.context().setOffline(true);
    await use(async <Reply>(...words: string[]) => {
      const reply = desk.fray<Reply>(...words, "--html", "report.html");
      await page.goto(url);
      return reply;
    });
    expect(fetched).toEqual([]);
  },
});
