/** Buttons that a letter also presses, so that the keyboard never has to leave the board. */
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { IconName } from "../../look/icon-names";
import { Icon } from "../../look/icons";

export function useHotKeys() {
  useEffect(() => {
    function press({ key, ctrlKey, metaKey, altKey, target }: KeyboardEvent) {
      const isOurs = target instanceof Element && target.matches("body, main, main *");
      if (ctrlKey || metaKey || altKey || !isOurs || document.querySelector("dialog[open]")) return;
      document.querySelector<HTMLElement>(`main [aria-keyshortcuts="${CSS.escape(key)}" i]`)?.click();
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);
}

interface KeyProps {
  letter?: string;
  icon?: IconName;
  press(): void;
  /** For a tool that stays in the hand. */
  held?: boolean;
  /** Why it can do nothing now. A press says so. */
  barred?: string | false;
  help?: string;
  primary?: boolean;
  busy?: boolean;
  children: ComponentChildren;
}

export function Key({ letter, icon, press, held, barred, help, primary, busy, children }: KeyProps) {
  return (
    <button
      type="button"
      class={primary ? "key primary" : "key"}
      aria-keyshortcuts={letter}
      aria-pressed={held}
      aria-disabled={Boolean(barred)}
      aria-busy={busy}
      title={barred || help}
      onClick={press}
    >
      {icon && <Icon name={icon} />}
      <span>{children}</span>
    </button>
  );
}
