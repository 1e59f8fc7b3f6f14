/** All that the lab's answers depend on, and how it comes from files and goes into a link. */
import { isScenario } from "./draft";

export interface Setup {
  scenario: string;
  /** The text of each file that the scenario names. */
  files: Record<string, string>;
  seed: string;
  trial: number;
}

/** The engine's limit on a document. */
const MOST_BYTES = 16 * 2 ** 20;

/** The version of a link comes first. Links are kept and passed on, so every version must go on opening. */
const LINK = /[#?&]lab=(\d*)\.?([\w-]*).*/;

export async function textOf(file: File): Promise<string> {
  if (/\.(xlsx?|ods|numbers)$/i.test(file.name)) throw new Error(`${file.name} is a workbook; save it as CSV`);
  if (file.size > MOST_BYTES) throw new Error(`${file.name} is larger than 16 MiB`);
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error(`${file.name} is not valid Unicode; save it as UTF-8`);
  }
}

/** One of the files may be a new scenario. The rest are kept for it to name. */
export async function withFiles(setup: Setup, chosen: File[]): Promise<Setup> {
  const texts = await Promise.all(chosen.map(async (file) => [file.name, await textOf(file)] as const));
  const scenario = texts.find(([, text]) => isScenario(text));
  const others = Object.fromEntries(texts.filter((each) => each !== scenario));
  return { ...setup, scenario: scenario?.[1] ?? setup.scenario, files: { ...setup.files, ...others } };
}

/** It is all in the fragment, so no server sees it. A route that is there already is kept. */
export async function linkTo(setup: Setup, page: string): Promise<string> {
  const packed = new Blob([JSON.stringify(setup)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const code = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const base = page.replace(LINK, "");
  return `${base}${base.includes("#") ? "?" : "#"}lab=1.${code.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

function unpacked(code: string): Promise<unknown> {
  const bytes = Uint8Array.from(atob(code.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
  let size = 0;
  const limit = new TransformStream<Uint8Array>({
    transform(chunk, out) {
      size += chunk.length;
      if (size > MOST_BYTES) out.error(new RangeError("too large"));
      else out.enqueue(chunk);
    },
  });
  return new Response(
    new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit),
  ).json();
}

export const isLink = (address: string) => LINK.test(address);

export async function setupIn(link: string): Promise<Setup> {
  const [, version, code = ""] = link.match(LINK) ?? [];
  if (Number(version) > 1) throw new Error("This link was made by a later release of Fray.");
  try {
    const { scenario, files, seed, trial } = Object(await unpacked(code));
    if (typeof scenario !== "string") throw new TypeError("no scenario");
    return { scenario, files: { ...files }, seed: String(seed), trial: Number(trial) || 0 };
  } catch {
    throw new Error("This link is damaged or cut short. Ask for it again.");
  }
}
