/** The way into a practice game, and the games that are being played now. */
import { Card, Columns } from "../../look/layout";
import { send } from "../api/ask";
import { useAsk } from "../api/useAsk";
import { Act } from "../controls/Act";
import { Medal, Title } from "../controls/parts";
import { GameLines } from "../reports/GameLines";
import { go } from "../shell/router";
import { MODES } from "../wars/words";

export function Practice() {
  const live = useAsk("GET /games", {}).data?.live ?? [];
  const start = async (example: string) => go("board", (await send("POST /games", { example })).id);
  return (
    <>
      <Title title="Practice" icon="targeting" about="Learn either board against a bot. Nothing is won or lost." />
      <Columns>
        {Object.entries(MODES).map(([example, { title, icon, about }]) => (
          <Card key={example} title={title}>
            <p class="row unbroken">
              <Medal icon={icon} large /> {about}
            </p>
            <Act look="primary" run={() => start(example)}>
              Practise {title.toLowerCase()}
            </Act>
          </Card>
        ))}
      </Columns>
      {live.length > 0 && (
        <Card title="Being played now">
          <GameLines games={live} />
        </Card>
      )}
    </>
  );
}
