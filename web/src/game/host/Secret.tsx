/** A link or a key that the server shows only once. */
import { useState } from "preact/hooks";
import { Field } from "../controls/Form";

export function Secret({ label, text }: { label: string; text: string }) {
  const [copied, setCopied] = useState<string>();
  return (
    <div class="notice form inline" role="status">
      <Field
        name="secret"
        label={label}
        hint="It is not shown again."
        readOnly
        value={text}
        onFocus={(event) => event.currentTarget.select()}
      />
      {/* Over plain HTTP on a LAN there is no clipboard. */}
      {navigator.clipboard && (
        <button
          type="button"
          onClick={() =>
            navigator.clipboard.writeText(text).then(
              () => setCopied(text),
              () => undefined,
            )
          }
        >
          {copied === text ? "Copied" : "Copy"}
        </button>
      )}
    </div>
  );
}
