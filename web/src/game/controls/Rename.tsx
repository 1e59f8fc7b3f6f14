/** A button that asks for a new name for a city, a stack or a unit. */
import { useState } from "preact/hooks";
import { Icon } from "../../look/icons";
import { command } from "../api/realm";
import { Field, Form } from "./Form";
import { Dialog } from "./parts";

export function Rename({ of, name }: { of: { city: number } | { stack: number } | { unit: number }; name: string }) {
  const [open, setOpen] = useState(false);
  async function rename(text: (name: string) => string) {
    await command({ command: "rename", ...of, name: text("name") });
    setOpen(false);
  }
  return (
    <>
      <button type="button" class="quiet" onClick={() => setOpen(true)}>
        <Icon name="quill-ink" /> Rename
      </button>
      {open && (
        <Dialog title="Rename" close={() => setOpen(false)}>
          <Form verb="Rename" submit={rename}>
            <Field name="name" label="Name" defaultValue={name} required autofocus />
          </Form>
        </Dialog>
      )}
    </>
  );
}
