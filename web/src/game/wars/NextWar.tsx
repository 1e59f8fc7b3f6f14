/** The countdown to the coming war, and where the player stands in it. */
import { named } from "../../look/words";
import { Medal } from "../controls/parts";
import { Until } from "../controls/time";
import { linkTo } from "../shell/router";
import { useRealm } from "../shell/session";
import { territoryOf, type Wars } from "./view";
import { momentWords } from "./words";
import "./wars.css";

function Standing({ wars }: { wars: Wars }) {
  const post = territoryOf(wars, wars.you.territory);
  if (post)
    return (
      <p>
        You fight at <a href={linkTo("territory", post.id)}>{named(post.label)}</a>.
      </p>
    );
  if (wars.you.guild)
    return (
      <p>You are on no roster. {wars.phase === "open" && <a href={linkTo("wars")}>Pick a territory to sign up.</a>}</p>
    );
  return (
    <p>
      Only guilds go to war: <a href={linkTo("guild")}>join or found one</a>. Any arena is open to you now.
    </p>
  );
}

export function NextWar({ wars }: { wars: Wars }) {
  const { turn } = useRealm().status;
  const { night, phase, starts, locks } = wars;
  const moment = starts as string | number;
  const lock = locks === starts ? "as it starts" : `on ${momentWords(locks)}`;
  return (
    <section class={`card next-war ${phase}`} aria-label="The next war">
      <Medal icon={phase === "fighting" ? "crossed-swords" : "hourglass"} large />
      <div class="words">
        <h2>
          War {night}{" "}
          {phase === "fighting" ? (
            "is being fought"
          ) : (
            <>
              starts in <Until moment={moment} turn={turn} />
            </>
          )}
        </h2>
        {phase !== "fighting" && (
          <small>
            It starts on {momentWords(starts)}. {phase === "open" ? `Rosters lock ${lock}.` : "The rosters are locked."}{" "}
            {typeof moment === "string" && <a href="api/v1/wars/calendar.ics">Add the wars to your calendar</a>}
          </small>
        )}
      </div>
      <Standing wars={wars} />
    </section>
  );
}
