/** The engine as WebAssembly. Each call has a worker to itself, which is how it can be stopped. */
import type { Engine } from "../lab/asking";
import type { Message } from "./worker";

const idle: Worker[] = [];

export const engine: Engine = (call, request, signal, progress) =>
  new Promise((resolve, reject) => {
    const worker = idle.pop() ?? new Worker(new URL("worker.ts", import.meta.url), { type: "module" });
    const stop = (reason: unknown) => {
      worker.terminate();
      reject(reason);
    };
    signal.onabort = () => stop(signal.reason);
    worker.onerror = () => stop(new Error("The engine did not load. Check the connection, and reload the page."));
    worker.onmessage = ({ data }: MessageEvent<Message>) => {
      if ("progress" in data) return progress(data.progress);
      signal.onabort = null;
      if ("failure" in data) return stop(new Error(`The engine failed: ${data.failure}`));
      idle.push(worker);
      if ("errors" in data) reject(data);
      else resolve(data.reply);
    };
    worker.postMessage([call, request]);
  });
