/** Loads fray.wasm, and carries text in and out of its memory. */

export type WasmSource = URL | Response | BufferSource | WebAssembly.Module;

export interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(size: number): number;
  free(address: number): void;
  fray_open(): number;
  fray_call(engine: number, request: number): number;
  fray_cancel(engine: number): void;
  fray_last_status(engine: number): number;
  fray_last_message(engine: number): number;
  fray_watch(engine: number): void;
}

/** The C library asks the system for files and the time. It is told that there are none, by WASI's EBADF. */
const NO_SYSTEM = new Proxy({}, { get: () => () => 8 });

async function readFile(url: URL): Promise<BufferSource> {
  // Bundlers leave alone an import whose name is in a variable, and browsers never reach it.
  const name = "node:fs/promises";
  return (await import(/* @vite-ignore */ /* webpackIgnore: true */ name)).readFile(url);
}

async function compile(wasm: WasmSource): Promise<WebAssembly.Module> {
  if (wasm instanceof WebAssembly.Module) return wasm;
  if (wasm instanceof URL) return compile(await (wasm.protocol === "file:" ? readFile(wasm) : fetch(wasm)));
  if (!("arrayBuffer" in wasm)) return WebAssembly.compile(wasm);
  if (!wasm.ok) throw new Error(`${wasm.url} could not be fetched: ${wasm.status} ${wasm.statusText}`);
  return WebAssembly.compile(await wasm.arrayBuffer());
}

export async function instantiate(wasm: WasmSource, progress: (done: number, total: number) => void): Promise<Exports> {
  const imports = { wasi_snapshot_preview1: NO_SYSTEM, fray: { progress } };
  const exports = (await WebAssembly.instantiate(await compile(wasm), imports)).exports as unknown as Exports;
  exports._initialize();
  return exports;
}

/** The address of a copy that the caller frees. Addresses come signed, though memory may pass 2 GiB. */
export function writeText({ memory, malloc }: Exports, text: string): number {
  const bytes = new TextEncoder().encode(`${text}\0`);
  const address = malloc(bytes.length) >>> 0;
  if (!address) throw new RangeError("there is not enough memory for the request");
  new Uint8Array(memory.buffer).set(bytes, address);
  return address;
}

export function readText({ memory }: Exports, address: number): string {
  const rest = new Uint8Array(memory.buffer, address >>> 0);
  return new TextDecoder().decode(rest.subarray(0, rest.indexOf(0)));
}
