/** A world's history, played on its map. */
import { useMemo, useState } from "preact/hooks";
import { Legend } from "../charts/Chart";
import type { Frame, History } from "../engine/campaign";
import type { Markers, Owned } from "../engine/realm";
import { Icon } from "../look/icons";
import { Choice } from "../look/layout";
import { sure } from "../look/lists";
import { capital, named } from "../look/words";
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
  const active = guilds.filter(({ id }) => frame.players.some(({ guild }) => guild === id));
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
        <Legend>
          {active.slice(0, 16).map((guild) => (
            <GuildName key={guild.id} arms={guild} />
          ))}
        </Legend>
        <ul class="news" aria-live={player.playing ? "off" : "polite"}>
          {frame.news.slice(0, 8).map((line) => (
            <li key={line}>{named(line)}</li>
          ))}
        </ul>
      </div>
    </section>
  );
}
