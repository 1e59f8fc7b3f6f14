/** What has happened, turn by turn: the player's own news, with what is new since the last visit marked, and the world's. */
import { useEffect, useState } from "preact/hooks";
import { Icon } from "../../look/icons";
import { Card } from "../../look/layout";
import { grouped } from "../../look/lists";
import { kept } from "../api/kept";
import { useAsk } from "../api/useAsk";
import { Await, Empty } from "../controls/parts";
import { useRealm } from "../shell/session";
import { isOwn, lookOf, type News } from "./news";

type Entry = { number: number; news: News };

/** As many as the server lists at once. */
const PAGE = 50;

/** Pages are fetched until they hold so many turns, since one war can fill several. */
const TURNS = 5;

/** More of the world's news than this, in one turn, is folded away. */
const UNFOLDED = 2;

function Lines({ entries, seen }: { entries: Entry[]; seen: number }) {
  if (!entries.length) return null;
  return (
    <ul>
      {entries.map(({ number, news }) => {
        const { icon, tone, text, link } = lookOf(news);
        return (
          <li key={number}>
            <span class={tone}>
              <Icon name={icon} />
            </span>
            <p>{link ? <a href={link}>{text}</a> : text}</p>
            {number > seen && <span class="chip">New</span>}
          </li>
        );
      })}
    </ul>
  );
}

function Turn({ entries, seen }: { entries: Entry[]; seen: number }) {
  const { home } = useRealm();
  const others = entries.filter(({ news }) => !isOwn(news, home));
  return (
    <div class="chronicle">
      <h3>Turn {entries[0]?.news.turn}</h3>
      <Lines entries={entries.filter(({ news }) => isOwn(news, home))} seen={seen} />
      {others.length <= UNFOLDED ? (
        <Lines entries={others} seen={Infinity} />
      ) : (
        <details>
          <summary>{others.length} from the wider world</summary>
          <Lines entries={others} seen={Infinity} />
        </details>
      )}
    </div>
  );
}

interface PagesProps {
  /** The pages that have come. */
  entries: Entry[];
  turns: number;
  seen: number;
  more(): void;
}

function Pages({ entries, turns, seen, more }: PagesProps) {
  const byTurn = [...grouped(entries, ({ news }) => news.turn)];
  const goesOn = entries.length > 0 && entries.length % PAGE === 0;
  const wanted = goesOn && byTurn.length <= turns && { before: entries.at(-1)?.number };
  const earlier = useAsk("GET /news", wanted, { version: 0 }).data?.news;
  if (earlier?.length) return <Pages entries={[...entries, ...earlier]} turns={turns} seen={seen} more={more} />;
  if (!entries.length) return <Empty icon="quill-ink">Nothing yet. Give your orders, and end the turn.</Empty>;
  return (
    <>
      {byTurn.slice(0, turns).map(([turn, ofTurn]) => (
        <Turn key={turn} entries={ofTurn} seen={seen} />
      ))}
      {byTurn.length > turns && (
        <button type="button" class="more" onClick={more}>
          Earlier turns
        </button>
      )}
    </>
  );
}

export function Chronicle() {
  const { world, home } = useRealm();
  const [turns, setTurns] = useState(TURNS);
  const asked = useAsk("GET /news", {});
  const mark = kept(world.number, home.player, "news");
  const [seen] = useState(Number(mark.value));
  const latest = asked.data?.news[0]?.number;
  useEffect(() => mark.set(String(latest ?? seen)), [latest]);
  return (
    <Card title="Chronicle">
      <Await asked={asked}>
        {({ news }) => <Pages entries={news} turns={turns} seen={seen} more={() => setTurns(turns + TURNS)} />}
      </Await>
    </Card>
  );
}
