/** A scenario's text, read and changed for the builder. Comments and all that the builder does not know are kept.
 * It checks nothing: that is the engine's job. */
import { type Document, isMap, isScalar, isSeq, parseDocument, type YAMLMap } from "yaml";

export type Path = (string | number)[];

export interface DraftUnit {
  path: Path;
  id: string;
  type: string;
  figures: string;
  level: string;
  at?: [column: string, row: string];
  /** The keys that only the text shows. */
  extras: string[];
}

export interface DraftSide {
  name: string;
  fortified: boolean;
  population?: string;
  units: DraftUnit[];
  reinforcements: number;
}

export interface Draft {
  mode: string;
  /** As text, which changes only when the rules do. */
  rules: string;
  sides: DraftSide[];
}

const BUILT = ["id", "type", "figures", "level", "at"];

const AS_JSON = {
  defaultKeyType: "QUOTE_DOUBLE",
  defaultStringType: "QUOTE_DOUBLE",
  doubleQuotedAsJSON: true,
} as const;

const parse = (text: string) => parseDocument(text, { intAsBigInt: true });

function textAt(from: Document | YAMLMap, ...path: Path): string {
  const node = from.getIn(path, true);
  return isScalar(node) ? String(node.value ?? "") : "";
}

function unitOf(unit: YAMLMap, path: Path): DraftUnit {
  const [type, figures, level] = [textAt(unit, "type"), textAt(unit, "figures"), textAt(unit, "level")];
  const extras = unit.items.map(({ key }) => String(key)).filter((key) => !BUILT.includes(key));
  const at: DraftUnit["at"] = unit.has("at") ? [textAt(unit, "at", 0), textAt(unit, "at", 1)] : undefined;
  return { path, id: textAt(unit, "id") || type, type, figures, level, at, extras };
}

function sideOf(name: string, side: unknown): DraftSide | undefined {
  if (!isMap(side)) return undefined;
  const [units, reinforcements] = [side.get("units"), side.get("reinforcements")];
  if (!isSeq(units) || !units.items.every((unit) => isMap(unit) && unit.has("type"))) return undefined;
  return {
    name,
    fortified: /^(true|yes|on|1)$/i.test(textAt(side, ...(side.has("city") ? ["city"] : []), "fortified")),
    population: isMap(side.get("city")) ? textAt(side, "city", "population") : undefined,
    units: (units.items as YAMLMap[]).map((unit, at) => unitOf(unit, ["sides", name, "units", at])),
    reinforcements: isSeq(reinforcements) ? reinforcements.items.length : 0,
  };
}

/** There is none of a text whose sides and units are not written out plainly. */
export function draftOf(text: string): Draft | undefined {
  const document = parse(text);
  const written = document.errors.length ? undefined : document.get("sides");
  if (!isMap(written)) return undefined;
  const sides = written.items.flatMap(({ key, value }) => sideOf(String(key), value) ?? []);
  if (sides.length < written.items.length) return undefined;
  const rules = document.get("rules", true);
  const range = isScalar(rules) || isMap(rules) ? rules.range : undefined;
  return { mode: textAt(document, "mode"), rules: range ? text.slice(range[0], range[1]) : "", sides };
}

export const isScenario = (text: string) => /^\s*"?sides"?\s*:|[{,]\s*"?sides"?\s*:/im.test(text);

export type Edit = (document: Document) => void;

export function edited(text: string, edit: Edit): string {
  const document = parse(text);
  edit(document);
  // The engine reads a text that opens like JSON as JSON, so what is added to one must be JSON too.
  const quoting = /^\s*\{\s*"/.test(text) ? AS_JSON : {};
  return document.toString({ lineWidth: 0, flowCollectionPadding: false, ...quoting });
}

/** With no value, the key is taken out. */
export const setting =
  (path: Path, value: number | boolean | undefined): Edit =>
  (document) =>
    value === undefined ? document.deleteIn(path) : document.setIn(path, value);

function freshId({ sides }: Draft, type: string): string {
  const taken = new Set(sides.flatMap(({ units }) => units.map(({ id }) => id)));
  let id = type;
  for (let number = 2; taken.has(id); number++) id = `${type}_${number}`;
  return id;
}

/** A tactic may not name a type that its army lacks. */
function dropTactic(document: Document, side: DraftSide, unit: DraftUnit) {
  const path = ["sides", side.name, "tactic", unit.type];
  if (side.units.every((other) => other === unit || other.type !== unit.type) && document.hasIn(path))
    document.deleteIn(path);
}

/** The first free space on the way down from a friend's, or else up. */
function spaceBy({ sides }: Draft, [column, row]: [string, string]): [number, number] {
  const taken = new Set(sides.flatMap(({ units }) => units.map(({ at }) => String(at))));
  const rows = Array.from({ length: Number(row) + 1 + taken.size }, (_, at) => Math.abs(Number(row) - at));
  return [Number(column), rows.find((each) => !taken.has(`${column},${each}`)) ?? 0];
}

export const adding =
  (draft: Draft, side: DraftSide, type: string): Edit =>
  (document) => {
    const friend = side.units.at(-1);
    const at = friend?.at && spaceBy(draft, friend.at);
    const unit = { id: freshId(draft, type), type, figures: at ? 1 : Number(friend?.figures) || 10, at };
    document.addIn(["sides", side.name, "units"], document.createNode(unit, { flow: true }));
  };

export const removing =
  (side: DraftSide, unit: DraftUnit): Edit =>
  (document) => {
    dropTactic(document, side, unit);
    document.deleteIn(unit.path);
  };

/** It keeps its figures, level and space, and loses what was the old type's. */
export const retyping =
  (draft: Draft, side: DraftSide, unit: DraftUnit, type: string): Edit =>
  (document) => {
    dropTactic(document, side, unit);
    for (const key of unit.extras) document.deleteIn([...unit.path, key]);
    document.setIn([...unit.path, "id"], freshId(draft, type));
    document.setIn([...unit.path, "type"], type);
  };
