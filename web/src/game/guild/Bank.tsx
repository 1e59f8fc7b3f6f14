/** A guild's bank and its ledger. */
import { Card, useFirst } from "../../look/layout";
import { amount, capital, named } from "../../look/words";
import { command } from "../api/realm";
import { plus } from "../controls/Figure";
import { Field, Form } from "../controls/Form";
import { Empty, Medal } from "../controls/parts";
import { useNames } from "../wars/names";
import { type Guild, isOfficer, territoryOf, type Wars } from "../wars/view";
import { momentWords } from "../wars/words";

export function Bank({ wars, guild }: { wars: Wars; guild: Guild }) {
  const nameOf = useNames();
  const [notes, more] = useFirst([...(guild.ledger ?? [])].reverse(), 6);
  const tell = ({ kind, player, by, territory }: (typeof notes)[number]) =>
    kind === "tax"
      ? `Tax on ${nameOf(player)}’s prize at ${named(territoryOf(wars, territory)?.label ?? "")}`
      : kind === "deposit"
        ? `${nameOf(player)} paid in`
        : `${nameOf(by, "The host")} paid ${nameOf(player)}`;
  return (
    <Card title="The bank">
      <p class="row bank">
        <Medal icon="two-coins" /> <b>{amount(guild.bank ?? 0)} gold</b>
      </p>
      <Form
        inline
        clears
        verb="Pay in"
        submit={(text) => command({ command: "deposit", amount: Number(text("amount")) })}
      >
        <Field name="amount" label="Gold to pay in" type="number" min={1} required />
      </Form>
      {isOfficer(wars) && (
        <Form
          inline
          clears
          verb="Draw"
          submit={(text) => command({ command: "pay", player: wars.you.id, amount: Number(text("amount")) })}
        >
          <Field name="amount" label="Gold to draw for yourself" type="number" min={1} required />
        </Form>
      )}
      {!notes.length && (
        <Empty icon="scroll-unfurled">Payments, and the tax on your territories, are written here.</Empty>
      )}
      <ul class="lines" aria-label="Ledger">
        {notes.map((note) => (
          <li key={note}>
            <span class="words">
              {tell(note)}
              <small>
                {capital(momentWords(note.at))} · it then held {amount(note.balance ?? 0)}
              </small>
            </span>
            <b class={(note.amount ?? 0) > 0 ? "good" : "bad"}>{plus(note.amount ?? 0)}</b>
          </li>
        ))}
      </ul>
      {more}
    </Card>
  );
}
