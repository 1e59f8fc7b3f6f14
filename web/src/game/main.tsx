/** The game: the gate for a visitor, and the frame for a player. */
import "../look/look.css";
import "./controls/controls.css";
import "./controls/parts.css";
import "./shell/shell.css";
import { render } from "preact";
import { useAsk } from "./api/useAsk";
import { Await } from "./controls/parts";
import { Gate } from "./entry/Gate";
import { LostLink } from "./shell/Calls";
import { Frame } from "./shell/Frame";
import { useCode } from "./shell/router";

function Game() {
  const asked = useAsk("GET /server", {});
  const [me, code] = [asked.data?.me, useCode()];
  if (asked.data && me && !code) return <Frame key={me.id} server={asked.data} me={me} />;
  return (
    <>
      <LostLink />
      <Await asked={asked}>{(server) => <Gate key={code?.code} server={server} code={code} />}</Await>
    </>
  );
}

render(<Game />, document.body.appendChild(document.createElement("div")));
