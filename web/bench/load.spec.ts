/** Weighs the game's first load, as it comes over the wire from the real server to a browser with an empty cache. */
import { test } from "../tests/server";
import { expect } from "../tests/support";

const MOST_BYTES = 500_000;

test.use({ config: { rules: "arcane" } });

for (const [address, what] of Object.entries({ home: "Home", map: "the default map" })) {
  test(`the first load of ${what} is under 500 KB`, async ({ page, server }) => {
    const sizes: Promise<number>[] = [];
    page.on("requestfinished", (request) => {
      sizes.push(request.sizes().then((size) => size.responseHeadersSize + size.responseBodySize));
    });
    await server.seat(page, "Ada");
    await server.call(page, "POST /host/world", {});
    await server.open(page, address);
    await expect(
      page.getByRole("link", { name: "Build a district" }).or(page.getByText("Chronicle")).first(),
    ).toBeVisible();
    await expect(page.locator("canvas").first()).toBeVisible();
    await expect(page.getByRole("status", { name: "Loading" })).toHaveCount(0);
    await page.evaluate(() => document.fonts.ready);
    const bytes = (await Promise.all(sizes)).reduce((total, size) => total + size);
    console.log(`${what}: ${Math.round(bytes / 1000)} KB in ${sizes.length} requests`);
    expect(bytes).toBeLessThan(MOST_BYTES);
  });
}
