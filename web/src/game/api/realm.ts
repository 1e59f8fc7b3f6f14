/** The realm's views and commands, by name. */
import { ask, send } from "./ask";
import type { Shapes } from "./routes";
import { type Asked, type Options, useAsk } from "./useAsk";

export type Views = Shapes["Views"];
export type ViewKeys = Shapes["ViewKeys"];
export type Command = Shapes["Command"];

/** With `false` for the keys, it asks nothing. */
export function useView<Name extends keyof Views>(view: Name, keys: ViewKeys[Name] | false, options?: Options) {
  return useAsk("GET /views/{view}", keys && { ...keys, view }, options) as Asked<Views[Name]>;
}

export function askView<Name extends keyof Views>(view: Name, keys: ViewKeys[Name], signal?: AbortSignal) {
  return ask("GET /views/{view}", { ...keys, view }, signal) as Promise<Views[Name]>;
}

export const command = (given: Command) => send("POST /commands", given);

/** Whether the server would take a command, and if not, why. */
export function useCheck(given: Command | false): Shapes["Action"] | undefined {
  const { data, refusal } = useAsk("POST /commands/check", given, { keep: true });
  return refusal ? { allowed: false, reason: refusal.message } : data;
}
