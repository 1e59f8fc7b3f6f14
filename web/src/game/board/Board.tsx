/** The screen of a game on a board, for its players and for onlookers. */
import { useEffect, useState } from "preact/hooks";
import type { Battle } from "../../engine/battle";
import { Icon } from "../../look/icons";
import { SideName } from "../../look/sides";
import { named } from "../../look/words";
import { GuildName } from "../../world/Banner";
import { change } from "../api/ask";
import { Await, Dialog, Empty, Title, useTitle } from "../controls/parts";
import { useGameCast } from "../reports/cast";
import { GAME_KINDS } from "../reports/outcomes";
import type { ScreenProps } from "../shell/screens";
import { Holder } from "../wars/Holder";
import { type Site, useSite } from "../wars/site";
import { type Game, type Live, type Sight, useLive } from "./live";
import { OrdersTable } from "./OrdersTable";
import { Practice } from "./Practice";
import type { Play } from "./play";
import { SkirmishTable } from "./SkirmishTable";
import { useShow } from "./show";
import "./board.css";

function Prelude({ play, site, close }: { play: Play; site: Site; close(): void }) {
  const { cast, game } = play;
  return (
    <Dialog title={`${GAME_KINDS[game.kind]} at ${named(site.territory.label)}`} close={close}>
      <div class="versus">
        {cast.sides.map((side) => (
          <div key={side.name} class="stack">
            <SideName side={side} />
            {cast.unitsOf(side).map(({ id, icon, title, start }) => (
              <p key={id}>
                <Icon name={icon} colour={side.colour} /> {title} <small>× {start}</small>
              </p>
            ))}
          </div>
        ))}
      </div>
      <Holder site={site} />
      <button type="button" class="primary" autofocus onClick={close}>
        To battle
      </button>
    </Dialog>
  );
}

/** A bot may end the game at once, so the seat is the bot's from the moment that it is handed over. */
function useSeat(game: Game): Pick<Play, "seat" | "setAway"> {
  const [isLeaving, setLeaving] = useState(false);
  const seat = game.seats.find((each) => each.seat === game.seat);
  useEffect(() => setLeaving(false), [seat?.away]);
  async function setAway(away: boolean) {
    setLeaving(away);
    await change("PUT /games/{id}/away", { id: game.id, away }).catch((error) => {
      setLeaving(false);
      throw error;
    });
  }
  return { seat: seat && isLeaving ? { ...seat, away: true, pending: false } : seat, setAway };
}

function Playing({ live: { game, events }, view, battle }: { live: Live; view: Sight; battle: Battle }) {
  const site = useSite(game.territory);
  const cast = useGameCast(battle, game);
  const show = useShow(battle, cast, events);
  const { seat, setAway } = useSeat(game);
  const [greets, setGreets] = useState(Boolean(seat) && !game.over);
  const play = { game, view, cast, show, seat, site, setAway };
  const title = named(game.name ?? GAME_KINDS[game.kind]);
  useTitle(title);
  return (
    <>
      <header class="row board-title">
        <h1>{title}</h1>
        <span class="chip">{GAME_KINDS[game.kind]}</span>
        <span>
          {seat ? (
            <>
              You play <SideName side={cast.side(seat.side)} />
            </>
          ) : (
            "You are watching"
          )}
        </span>
        {site?.arms && (
          <span class="row">
            <GuildName arms={site.arms} /> takes {site.tax}%
          </span>
        )}
      </header>
      {game.mode === "orders" ? <OrdersTable play={play} /> : <SkirmishTable play={play} />}
      {greets && site && !game.over && <Prelude play={play} site={site} close={() => setGreets(false)} />}
    </>
  );
}

function OneGame({ id }: { id: number }) {
  return (
    <Await asked={useLive(id)}>
      {(live) =>
        live.view && live.battle ? (
          <Playing live={live} view={live.view} battle={live.battle} />
        ) : (
          <>
            <Title title="An empty field" />
            <Empty icon="flying-flag">This game was given up before its end.</Empty>
          </>
        )
      }
    </Await>
  );
}

export function Board({ words: [id] }: ScreenProps) {
  return id ? <OneGame id={Number(id)} /> : <Practice />;
}
