/** The page of `war`. */
import type { Guild, Territory, WarNight } from "../engine/war";
import { Card, Columns, Headline, Notice, Table, useFirst } from "../look/layout";
import { ranked, sum } from "../look/lists";
import { amount, capital, counted, listed, named, signed } from "../look/words";
import { Banner, GuildName } from "../world/Banner";
import { Bracket } from "../world/Bracket";
import "./war.css";

type GuildOf = (id: string | null | undefined) => Guild | undefined;

const changedHands = ({ owner, owner_before }: Territory) => owner !== (owner_before ?? null);
const fought = ({ matches = [] }: Territory) => matches.filter(({ home, away }) => home && away).length;
const isSmall = ({ matches = [] }: Territory) => matches.length <= 3;
const rankOf = ({ rank }: Territory) => `${"★".repeat(rank)} Rank ${rank}`;

function fateOf(territory: Territory, guildOf: GuildOf): string {
  const [owner, before] = [territory.owner, territory.owner_before].map((id) => named(guildOf(id)?.name ?? ""));
  const how = fought(territory) ? "" : ", unopposed";
  if (territory.matches?.some(({ state }) => state !== "done")) return "Not yet decided";
  if (!owner) return "Unclaimed";
  if (changedHands(territory)) return `Taken by ${owner}${before ? ` from ${before}` : ""}${how}`;
  return `Held by ${owner}${how}${territory.tenure ? `, with a tenure of ${amount(territory.tenure)}` : ""}`;
}

function Holdings({ territories, guildOf }: { territories: Territory[]; guildOf: GuildOf }) {
  const [shown, more] = useFirst(territories, 40);
  return (
    <Card title="Who holds what">
      <ul class="holdings">
        {shown.map((territory) => (
          <li key={territory.id} class={changedHands(territory) ? "taken" : undefined}>
            <Banner arms={guildOf(territory.owner)} size={64} />
            <div>
              <h3>{named(territory.label)}</h3>
              <p class="note">{rankOf(territory)}</p>
              <p class="note">{fateOf(territory, guildOf)}</p>
            </div>
          </li>
        ))}
      </ul>
      {more}
    </Card>
  );
}

function Guilds({ guilds, territories }: WarNight) {
  const held = (guild: Guild) => territories.filter(({ owner }) => owner === guild.id);
  const change = ({ rating, rating_before = rating }: Guild) => signed(rating - rating_before, 0);
  return (
    <Card title="The guilds">
      <Table
        label="The guilds"
        rows={ranked(
          ranked(guilds, (guild) => guild.rating),
          (guild) => held(guild).length,
        )}
        columns={[
          { title: "Guild", cell: (guild) => <GuildName arms={guild} /> },
          { title: "Territories", number: true, cell: (guild) => amount(held(guild).length) },
          { title: "Rating", number: true, cell: (guild) => amount(guild.rating, 0) },
          { title: "Change", number: true, cell: change },
        ]}
      />
    </Card>
  );
}

export function WarReport({ night, subject }: { night: WarNight; subject: string }) {
  const guilds = new Map(night.guilds.map((guild) => [guild.id, guild]));
  const guildOf: GuildOf = (id) => guilds.get(id ?? "");
  const territories = ranked(night.territories, (territory) => territory.rank);
  const [contested, more] = useFirst(territories.filter(fought), 20);
  const [taken, matches] = [territories.filter(changedHands).length, sum(territories.map(fought))];
  const dropped = night.dropped.map(({ guild, territory }) =>
    named(`${guildOf(guild)?.name ?? guild} at ${territories.find(({ id }) => id === territory)?.label}`),
  );
  const war = (territory: Territory) => (
    <Card
      key={territory.id}
      title={named(territory.label)}
      note={`${rankOf(territory)} · ${capital(territory.mode)} · ${fateOf(territory, guildOf)}`}
    >
      <Bracket matches={territory.matches ?? []} armsOf={guildOf} label={`${named(territory.label)}: bracket`} />
    </Card>
  );
  return (
    <>
      <Headline
        subject={subject}
        facts={[
          counted(guilds.size, "guild"),
          counted(matches, "match", "matches"),
          night.seed !== undefined && `Seed ${night.seed}`,
        ]}
      >
        {taken ? `${counted(taken, "territory", "territories")} changed hands` : "No territory changed hands"}
      </Headline>
      {dropped.length > 0 && <Notice>These rosters were no entry: {listed(dropped, 12)}.</Notice>}
      <Holdings territories={territories} guildOf={guildOf} />
      {contested.filter((territory) => !isSmall(territory)).map(war)}
      <Columns>{contested.filter(isSmall).map(war)}</Columns>
      {more}
      <Guilds {...night} />
    </>
  );
}
