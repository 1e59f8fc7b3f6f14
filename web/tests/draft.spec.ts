/** The lab's form changes a scenario's text so that the engine reads what the form shows. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Odds } from "../src/engine/odds";
import { adding, draftOf, edited, removing, retyping, setting } from "../src/lab/draft";
import { sure } from "../src/look/lists";
import { expect, ROOT, test } from "./support";

const TYPES = ["lancer", "archer", "spearman", "slinger"];

for (const format of ["yaml", "json"]) {
  test(`random edits of ${format} keep the form and the engine in step`, ({ desk }) => {
    const example = desk.fray("new", "assault");
    let text =
      format === "json" ? JSON.stringify(example, null, 2) : readFileSync(join(ROOT, "examples/assault.yaml"), "utf8");
    let dice = 7;
    const pick = <Item>(items: Item[]) => {
      dice = (dice * 48271) % 2147483647;
      return sure(items[dice % items.length]);
    };
    for (let step = 0; step < 25; step++) {
      const draft = sure(draftOf(text));
      const side = pick(draft.sides);
      const unit = pick(side.units);
      const edits = [
        adding(draft, side, pick(TYPES)),
        retyping(draft, side, unit, pick(TYPES)),
        setting([...unit.path, "figures"], 1 + step),
        side.units.length > 1 ? removing(side, unit) : setting([...unit.path, "level"], 2),
      ];
      text = edited(text, pick(edits));
      const { units } = desk.fray<Odds>("odds", desk.write("scenario", text));
      const shown = sure(draftOf(text)).sides.flatMap((each) => each.units);
      expect(units.map(({ id, type, start }) => `${id} ${type} ${start}`)).toEqual(
        expect.arrayContaining(shown.map(({ id, type, figures }) => `${id} ${type} ${figures}`)),
      );
    }
  });
}
