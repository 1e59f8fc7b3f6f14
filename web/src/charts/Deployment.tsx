/** An army's seven groups as they stand on the field, and the companies in each. */
import { GROUPS, type Group } from "../engine/battle";
import type { Deployment } from "../engine/tactic";
import { Icon, unitIcon } from "../look/icons";
import { sum } from "../look/lists";
import type { Side } from "../look/sides";
import { amount, capital, named, spaced } from "../look/words";
import "./deployment.css";

interface Props {
  side: Side;
  deployment: Deployment;
  /** It stands at the top and faces down, so its left is on the right. */
  far?: boolean;
}

export function Deployed({ side, deployment, far }: Props) {
  const companiesIn = (group: Group) =>
    Object.entries(deployment).flatMap(([type, split]) => (split[group] ? [{ type, figures: split[group] }] : []));
  return (
    <ul
      class={far ? "deployed far" : "deployed"}
      aria-label={`${side.title}’s groups`}
      style={{ "--side": side.colour }}
    >
      {GROUPS.map((group) => {
        const companies = companiesIn(group);
        return (
          <li key={group} class={companies.length ? undefined : "empty"} style={{ gridArea: group }}>
            <h3>
              {capital(spaced(group))} <span>{amount(sum(companies.map(({ figures }) => figures)))}</span>
            </h3>
            {companies.map(({ type, figures }) => (
              <p key={type}>
                <Icon name={unitIcon(type)} colour={side.colour} />
                <b>{amount(figures)}</b> {named(spaced(type))}
              </p>
            ))}
          </li>
        );
      })}
    </ul>
  );
}
