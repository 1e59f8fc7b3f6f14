/** The layout that both modes share: who is ahead, the board, and beside it the player's controls or the outcome. */
import type { ComponentChildren } from "preact";
import { Icon } from "../../look/icons";
import { amount, listed, named } from "../../look/words";
import { Strengths } from "../../replay/Roster";
import { Act } from "../controls/Act";
import { Countdown } from "../controls/time";
import { Aftermath } from "./Aftermath";
import { Field, type Hand } from "./Field";
import { useHotKeys } from "./keys";
import type { Play } from "./play";
import "../../replay/replay.css";

function Coming({ play: { view, cast } }: { play: Play }) {
  return (
    <ol class="coming" aria-label="The coming turns">
      {view.coming?.map((id, place) => {
        const { icon, side, title } = cast.unit(id);
        return (
          <li key={`${view.step + place} ${id}`} title={title} style={{ color: side.colour }}>
            <svg viewBox="-1.2 -1.2 2.4 2.4" aria-hidden="true">
              <path d={side.shape} />
            </svg>
            <Icon name={icon} />
            <span class="unseen">{title}</span>
          </li>
        );
      })}
    </ol>
  );
}

function stateOf({ game, seat }: Play): string {
  if (seat?.away) return "A bot is playing for you";
  if (seat?.pending) return "Your move";
  const awaited = game.seats.filter(({ pending, away }) => pending && !away).map(({ name }) => named(name));
  return awaited.length ? `Waiting for ${listed(awaited)}` : "The battle goes on";
}

function Clock({ play }: { play: Play }) {
  const { game, view } = play;
  return (
    <p class={play.seat?.pending ? "clock yours" : "clock"}>
      <b role="status">{stateOf(play)}</b>
      <span>
        Turn {amount(Math.min(view.step + 1, view.max_turns))} of {amount(view.max_turns)}
      </span>
      {game.deadline && (
        <span title="When the time is up, a bot makes the move.">
          <Icon name="hourglass" /> <Countdown to={game.deadline} />
        </span>
      )}
    </p>
  );
}

export function Table({ play, hand, children }: { play: Play; hand?: Hand; children?: ComponentChildren }) {
  const { game, view, cast, show, seat } = play;
  const isOver = game.over && !show.playing;
  const held = view.tiles_owned && Object.entries(view.tiles_owned).filter(([, tiles]) => tiles > 0);
  useHotKeys();
  return (
    <div class="game-table">
      <div class="stack">
        <Strengths cast={cast} standing={show.standing} />
        {view.coming && <Coming play={play} />}
        <Field play={play} hand={hand} />
      </div>
      <div class="stack">
        {isOver ? (
          <Aftermath play={play} />
        ) : (
          <section class="card commands" aria-label="Commands">
            <Clock play={play} />
            {children}
            {seat && !game.over && (
              <Act look={seat.away ? "primary" : "quiet"} run={() => play.setAway(!seat.away)}>
                {seat.away ? "Take command again" : "Let a bot play for me"}
              </Act>
            )}
            {show.playing && !children && (
              <button type="button" onClick={show.skip}>
                Skip ahead
              </button>
            )}
          </section>
        )}
      </div>
      <div class="annals">
        <div role="log" aria-label="What has happened">
          {show.lines.map(({ beat, text }) => (
            <p key={beat}>{text}</p>
          ))}
        </div>
        {held && (
          <p class="note">
            If the turns run out, the most tiles win.{" "}
            {held.map(([side, tiles]) => `${cast.side(side).title} holds ${amount(tiles)}.`).join(" ")} With the
            keyboard, Shift and the arrows draw a path.
          </p>
        )}
      </div>
    </div>
  );
}
