/** Who would defend a city, and how it would go. */
import { Card, Table } from "../../look/layout";
import { amount, named } from "../../look/words";
import type { Views } from "../api/realm";
import { StackLines } from "../army/StackLines";
import { plain, Stat } from "../controls/Figure";
import { Empty } from "../controls/parts";
import { linkTo } from "../shell/router";

export function Defence({ city }: { city: Views["city"] }) {
  return (
    <>
      <Card title="Garrison">
        <div class="stats">
          <Stat
            icon="farmer"
            title="Militia"
            of={plain(city.militia)}
            note="Townsfolk who take up arms in an assault."
          />
          <Stat icon="stone-wall" title="Fortification" of={city.fortification} />
          <Stat icon="lyre" title="Culture" of={city.culture} note="It decides how many allies the city admits." />
        </div>
        {city.stacks.length ? (
          <StackLines stacks={city.stacks} />
        ) : (
          <Empty icon="broken-shield">No stack is here.</Empty>
        )}
        <a class="button primary" href={linkTo("tactic", "city", city.city)}>
          Set the tactic, and see the odds
        </a>
      </Card>
      <Card title="Reinforcements" note="Allies can send detachments. Culture and walls decide how many are let in.">
        {city.reinforcements.length > 0 && (
          <Table
            label="Reinforcements"
            rows={city.reinforcements}
            columns={[
              { title: "From", cell: ({ owner_name }) => named(owner_name) },
              { title: "Sent", number: true, cell: ({ size }) => amount(size) },
              { title: "Admitted", cell: ({ admitted }) => (admitted ? "Yes" : "No room") },
            ]}
          />
        )}
      </Card>
    </>
  );
}
