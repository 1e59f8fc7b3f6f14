/** A button that copies a link to the lab as it stands, and shows it, since not every page may use the clipboard. */
import { useState } from "preact/hooks";
import { linkTo, type Setup } from "./setup";

export function Share({ setup }: { setup: Setup }) {
  const [made, setMade] = useState<{ setup: Setup; link: string; copied: boolean }>();

  async function share() {
    const link = await linkTo(setup, location.href);
    setMade({ setup, link, copied: false });
    navigator.clipboard?.writeText(link).then(
      () => setMade({ setup, link, copied: true }),
      () => undefined,
    );
  }

  return (
    <>
      <button type="button" onClick={share}>
        Share a link
      </button>
      {made?.setup === setup && (
        <label class="choice link">
          <span role="status">{made.copied ? "Copied" : "Copy this"}</span>
          <input aria-label="Link" readOnly value={made.link} onFocus={(event) => event.currentTarget.select()} />
        </label>
      )}
    </>
  );
}
