/** Something that explains itself when it is pointed at, tapped or reached by keyboard. */
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { clamp } from "../../look/lists";

const GAP = 8;

function place(bubble: HTMLElement, anchor: HTMLElement) {
  const [at, { width, height }] = [anchor.getBoundingClientRect(), bubble.getBoundingClientRect()];
  const fitsBelow = at.bottom + height + 2 * GAP < innerHeight;
  bubble.style.left = `${clamp(at.left + (at.width - width) / 2, GAP, innerWidth - width - GAP)}px`;
  bubble.style.top = `${fitsBelow ? at.bottom + GAP : Math.max(GAP, at.top - height - GAP)}px`;
}

interface TipProps {
  tip: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}

export function Tip({ tip, class: look = "", children }: TipProps) {
  const id = useId();
  const [anchor, bubble] = [useRef<HTMLButtonElement>(null), useRef<HTMLDivElement>(null)];
  const [open, setOpen] = useState(false);
  const [show, hide] = [() => setOpen(true), () => setOpen(false)];

  useLayoutEffect(() => {
    if (!bubble.current || !anchor.current) return undefined;
    const follow = () => bubble.current && anchor.current && place(bubble.current, anchor.current);
    bubble.current.togglePopover(true);
    follow();
    addEventListener("scroll", follow, true);
    return () => removeEventListener("scroll", follow, true);
  });

  return (
    <>
      <button
        type="button"
        ref={anchor}
        class={`tipped ${look}`}
        aria-describedby={open ? id : undefined}
        onMouseEnter={show}
        onMouseLeave={hide}
        onFocus={show}
        onBlur={hide}
        onClick={show}
        onKeyDown={(event) => event.key === "Escape" && hide()}
      >
        {children}
      </button>
      {open && (
        <div id={id} ref={bubble} class="tip" role="tooltip" popover="manual">
          {tip}
        </div>
      )}
    </>
  );
}
