/** Where the player is. An address is a hash such as #/city/3, so that it can be linked to, and Back works. */
import { Cell, useCell } from "../api/cell";

const hash = new Cell(location.hash);
addEventListener("hashchange", () => hash.set(location.hash));

export const linkTo = (...words: (string | number)[]) => `#/${words.map(encodeURIComponent).join("/")}`;

export function go(...words: (string | number)[]) {
  location.hash = linkTo(...words);
}

/** Goes there, and leaves no trace of this address in the history. */
export function goInstead(...words: (string | number)[]) {
  location.replace(linkTo(...words));
}

/** Unlike decodeURIComponent, it takes a mistyped address too. */
const decoded = (word: string) => new URLSearchParams(`word=${word}`).get("word") ?? "";

export function useAddress(): string[] {
  // What follows a "?" is the screen's own.
  const [text = ""] = useCell(hash).split("?");
  return text.startsWith("#/") ? text.slice(2).split("/").map(decoded) : [];
}

export interface Code {
  kind: string;
  code: string;
}

/** What a link from the server holds, as in #invitation=CODE. */
export function useCode(): Code | undefined {
  const [, kind, code] = useCell(hash).match(/^#(host|invitation|reset)=(.+)$/) ?? [];
  return kind && code ? { kind, code } : undefined;
}
