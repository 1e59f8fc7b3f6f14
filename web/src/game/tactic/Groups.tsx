/** The seven groups, between which companies are dragged, or picked and then sent. */
import { useRef, useState } from "preact/hooks";
import { GROUPS, type Group } from "../../engine/battle";
import { Icon } from "../../look/icons";
import { amount, capital, spaced } from "../../look/words";
import { typeIcon } from "../army/types";
import { labelOf, useRealm } from "../shell/session";
import { type Company, MISSIONS, missionOf } from "./missions";

/** A press that strays fewer pixels than this is a click. */
const SLACK = 6;

const keyOf = ({ type, group }: Pick<Company, "type" | "group">) => `${group} ${type}`;
const admits = (group: Group, { mission }: Company) => missionOf(group) !== "maneuver" || mission === "maneuver";

function groupUnder({ clientX, clientY }: PointerEvent): Group | undefined {
  const under = document.elementsFromPoint(clientX, clientY);
  return GROUPS.find((group) => under.some((element) => element.getAttribute("data-group") === group));
}

interface ChipProps {
  company: Company;
  held: boolean;
  press(): void;
  /** It is being dragged, over a group or over none. */
  hover(group?: Group): void;
  drop(group?: Group): void;
}

function Chip({ company: { type, mission, group, figures }, held, press, hover, drop }: ChipProps) {
  const { rules } = useRealm();
  const grip = useRef<{ x: number; y: number; dragged: boolean }>();
  const [shift, setShift] = useState<string>();
  const isIdle = missionOf(group) !== mission;

  function onPointerDown(event: PointerEvent & { currentTarget: HTMLElement }) {
    event.currentTarget.setPointerCapture(event.pointerId);
    grip.current = { x: event.clientX, y: event.clientY, dragged: false };
  }

  function onPointerMove(event: PointerEvent) {
    if (!grip.current || !event.buttons) return;
    const [across, down] = [event.clientX - grip.current.x, event.clientY - grip.current.y];
    grip.current.dragged ||= Math.hypot(across, down) > SLACK;
    if (!grip.current.dragged) return;
    setShift(`${across}px ${down}px`);
    hover(groupUnder(event));
  }

  function letGo(over?: Group) {
    setShift(undefined);
    if (grip.current?.dragged) drop(over);
  }

  return (
    <button
      type="button"
      class={`company ${isIdle ? "idle" : ""} ${shift ? "dragged" : ""}`}
      style={{ "--mission": MISSIONS[mission].colour, translate: shift }}
      data-company={keyOf({ type, group })}
      aria-pressed={held}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onPointerUp={(event) => letGo(groupUnder(event))}
      onPointerCancel={() => letGo()}
      onClick={({ detail }) => (detail && grip.current?.dragged) || press()}
    >
      <Icon name={typeIcon(rules, type)} />
      <span class="words">
        <span>
          {amount(figures)} {labelOf(rules.types, type)}
        </span>
        <small>
          <Icon name={MISSIONS[mission].icon} /> {mission} {isIdle && <b>· no power here</b>}
        </small>
      </span>
    </button>
  );
}

interface GroupsProps {
  companies: Company[];
  move(company: Company, to: Group, figures: number): void;
}

export function Groups({ companies, move }: GroupsProps) {
  const { rules } = useRealm();
  const field = useRef<HTMLUListElement>(null);
  const [hand, setHand] = useState<{ key: string; figures: number }>();
  const [drag, setDrag] = useState<{ company: Company; over?: Group }>();
  const held = companies.find((company) => keyOf(company) === hand?.key);
  const moving = drag?.company ?? held;
  const share = (company: Company) => Math.min(company.figures, company === held && hand ? hand.figures : Infinity);

  function send(company: Company, to?: Group) {
    setDrag(undefined);
    if (!to || to === company.group || !admits(to, company)) return;
    move(company, to, share(company));
    setHand(undefined);
    const arrived = `[data-company="${CSS.escape(keyOf({ ...company, group: to }))}"]`;
    requestAnimationFrame(() => field.current?.querySelector<HTMLElement>(arrived)?.focus());
  }

  return (
    <>
      <div class="splitter">
        {held ? (
          <label class="row">
            <span>
              Send <b>{amount(share(held))}</b> of {amount(held.figures)} {labelOf(rules.types, held.type)}
            </span>
            <input
              hidden={held.figures === 1}
              type="range"
              min={1}
              max={held.figures}
              value={share(held)}
              onInput={(event) => setHand({ key: keyOf(held), figures: event.currentTarget.valueAsNumber })}
            />
          </label>
        ) : (
          <p class="note">Drag a company to another group. To split one, pick it first. The enemy comes from above.</p>
        )}
      </div>
      <ul class="groups" ref={field}>
        {GROUPS.map((group) => {
          const { icon, colour, power } = MISSIONS[missionOf(group)];
          const title = capital(spaced(group));
          const isShut = moving && !admits(group, moving);
          return (
            <li
              key={group}
              data-group={group}
              aria-label={title}
              class={isShut ? "shut" : drag?.over === group ? "over" : undefined}
              style={{ gridArea: group, "--mission": colour }}
            >
              <h3>
                <Icon name={icon} /> {title}
              </h3>
              <small>{isShut ? "Only the maneuver mission may ride here." : power}</small>
              {companies
                .filter((company) => company.group === group)
                .map((company) => (
                  <Chip
                    key={company.type}
                    company={company}
                    held={company === held}
                    press={() =>
                      setHand(company === held ? undefined : { key: keyOf(company), figures: company.figures })
                    }
                    hover={(over) => setDrag({ company, over })}
                    drop={(over) => send(company, over)}
                  />
                ))}
              {held && held.group !== group && !isShut && (
                <button type="button" class="landing" onClick={() => send(held, group)}>
                  Send {amount(share(held))} here <span class="unseen">: {title}</span>
                </button>
              )}
            </li>
          );
        })}
      </ul>
    </>
  );
}
