/** A button that opens files. */
import { useRef } from "preact/hooks";

interface FileButtonProps {
  label: string;
  open(files: File[]): void;
}

export function FileButton({ label, open }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  function onChange({ currentTarget }: { currentTarget: HTMLInputElement }) {
    open([...(currentTarget.files ?? [])]);
    // The same file can then be chosen again, once it has been edited.
    currentTarget.value = "";
  }
  return (
    <>
      <button type="button" onClick={() => input.current?.click()}>
        {label}
      </button>
      <input ref={input} type="file" multiple hidden onChange={onChange} />
    </>
  );
}
