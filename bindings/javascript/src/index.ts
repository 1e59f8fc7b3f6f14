/** Fray, a war engine for strategy games, as WebAssembly for Node and browsers. */
import { type Exports, instantiate, readText, type WasmSource, writeText } from "./module.js";
import type { Battle, BattleOptions, Diagnostic, Document, Odds, OddsOptions, Options } from "./replies.js";

export type * from "./replies.js";
export type { WasmSource };

/** A call that failed. It has the status and the place of the first error, and its message tells them on one line. */
export class FrayError extends Error {
  override readonly name = "FrayError";
  readonly status: string;
  /** The cause alone, without the place. */
  readonly reason: string;
  readonly file: string;
  readonly path: string;
  readonly line: number;
  readonly column: number;
  readonly rule: string;
  /** Every error, in the order of their lines. */
  readonly errors: Diagnostic[];

  constructor(message: string, { error, errors }: { error: Diagnostic; errors: Diagnostic[] }) {
    super(message);
    this.status = error.status;
    this.reason = error.message;
    this.file = error.file;
    this.path = error.path;
    this.line = error.line;
    this.column = error.column;
    this.rule = error.rule ?? "";
    this.errors = errors;
  }
}

export interface OpenOptions {
  /** By default, the fray.wasm beside this file. */
  wasm?: WasmSource;
  /** Called several times a second during a long run. It may call `cancel`. */
  onProgress?: (done: number, total: number) => void;
}

/** JSON has no bigint, and would write null for NaN. The engine reads, or refuses, a number in quotes. */
function quoteOddNumbers(key: string, value: unknown): unknown {
  if (key === "seed" && typeof value === "number" && value > Number.MAX_SAFE_INTEGER) {
    throw new RangeError(`the seed ${value} has lost digits; give it as a bigint or a string`);
  }
  return typeof value === "bigint" || (typeof value === "number" && !Number.isFinite(value)) ? `${value}` : value;
}

/** An engine, with a memory of its own. Calls block, so a page makes long ones in a Worker. */
export class Fray {
  #exports?: Exports;
  #engine = 0;
  #busy = false;
  #thrown: unknown[] = [];

  private constructor() {}

  static async open({ wasm = new URL("fray.wasm", import.meta.url), onProgress }: OpenOptions = {}): Promise<Fray> {
    const fray = new Fray();
    const exports = await instantiate(wasm, (done, total) => {
      // An exception that passed through the engine would leave its call half done.
      try {
        onProgress?.(done, total);
      } catch (thrown) {
        fray.#thrown.push(thrown);
        fray.cancel();
      }
    });
    fray.#exports = exports;
    fray.#engine = exports.fray_open();
    if (onProgress) exports.fray_watch(fray.#engine);
    return fray;
  }

  /** Makes any of the engine's calls, such as `call("explain", { scenario, striker: "wall", target: "riders" })`. */
  call<Reply = Record<string, unknown>>(name: string, request: object = {}): Reply {
    const exports = this.#exports;
    if (!exports) throw new TypeError("the engine is closed");
    if (this.#busy) throw new TypeError("onProgress may cancel a call, but not make one");
    const address = writeText(exports, JSON.stringify({ ...request, call: name }, quoteOddNumbers));
    this.#busy = true;
    const reply = JSON.parse(readText(exports, exports.fray_call(this.#engine, address)));
    this.#busy = false;
    exports.free(address);
    if (this.#thrown.length) throw this.#thrown.splice(0)[0];
    if (!exports.fray_last_status(this.#engine)) return reply;
    throw new FrayError(readText(exports, exports.fray_last_message(this.#engine)), reply);
  }

  /** Fights once. */
  battle(scenario: Document, options: BattleOptions = {}): Battle {
    return this.call("battle", { ...options, scenario });
  }

  /** Forecasts who wins and who survives. */
  odds(scenario: Document, options: OddsOptions = {}): Odds {
    return this.call("odds", { ...options, scenario });
  }

  /** Reads a pack once, for later scenarios to name in `rules`. */
  loadPack(name: string, pack: Document, options: Options = {}): void {
    this.call("load_pack", { ...options, name, pack });
  }

  /** From `onProgress`, stops the call. A forecast returns the trials that have finished. */
  cancel(): void {
    this.#exports?.fray_cancel(this.#engine);
  }

  /** Lets the engine's memory be collected, as dropping the engine does. */
  close(): void {
    this.#exports = undefined;
  }
}
