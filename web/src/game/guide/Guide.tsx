/** The guided start, whole on Home and as one line above the other screens. */
import { Icon } from "../../look/icons";
import { Card } from "../../look/layout";
import { useCell } from "../api/cell";
import { kept } from "../api/kept";
import { Meter } from "../controls/Figure";
import { Medal } from "../controls/parts";
import { useRealm } from "../shell/session";
import { progressOf } from "./steps";
import "./guide.css";

function useGuide() {
  const realm = useRealm();
  const hidden = kept(realm.world.number, realm.home.player, "guide");
  const isHidden = useCell(hidden) === "hidden";
  const { steps, next } = progressOf(realm);
  const isPlaying = realm.world.phase === "running" && !realm.home.ruined;
  return { steps, next: isPlaying ? next : undefined, isHidden, hide: () => hidden.set("hidden") };
}

export function GuideCard() {
  const { steps, next } = useGuide();
  if (!next) return null;
  const done = steps.filter((step) => step.done).length;
  return (
    <Card title="Your first steps" note={`${done} of ${steps.length} done`}>
      <Meter label="Steps done" value={done} most={steps.length} />
      <div class="next-step">
        <Medal icon={next.icon} large />
        <p class="words">
          <b>{next.title}</b>
          {next.text}
        </p>
        {next.link && (
          <a class="button primary" href={next.link}>
            {next.verb}
          </a>
        )}
      </div>
      <ul class="steps">
        {steps.map((step) => (
          <li key={step.deed} class={step.done ? "good" : undefined}>
            <Icon name={step.done ? "check-mark" : step.icon} />
            {step.link && !step.done ? <a href={step.link}>{step.title}</a> : step.title}
            {step.done && <span class="unseen">: done</span>}
          </li>
        ))}
      </ul>
    </Card>
  );
}

export function GuideLine() {
  const { next, isHidden, hide } = useGuide();
  if (!next || isHidden) return null;
  return (
    <aside class="guide-line" key={next.deed} aria-label="Your next step">
      <Icon name={next.icon} />
      <p>
        <b>Next: {next.link ? <a href={next.link}>{next.title}</a> : next.title}.</b> <span>{next.text}</span>
      </p>
      <button type="button" class="quiet" aria-label="Keep the guide to Home" onClick={hide}>
        ✕
      </button>
    </aside>
  );
}
