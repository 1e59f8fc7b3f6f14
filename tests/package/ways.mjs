// What the npm package does beyond passing JSON on. It runs where the tarball is installed.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Fray } from "fray-engine";

const bytes = readFileSync("node_modules/fray-engine/fray.wasm");
const wasm = await WebAssembly.compile(bytes);
const fray = await Fray.open({ wasm });
const scenario = fray.call("new", { example: "clash" });

test("the module comes as bytes or as a response, and uses its vectors", async () => {
  for (const source of [bytes, new Response(bytes)]) {
    assert.equal((await Fray.open({ wasm: source })).call("version").vectors, "simd128");
  }
  await assert.rejects(Fray.open({ wasm: new Response("", { status: 404 }) }), /could not be fetched: 404/);
});

test("a seed may be a bigint, and is refused if it is NaN or has lost digits", () => {
  assert.equal(fray.battle(scenario, { seed: 2n ** 64n - 1n }).seed, "18446744073709551615");
  for (const seed of [Number.NaN, 2 ** 60]) assert.throws(() => fray.battle(scenario, { seed }), /seed/);
});

test("progress can cancel a forecast", async () => {
  const watched = await Fray.open({ wasm, onProgress: (done) => done && watched.cancel() });
  assert.equal(watched.odds(scenario, { trials: 1e12 }).cancelled, true);
});

test("what progress throws ends the call, and leaves the engine sound", async () => {
  let meddle = true;
  const watched = await Fray.open({ wasm, onProgress: () => meddle && watched.call("version") });
  assert.throws(() => watched.odds(scenario, { trials: 1e12 }), /may cancel a call, but not make one/);
  meddle = false;
  assert.deepEqual(watched.battle(scenario), fray.battle(scenario));
});

test("the deepest documents are refused, and do not overflow the stack", () => {
  const deep = `${"[".repeat(2000)}${"]".repeat(2000)}`;
  for (const document of [deep, `a: ${deep}`, JSON.parse(deep)]) {
    assert.throws(() => fray.battle(document), { name: "FrayError", status: "bad_input" });
  }
});

test("a closed engine refuses calls", async () => {
  const closed = await Fray.open({ wasm });
  closed.close();
  assert.throws(() => closed.call("version"), /closed/);
});
