/** The page that `--html` writes. The command puts its reply in the element "report". */
import "../look/look.css";
import { render } from "preact";
import { Credits } from "../look/layout";
import { type Contents, Report, subjectOf } from "./Report";

const contents: Contents = JSON.parse(document.getElementById("report")?.textContent ?? "");
document.title = `${subjectOf(contents)} · Fray`;
render(
  <>
    <main>
      <Report contents={contents} />
    </main>
    <Credits />
  </>,
  document.body.appendChild(document.createElement("div")),
);
