/** A territory's single-elimination bracket, before, during or after its war. */
import type { ComponentChildren } from "preact";
import type { Arms, Match } from "../engine/war";
import { Scrolls } from "../look/layout";
import { grouped } from "../look/lists";
import { named } from "../look/words";
import { GuildName } from "./Banner";
import "./bracket.css";

interface BracketProps {
  /** In the order of the bracket, from the top, within each round. */
  matches: Match[];
  /** A guild that has been dissolved has none. */
  armsOf(guild: string): Arms | undefined;
  /** The reader's guild, whose matches are marked. */
  mine?: string | null;
  /** What can be done about a match, such as to join it. */
  action?(match: Match): ComponentChildren;
  label?: string;
}

const REMARKS: Record<string, string> = {
  due: "Ready to begin",
  begun: "Being fought",
  draw: "Drawn: the better seed goes on",
  forfeit: "Won by forfeit",
  absent: "Neither side came",
};

const LAST_ROUNDS = ["Final", "Semi-finals", "Quarter-finals"];

function Place({ match, side, armsOf }: { match: Match; side: "home" | "away" } & Pick<BracketProps, "armsOf">) {
  const entrant = match[side];
  if (!entrant) return <p class="place vacant">{match.state === "waiting" ? "To be decided" : "Bye"}</p>;
  const arms = armsOf(entrant.guild ?? "") ?? { name: entrant.name ?? entrant.guild ?? "" };
  const won = match.winner === side;
  return (
    <p class={`place ${won ? "won" : match.state === "done" ? "lost" : ""}`} title={named(arms.name)}>
      <small title="Seed">{entrant.seed}</small>
      <GuildName arms={arms} />
      {won && (
        <span role="img" aria-label="goes on">
          ✓
        </span>
      )}
    </p>
  );
}

export function Bracket({ matches, armsOf, mine, action, label = "Bracket" }: BracketProps) {
  const rounds = [...grouped(matches, (match) => match.round)].sort(([a], [b]) => a - b);
  const isMine = ({ home, away }: Match) => mine && (home?.guild === mine || away?.guild === mine);
  return (
    <Scrolls label={label}>
      <div class="bracket">
        {rounds.map(([round, ofRound], at) => (
          <div key={round} class="round">
            <h3>{LAST_ROUNDS[rounds.length - 1 - at] ?? `Round ${at + 1}`}</h3>
            <ul>
              {ofRound.map((match) => {
                const remark = REMARKS[match.outcome ?? match.state];
                return (
                  <li key={match.match}>
                    <div class={`match ${match.state} ${isMine(match) ? "mine" : ""}`}>
                      <Place match={match} side="home" armsOf={armsOf} />
                      <Place match={match} side="away" armsOf={armsOf} />
                      {remark && <p class="remark">{remark}</p>}
                      {action?.(match)}
                    </div>
                  </li>
                );
              })}
            </ul>
          </div>
        ))}
      </div>
    </Scrolls>
  );
}
