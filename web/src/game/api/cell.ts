/** A value that lives outside the components, and draws again those that read it. */
import { useLayoutEffect, useState } from "preact/hooks";

export class Cell<Value> {
  private readonly watchers = new Set<(value: Value) => void>();

  constructor(public value: Value) {}

  set(value: Value) {
    if (value === this.value) return;
    this.value = value;
    for (const watcher of this.watchers) watcher(value);
  }

  /** Returns what stops the watch. */
  watch(watcher: (value: Value) => void): () => void {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }
}

export function useCell<Value>(cell: Cell<Value>): Value {
  const [, setSeen] = useState(cell.value);
  useLayoutEffect(() => {
    setSeen(cell.value);
    return cell.watch(setSeen);
  }, [cell]);
  return cell.value;
}
