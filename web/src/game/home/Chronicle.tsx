/** What has happened, turn by turn, with what is new since the last visit marked. */
import { useEffect, useState } from "preact/hooks";
import { Icon } from "../../look/icons";
import { Card, useFirst } from "../../look/layout";
import { grouped } from "../../look/lists";
import { kept } from "../api/kept";
import type { Shapes } from "../api/routes";
import { useAsk } from "../api/useAsk";
import { Await, Empty } from "../controls/parts";
import { useRealm } from "../shell/session";
import { lookOf, type News } from "./news";

function Entries({ entries, seen }: { entries: Shapes["NewsEvent"][]; seen: number }) {
  const [shown, more] = useFirst(entries, 14);
  if (!entries.length) return <Empty icon="quill-ink">Nothing yet. Give your orders, and end the turn.</Empty>;
  return (
    <>
      {[...grouped(shown, ({ news }: { news: News }) => news.turn)].map(([turn, ofTurn]) => (
        <div class="chronicle" key={turn}>
          <h3>Turn {turn}</h3>
          <ul>
            {ofTurn.map(({ number, news }) => {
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
        </div>
      ))}
      {more}
    </>
  );
}

export function Chronicle() {
  const { world, home } = useRealm();
  const [before, setBefore] = useState<number>();
  const asked = useAsk("GET /news", { before }, { keep: true });
  const mark = kept(world.number, home.player, "news");
  const [seen] = useState(Number(mark.value));
  const [latest, oldest] = [asked.data?.news[0]?.number ?? 0, asked.data?.news[49]?.number];
  useEffect(() => mark.set(String(Math.max(latest, Number(mark.value)))), [latest]);
  return (
    <Card title="Chronicle">
      <Await asked={asked}>{({ news }) => <Entries entries={news} seen={seen} />}</Await>
      {(before || oldest) && (
        <p class="row">
          {before && (
            <button type="button" class="quiet" onClick={() => setBefore(undefined)}>
              The latest
            </button>
          )}
          {oldest && (
            <button type="button" class="quiet" onClick={() => setBefore(oldest)}>
              Earlier pages
            </button>
          )}
        </p>
      )}
    </Card>
  );
}
