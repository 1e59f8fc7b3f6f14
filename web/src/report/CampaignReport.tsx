/** The page of `campaign`. */
import { Harvests, PlayerLines, Reigns, Strife } from "../charts/History";
import type { Campaign, History } from "../engine/campaign";
import { Card, Columns, Headline, Table } from "../look/layout";
import { ranked, sum, sure } from "../look/lists";
import { amount, capital, counted, named, spaced } from "../look/words";
import { GuildName } from "../world/Banner";
import { Chronicle } from "../world/Chronicle";

/** At the end, the best first. */
function standingsOf({ players, frames, guilds }: History) {
  const last = sure(frames.at(-1));
  const rows = last.players.map((standing, at) => ({
    ...sure(players[at]),
    ...standing,
    arms: guilds.find(({ id }) => id === standing.guild),
    cities: last.cities.filter(({ player }) => player === at).length,
  }));
  return ranked(rows, ({ score }) => score);
}

export function CampaignReport({ campaign, subject }: { campaign: Campaign; subject: string }) {
  const { history } = campaign;
  const standings = standingsOf(history);
  const winner = standings.find(({ player }) => player === campaign.winner);
  return (
    <>
      <Headline
        subject={subject}
        facts={[
          counted(history.players.length, "player"),
          counted(sum(Object.values(campaign.battles)), "battle"),
          counted(campaign.wars, "war"),
          counted(campaign.famines, "famine"),
          `Seed ${campaign.seed}`,
          `Hash ${campaign.hash}`,
        ]}
      >
        {named((winner ?? standings[0])?.name ?? "Nobody")} {winner ? "wins" : "leads"} after{" "}
        {counted(campaign.turns, "turn")}
      </Headline>
      <Chronicle history={history} />
      <Columns>
        <PlayerLines history={history} title="Population" of="people" />
        <PlayerLines history={history} title="Armies" of="figures" />
      </Columns>
      <Columns>
        <Harvests history={history} />
        <Strife history={history} />
      </Columns>
      {history.territories.length > 0 && <Reigns history={history} />}
      <Card title="Standings">
        <Table
          label="Standings"
          rows={standings}
          columns={[
            { title: "Player", cell: (row) => named(row.name) },
            { title: "Score", number: true, cell: (row) => amount(row.score, 0) },
            { title: "Guild", cell: (row) => row.arms && <GuildName arms={row.arms} size={22} /> },
            { title: "Race", cell: (row) => named(capital(spaced(row.race))) },
            { title: "Temperament", cell: (row) => capital(spaced(row.bot ?? "")) },
            { title: "Cities", number: true, cell: (row) => amount(row.cities) },
            { title: "People", number: true, cell: (row) => amount(row.people) },
            { title: "Figures", number: true, cell: (row) => amount(row.figures) },
          ]}
        />
      </Card>
    </>
  );
}
