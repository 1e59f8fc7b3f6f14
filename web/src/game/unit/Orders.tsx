/** What can be done with a unit off the battlefield: its job, splitting, merging and disbanding. */
import { Card } from "../../look/layout";
import { command, type Views } from "../api/realm";
import { unitTitle } from "../army/types";
import { Field, Form } from "../controls/Form";
import { Order } from "../controls/Order";
import { isAt } from "../map/places";
import { go } from "../shell/router";
import { useRealm } from "../shell/session";
import { JobPick } from "./JobPick";
import type { Sheet } from "./sheet";

export function Orders({ view: { unit, at, jobs }, sheet }: { view: Views["unit"]; sheet: Sheet }) {
  const { home } = useRealm();
  const twins = home.stacks
    .filter((each) => isAt(each.at, at))
    .flatMap(({ units }) => units)
    .filter((each) => each.type === sheet.type.name && each.unit !== unit);
  const split = (text: (name: string) => string) =>
    command({ command: "split", unit, figures: Number(text("figures")) });
  return (
    <Card title="Orders">
      {jobs.length > 0 && (
        <div class="row spread">
          <b>Its job</b> <JobPick unit={unit} />
        </div>
      )}
      {sheet.figures > 1 && (
        <Form verb="Split off" submit={split} inline>
          <Field
            name="figures"
            label="Figures for a new unit"
            type="number"
            min={1}
            defaultValue={String(Math.floor(sheet.figures / 2))}
            required
          />
        </Form>
      )}
      {twins.map((twin) => (
        <Order key={twin.unit} gives={{ command: "merge", unit: twin.unit, into: unit }}>
          Take in {unitTitle(twin)}
        </Order>
      ))}
      <Order confirm="Send them home for good?" gives={{ command: "disband", unit }} after={() => go("army")}>
        Disband
      </Order>
    </Card>
  );
}
