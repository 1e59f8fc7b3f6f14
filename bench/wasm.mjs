// Prints the least processor time that WebAssembly takes for one trial of a scenario, in seconds.
//   node bench/wasm.mjs SCENARIO TRIALS REPEATS
import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { Fray } from "../build/wasm/package/index.js";

const [file, trials, repeats] = process.argv.slice(2);
const scenario = readFileSync(file, "utf8");
const fray = await Fray.open();

function seconds(trials) {
  const before = process.cpuUsage();
  fray.odds(scenario, { seed: 1, trials });
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

const least = (trials) => Math.min(...Array.from({ length: Number(repeats) }, () => seconds(trials)));

// Node optimises what the first runs use, on another thread.
least(Number(trials));
await setTimeout(1000);
console.log((least(Number(trials) + 1) - least(1)) / Number(trials));
