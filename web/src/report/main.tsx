/** The page that `--html` writes. The command puts its reply in the element "report". */
import "../look/look.css";
import { render } from "preact";
import { type Contents, Report, subjectOf } from "./Report";

const contents: Contents = JSON.parse(document.getElementById("report")?.textContent ?? "");
document.title = `${subjectOf(contents)} · Fray`;
render(
  <>
    <main>
      <Report contents={contents} />
    </main>
    <footer>
      Made by Fray, with Observable Plot and D3 (ISC), Preact (MIT) and the faces Alegreya and Source Sans (OFL). Icons
      by Lorc, Delapouite and others at game-icons.net, under CC BY 3.0.
    </footer>
  </>,
  document.body.appendChild(document.createElement("div")),
);
