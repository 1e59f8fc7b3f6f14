/** The parts that the game's screens are laid out with. */
import type { ComponentChildren } from "preact";
import { useEffect, useId, useLayoutEffect, useRef } from "preact/hooks";
import type { IconName } from "../../look/icon-names";
import { Icon } from "../../look/icons";
import type { Asked } from "../api/useAsk";
import { sentence } from "./Act";

/** An icon in a round frame. */
export function Medal({ icon, colour, large }: { icon: IconName; colour?: string; large?: boolean }) {
  return (
    <span class={large ? "medal large" : "medal"} style={{ color: colour }}>
      <Icon name={icon} />
    </span>
  );
}

export function useTitle(title: string) {
  useEffect(() => {
    document.title = `${title} · Fray`;
  }, [title]);
}

interface TitleProps {
  title: string;
  icon?: IconName;
  /** A line under it. */
  about?: ComponentChildren;
  /** Links and actions, at its side. */
  children?: ComponentChildren;
}

/** A screen's heading, which also names the browser's tab. */
export function Title({ title, icon, about, children }: TitleProps) {
  useTitle(title);
  return (
    <header class="title">
      {icon && <Medal icon={icon} large />}
      <div>
        <h1>{title}</h1>
        {about && <p>{about}</p>}
      </div>
      {children && <div class="row">{children}</div>}
    </header>
  );
}

/** For a list with nothing in it: it says what would fill it. */
export function Empty({ icon, children }: { icon: IconName; children: ComponentChildren }) {
  return (
    <p class="empty">
      <Icon name={icon} />
      <span>{children}</span>
    </p>
  );
}

export const Waiting = () => <p class="waiting" role="status" aria-label="Loading" />;

/** Draws an answer once it has come, or why it was refused. */
export function Await<Data>({ asked, children }: { asked: Asked<Data>; children(data: Data): ComponentChildren }) {
  if (asked.refusal) return <Empty icon="hazard-sign">{sentence(asked.refusal.message)}</Empty>;
  return asked.data === undefined ? <Waiting /> : children(asked.data);
}

/** It is open for as long as it is drawn. */
export function Dialog({ title, close, children }: { title: string; close(): void; children: ComponentChildren }) {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} class="card" aria-labelledby={id} closedby="any" onCancel={close}>
      <header class="row spread">
        <h2 id={id}>{title}</h2>
        <button type="button" class="quiet" aria-label="Close" onClick={close}>
          ✕
        </button>
      </header>
      {children}
    </dialog>
  );
}
