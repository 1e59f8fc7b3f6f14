/** Short notices that pass by themselves. Nothing is told only by one. */
import type { IconName } from "../../look/icon-names";
import { Icon } from "../../look/icons";
import { Cell, useCell } from "../api/cell";

interface Toast {
  icon: IconName;
  text: string;
  link?: string;
}

const [MOST, LASTS_MS] = [3, 5000];
const toasts = new Cell<Toast[]>([]);

export function toast(fresh: Toast) {
  toasts.set([...toasts.value, fresh].slice(-MOST));
  setTimeout(() => toasts.set(toasts.value.filter((each) => each !== fresh)), LASTS_MS);
}

export function Toasts() {
  return (
    <div class="toasts" role="log" aria-label="Notices">
      {useCell(toasts).map((each) => (
        <p key={each}>
          <Icon name={each.icon} />
          <span>
            {each.text} {each.link && <a href={each.link}>See</a>}
          </span>
        </p>
      ))}
    </div>
  );
}
