/** Territories as tiles, each under its owner's banner. */
import { Icon } from "../../look/icons";
import { counted, named } from "../../look/words";
import { blazonOf } from "../../world/arms";
import { Banner } from "../../world/Banner";
import { linkTo } from "../shell/router";
import type { Territory, Wars } from "./view";
import { modeOf, peaceWords } from "./words";
import "./wars.css";

export function Places({ wars, territories }: { wars: Wars; territories: Territory[] }) {
  return (
    <ul class="places">
      {territories.map((territory) => {
        const { id, label, banner, bonuses, rosters } = territory;
        return (
          <li key={id} style={banner ? { "--field": blazonOf(banner).field } : undefined}>
            <Banner arms={banner} size={56} />
            <span class="words">
              <a href={linkTo("territory", id)}>{named(label)}</a>
              <span>{banner ? named(banner.name) : "Unclaimed"}</span>
              <small>
                <Icon name={modeOf(territory).icon} /> {modeOf(territory).title} · {peaceWords(bonuses.peace)}
              </small>
              {rosters.length > 0 && (
                <small class={wars.you.territory === id ? "good" : undefined}>
                  {counted(rosters.length, "guild")} signed up{wars.you.territory === id && ", with you"}
                </small>
              )}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
