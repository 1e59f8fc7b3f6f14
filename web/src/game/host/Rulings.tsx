/** Correcting a war's result, or giving a territory to a guild. */
import { useState } from "preact/hooks";
import { Card } from "../../look/layout";
import { named } from "../../look/words";
import { send } from "../api/ask";
import { Field, Form, Select } from "../controls/Form";
import { toast } from "../shell/toasts";
import { guildOf, territoryOf, useWars } from "../wars/view";

export function Rulings() {
  const wars = useWars().data;
  const [place, setPlace] = useState<string>();
  const [chosen, choose] = useState(0);
  const territory = wars && (territoryOf(wars, place) ?? wars.territories[0]);
  if (!territory) return null;
  const nameOf = (guild?: string | null) => named(guildOf(wars, guild)?.name ?? "a guild that is gone");
  const corrections = territory.matches.flatMap(({ match, state, home, away, winner }) =>
    state === "done" && home && away
      ? (["home", "away"] as const)
          .filter((side) => side !== winner)
          .map((side) => ({
            title: `${nameOf({ home, away }[side].guild)} beat ${nameOf((side === "home" ? away : home).guild)}`,
            ruling: { command: "correct" as const, match, winner: side },
          }))
      : [],
  );
  const grants = [...wars.guilds, undefined].map((guild) => ({
    title: `It belongs to ${guild ? named(guild.name) : "nobody"}`,
    ruling: { command: "set_owner" as const, territory: territory.id, guild: guild?.id },
  }));
  const rulings = [...corrections, ...grants];

  async function rule(reason: string) {
    const ruling = rulings[chosen]?.ruling;
    if (ruling) await send("POST /host/rulings", { ...ruling, reason });
    choose(0);
    toast({ icon: "scales", text: "Your ruling stands, and is on the record." });
  }

  return (
    <Card
      title="Rulings"
      note="A result can be corrected until its winner’s next match begins. After that, set the owner."
    >
      <Select
        label="Territory"
        options={wars.territories.map(({ id, label, owner }) => ({
          value: id,
          content: `${named(label)}${owner ? ` (${nameOf(owner)})` : ""}`,
        }))}
        chosen={territory.id}
        choose={(id) => {
          setPlace(id);
          choose(0);
        }}
      />
      <Select
        label="Ruling"
        options={rulings.map(({ title }, value) => ({ value, content: title }))}
        chosen={chosen}
        choose={choose}
      />
      <Form inline clears verb="Rule" submit={(text) => rule(text("reason"))}>
        <Field name="reason" label="Your reason, which everyone can read" required autocomplete="off" />
      </Form>
    </Card>
  );
}
