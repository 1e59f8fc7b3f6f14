/** The arena challenges that wait for the player's answer. */
import { Card } from "../../look/layout";
import { named } from "../../look/words";
import { linkTo } from "../shell/router";
import { useNames } from "./names";
import { territoryOf, type Wars } from "./view";

export function Challenges({ wars }: { wars: Wars }) {
  const nameOf = useNames();
  const received = wars.you.challenges.filter(({ opponent }) => opponent === wars.you.id);
  if (!received.length) return null;
  return (
    <Card title="You are challenged">
      {received.map(({ player, territory }) => (
        <p key={player}>
          {nameOf(player)} awaits you at{" "}
          <a href={linkTo("territory", territory)}>{named(territoryOf(wars, territory)?.label ?? territory)}</a>.
        </p>
      ))}
    </Card>
  );
}
