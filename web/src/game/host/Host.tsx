/** All that the host can do. */
import { Title } from "../controls/parts";
import { useSession } from "../shell/session";
import { Accounts, ApiKeys, Invitations } from "./People";
import { Records } from "./Records";
import { Rulings } from "./Rulings";
import { WorldCard } from "./WorldCard";

export function Host() {
  const { world } = useSession();
  return (
    <>
      <Title title="Host" icon="cog" about="Let friends in, keep the world moving, and settle disputes." />
      <div class="wide-narrow">
        <div>
          {world && <WorldCard world={world} />}
          <Invitations />
          <Accounts />
        </div>
        <div>
          {world?.phase !== "lobby" && <Rulings />}
          <ApiKeys />
          <Records />
        </div>
      </div>
    </>
  );
}
