/** One territory: who holds it, what it gives, its past, and the ways to fight there. */
import { Card, Columns, Table, useFirst } from "../../look/layout";
import { amount, capital, counted, named } from "../../look/words";
import { Banner } from "../../world/Banner";
import { Await, Empty, Title } from "../controls/parts";
import type { ScreenProps } from "../shell/screens";
import { Contest, useWarGames } from "../wars/Contest";
import { NextWar } from "../wars/NextWar";
import { guildOf, type Territory as Place, territoryOf, useWars, type Wars } from "../wars/view";
import { combatWords, momentWords, peaceWords } from "../wars/words";
import { Enter } from "./Enter";
import { Entrance } from "./Entrance";
import "./territory.css";

function Bonuses({ wars: { settings }, territory }: { wars: Wars; territory: Place }) {
  const rows = [
    { title: "To every member, everywhere", words: (bonuses: Place["bonuses"]) => peaceWords(bonuses.peace) },
    { title: "In matches here", words: (bonuses: Place["bonuses"]) => combatWords(bonuses.combat) },
  ];
  const note = `Each war that the owner holds on through adds ${amount(settings.tenure_bonus)}% to these, for up to ${counted(settings.tenure_cap, "war")}. The owner also takes ${amount(settings.tax)}% of every prize won here.`;
  return (
    <Card title="What it gives" note={note}>
      <Table
        label="Bonuses"
        rows={rows}
        columns={[
          { title: "Bonus", cell: ({ title }) => title },
          { title: "Now", cell: ({ words }) => words(territory.bonuses) },
          { title: "After the next war", cell: ({ words }) => words(territory.next_bonuses) },
        ]}
      />
    </Card>
  );
}

function History({ wars, territory }: { wars: Wars; territory: Place }) {
  const [notes, more] = useFirst([...territory.history].reverse(), 5);
  return (
    <Card title="Past owners">
      {!notes.length && <Empty icon="flying-flag">It has never changed hands.</Empty>}
      <ul class="lines">
        {notes.map((note) => {
          const arms = guildOf(wars, note.guild);
          const name = arms ? named(arms.name) : note.guild ? "a guild that is gone" : "nobody";
          const deeds: Record<string, string> = {
            taken: `${name} took it in war ${note.night}`,
            freed: "Its owner was dissolved",
            set: `The host gave it to ${name}`,
            corrected: `The host corrected a match in favour of ${name}`,
          };
          return (
            <li key={note}>
              <Banner arms={arms} size={36} />
              <span class="words">
                {capital(deeds[note.kind] ?? name)}
                <small>
                  {[capital(momentWords(note.at)), note.reason && named(note.reason)].filter(Boolean).join(" · ")}
                </small>
              </span>
            </li>
          );
        })}
      </ul>
      {more}
    </Card>
  );
}

function Shown({ wars, territory }: { wars: Wars; territory: Place }) {
  const games = useWarGames();
  const bracket = territory.matches.length > 0 && (
    <Card title={`The bracket of war ${territory.night}`}>
      <Contest wars={wars} territory={territory} games={games} />
    </Card>
  );
  return (
    <>
      <Entrance territory={territory} tax={wars.settings.tax} />
      {!territory.settled && bracket}
      <Enter wars={wars} territory={territory} />
      <NextWar wars={wars} />
      <Columns>
        <Bonuses wars={wars} territory={territory} />
        <History wars={wars} territory={territory} />
      </Columns>
      {territory.settled && bracket}
    </>
  );
}

export function Territory({ words: [id] }: ScreenProps) {
  return (
    <Await asked={useWars()}>
      {(wars) => {
        const territory = territoryOf(wars, id);
        return territory ? <Shown wars={wars} territory={territory} /> : <Title title="No such territory" />;
      }}
    </Await>
  );
}
