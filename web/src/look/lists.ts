/** The few things that are done to lists everywhere. */

export const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

/** These take lists too long to spread over Math.max. */
export const greatest = (numbers: number[]) => numbers.reduce((a, b) => Math.max(a, b), -Infinity);
export const least = (numbers: number[]) => numbers.reduce((a, b) => Math.min(a, b), Infinity);

export const clamp = (number: number, low: number, high: number) => Math.min(high, Math.max(low, number));

/** A copy, with the greatest first. */
export const ranked = <Item>(items: Item[], by: (item: Item) => number) => [...items].sort((a, b) => by(b) - by(a));

export function grouped<Item, Key>(items: Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}

/** What a reply holds under a user's name, which may be "constructor". */
export function entry<Value>(map: Record<string, Value> | undefined, name: string): Value | undefined {
  return map && Object.hasOwn(map, name) ? map[name] : undefined;
}

/** For what a reply promises to hold. */
export function sure<Value>(value: Value | undefined): Value {
  if (value === undefined) throw new Error("the reply names something that it does not hold");
  return value;
}
