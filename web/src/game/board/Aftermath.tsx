/** How a game ended, what it paid and who took tax, and where to go next. */
import { useEffect, useRef } from "preact/hooks";
import { amount, named } from "../../look/words";
import { GuildName } from "../../world/Banner";
import { Medal } from "../controls/parts";
import { OUTCOMES, outcomeOf } from "../reports/outcomes";
import { linkTo } from "../shell/router";
import { Holder } from "../wars/Holder";
import type { Play } from "./play";

function Reward({ play: { game, site } }: { play: Play }) {
  const reward = game.news.find(({ event }) => event === "rewarded");
  if (!reward || !("purse" in reward)) return null;
  const { gold, tax, purse, experience, guild } = reward;
  return (
    <dl class="sources reward" aria-label="Your reward">
      <div>
        <dt>Prize</dt>
        <dd>{amount(gold ?? 0)} gold</dd>
      </div>
      <div>
        <dt>
          {guild ? (
            <>
              Tax to <GuildName arms={site?.armsOf(guild)} size={22} />
            </>
          ) : (
            "No owner, so no tax"
          )}
        </dt>
        <dd>{amount(-(tax ?? 0))} gold</dd>
      </div>
      <div class="total">
        <dt>You keep</dt>
        <dd>{amount(purse ?? 0)} gold</dd>
      </div>
      <div>
        <dt>Experience</dt>
        <dd>+{amount(experience ?? 0)}</dd>
      </div>
    </dl>
  );
}

export function Aftermath({ play }: { play: Play }) {
  const { game, cast, seat, site } = play;
  const outcome = outcomeOf(game);
  const { title, icon, colour } = OUTCOMES[outcome];
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  const [onward, address] = site
    ? ["To the territory", linkTo("territory", site.territory.id)]
    : game.kind === "lair"
      ? ["Back to the map", linkTo("map")]
      : ["Play another", linkTo("board")];
  return (
    <section class="card aftermath" aria-label="The outcome">
      <Medal icon={icon} colour={colour} large />
      <h2 ref={heading} tabIndex={-1}>
        {seat || outcome === "drawn" ? title : `${cast.side(game.winner ?? "").title} wins`}
      </h2>
      <Reward play={play} />
      {game.kind === "lair" &&
        game.news.map((news) => "text" in news && <p key={news.text}>{named(news.text ?? "")}</p>)}
      {site && <Holder site={site} />}
      <a class="button primary" href={address}>
        {onward}
      </a>
      <a class="button" href={linkTo("reports", "game", game.id)}>
        Watch the replay
      </a>
    </section>
  );
}
