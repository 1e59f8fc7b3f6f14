/** Gold, food or items for an ally. */
import { useState } from "preact/hooks";
import { amount, named } from "../../look/words";
import { command, useView } from "../api/realm";
import { Field, Form, Select } from "../controls/Form";
import { labelOf, useRealm } from "../shell/session";
import { toast } from "../shell/toasts";

export function Gift({ ally, done }: { ally: string; done(): void }) {
  const { home, rules } = useRealm();
  const stock = useView("armoury", {}).data?.items.filter((each) => each.stock > 0) ?? [];
  const gifts = [
    { title: `Gold (you have ${amount(home.gold)})`, keys: (gold: number) => ({ gold }) },
    ...home.cities.map(({ city, name, food }) => ({
      title: `Food from ${named(name)} (${amount(food)})`,
      keys: (food: number) => ({ food, city }),
    })),
    ...stock.map(({ item, stock }) => ({
      title: `${labelOf(rules.items, item)} (${amount(stock)})`,
      keys: (count: number) => ({ item, count }),
    })),
  ];
  const [chosen, choose] = useState(0);

  async function give(count: number) {
    await command({ command: "send", ally, ...gifts[chosen]?.keys(count) });
    toast({ icon: "two-coins", text: "Your gift is sent." });
    done();
  }

  return (
    <>
      <Select
        label="A gift of"
        options={gifts.map(({ title }, value) => ({ value, content: title }))}
        chosen={chosen}
        choose={choose}
      />
      <Form inline verb="Send" submit={(text) => give(Number(text("how_much")))}>
        <Field name="how_much" label="How much" type="number" min={1} required />
      </Form>
    </>
  );
}
