/** Runs the engine, whose calls block, away from the page. */
import { Fray, FrayError } from "fray-engine";

export type Message = { progress: number } | { reply: unknown } | { errors: unknown[] } | { failure: string };

const tell = (message: Message) => postMessage(message);
const opening = Fray.open({ onProgress: (done, total) => tell({ progress: done / total }) });

self.onmessage = async ({ data: [call, request] }: MessageEvent<[string, object]>) => {
  try {
    tell({ reply: (await opening).call(call, request) });
  } catch (thrown) {
    tell(thrown instanceof FrayError ? { errors: thrown.errors } : { failure: String(thrown) });
  }
};
