/** A world's history, played on its map. */
import { useMemo, useState } from "preact/hooks";
import { Legend } from "../charts/Chart";
import type { Frame, History } from "../engine/campaign";
import type { Markers, Owned } from "../engine/realm";
import { Icon } from "../look/icons";
import { Choice, Table } from "../look/layout";
import { grouped, ranked, sum, sure } from "../look/lists";
import { brief, capital, named } from "../look/words";
import { Controls } from "../replay/Controls";
import { usePlayer } from "../replay/player";
import { liveryOfGuild } from "./arms";
import { GuildName } from "./Banner";
import { LAYERS, type LayerName } from "./layers";
import type { Mark } from "./pieces";
import { WorldMap } from "./WorldMap";
import "../replay/replay.css";
import "./chronicle.css";

const SECONDS_A_FRAME = 0.6;
const [MOST_GUILDS, MOST_NEWS] = [8, 6];
const LAYER_NAMES = Object.keys(LAYERS) as LayerName[];

const MARKS = {
  clash: { icon: "crossed-swords", colour: "--side-red", text: "A clash" },
  assault: { icon: "flame", colour: "--fire", text: "An assault" },
  skirmish: { icon: "wolf-head", colour: "--magic", text: "A skirmish" },
  orders: { icon: "flying-flag", colour: "--side-teal", text: "A battle of orders" },
  famine: { icon: "death-skull", colour: "--fog", text: "A famine" },
} satisfies Record<string, Omit<Mark, "at">>;

/** A marker's `owner` is its player's guild, by which it is coloured. */
function markersOf({ players, guilds, territories }: History, frame: Frame): Markers {
  const owned = <Thing extends { player: number }>(thing: Thing) => ({
    ...thing,
    owner: frame.players[thing.player]?.guild,
    owner_name: players[thing.player]?.name,
  });
  return {
    cities: frame.cities.map(owned),
    stacks: frame.stacks.map((stack) => ({ ...owned(stack), units: [stack] })),
    lairs: frame.lairs,
    territories: territories.map((territory, at) => ({
      ...territory,
      ...guilds.find(({ id }) => id === frame.owners[at]),
    })),
  };
}

const marksOf = ({ battles, famines }: Frame): Mark[] => [
  ...famines.map((at) => ({ ...MARKS.famine, at })),
  ...battles.map(({ mode, at }) => ({ ...MARKS[mode], at })),
];

/** The greatest guilds at that time. */
function Powers({ history, frame }: { history: History; frame: Frame }) {
  const members = grouped(frame.players, ({ guild }) => guild);
  const rows = history.guilds
    .filter(({ id }) => members.has(id))
    .map((guild) => ({
      guild,
      people: sum(members.get(guild.id)?.map(({ people }) => people) ?? []),
      held: frame.owners.filter((owner) => owner === guild.id).length,
    }));
  if (!rows.length) return null;
  return (
    <Table
      label="Guilds"
      rows={ranked(rows, ({ people }) => people).slice(0, MOST_GUILDS)}
      columns={[
        { title: "Guild", cell: ({ guild }) => <GuildName arms={guild} size={24} /> },
        { title: "People", number: true, cell: ({ people }) => brief(people) },
        { title: "Holds", number: true, cell: ({ held }) => held },
      ]}
    />
  );
}

export function Chronicle({ history }: { history: History }) {
  const { frames, guilds } = history;
  const beats = useMemo(
    () => frames.map(({ year, season }) => ({ title: `${capital(season)}, year ${year}`, seconds: SECONDS_A_FRAME })),
    [frames],
  );
  const player = usePlayer(beats, frames.length - 1);
  const [layer, setLayer] = useState(0);
  const frame = sure(frames[player.beat]);
  const [markers, marks] = useMemo(() => [markersOf(history, frame), marksOf(frame)] as const, [history, frame]);
  const liveries = new Map(guilds.map((guild, number) => [guild.id, liveryOfGuild(guild, number)]));
  const liveryOf = ({ owner }: Owned) => liveries.get(owner ?? "") ?? liveryOfGuild(undefined, 0);
  const news = frames
    .slice(0, player.beat + 1)
    .reverse()
    .flatMap(({ turn, news }) => news.map((line) => ({ turn, line })))
    .slice(0, MOST_NEWS);
  return (
    <section class="card chronicle" aria-label="The world, turn by turn">
      <div class="stack">
        <div class="chronicle-map">
          <WorldMap
            land={history.land}
            terrains={history.terrain}
            markers={markers}
            marks={marks}
            liveryOf={liveryOf}
            climate={frames.findLast(({ climate }, at) => climate && at <= player.beat)?.climate}
            layer={LAYER_NAMES[layer]}
            pageScrolls
          />
        </div>
        <Controls player={player} beats={beats} />
        <Legend>
          {Object.values(MARKS).map(({ icon, colour, text }) => (
            <span key={text}>
              <Icon name={icon} colour={colour === "--fog" ? undefined : `var(${colour})`} /> {text}
            </span>
          ))}
        </Legend>
      </div>
      <div class="stack">
        <h2>{beats[player.beat]?.title}</h2>
        <Choice label="Show" options={LAYER_NAMES.map((name) => LAYERS[name].title)} chosen={layer} choose={setLayer} />
        <Powers history={history} frame={frame} />
        <ul class="news" aria-label="The latest news" aria-live={player.playing ? "off" : "polite"}>
          {news.map(({ turn, line }) => (
            <li key={`${turn} ${line}`}>
              {named(line)} <small>Turn {turn}</small>
            </li>
          ))}
        </ul>
      </div>
    </section>
  );
}
