/** A few conveniences that this browser remembers for a player in a world. The game loses nothing without them. */
import { Cell } from "./cell";

const cells = new Map<string, Cell<string>>();

/** It holds "" at first. */
export function kept(...names: (string | number)[]): Cell<string> {
  const key = ["fray", ...names].join(" ");
  const known = cells.get(key);
  if (known) return known;
  const cell = new Cell("");
  cells.set(key, cell);
  try {
    cell.set(localStorage.getItem(key) ?? "");
    cell.watch((value) => localStorage.setItem(key, value));
  } catch {
    // A browser that blocks storage remembers until the page is closed.
  }
  return cell;
}
