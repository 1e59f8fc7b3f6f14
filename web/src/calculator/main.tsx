/** The calculator: a static page that runs the engine in the browser. */
import "../look/look.css";
import { render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isScenario } from "../lab/draft";
import { Lab } from "../lab/Lab";
import { Credits, Switch } from "../look/layout";
import { Balance } from "./Balance";
import { engine } from "./engine";
import "./calculator.css";

const PARTS = { battle: "A battle", balance: "A spreadsheet" };
type Part = keyof typeof PARTS;

/** A scenario is told by its opening, so that a large file is not read only to be refused. */
const holdsScenario = async (file: File) => isScenario(await file.slice(0, 2 ** 20).text());

function Calculator() {
  const [part, setPart] = useState<Part>("battle");
  const [dropped, setDropped] = useState<Partial<Record<Part, File[]>>>({});

  useEffect(() => {
    const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files") ?? false;
    const mark = (dragging: boolean) => document.body.classList.toggle("dragging", dragging);
    document.ondragover = (event) => void (mark(hasFiles(event)) && event.preventDefault());
    document.ondragleave = () => void mark(false);
    document.ondrop = async (event) => {
      mark(false);
      if (!hasFiles(event)) return;
      event.preventDefault();
      const files = [...(event.dataTransfer?.files ?? [])];
      const to = (await Promise.all(files.map(holdsScenario))).includes(true) ? "battle" : "balance";
      setDropped((last) => ({ ...last, [to]: files }));
      setPart(to);
    };
  }, []);

  return (
    <>
      <main>
        <header class="masthead">
          <div>
            <h1>Fray calculator</h1>
            <p class="note">The game’s own engine runs in this page. Nothing that you enter leaves it.</p>
          </div>
          <Switch label="Work on" options={PARTS} chosen={part} choose={setPart} />
        </header>
        <div hidden={part !== "battle"}>
          <Lab engine={engine} dropped={dropped.battle} />
        </div>
        <div hidden={part !== "balance"}>
          <Balance dropped={dropped.balance} />
        </div>
      </main>
      <Credits>
        {" "}
        The engine’s <a href="THIRD-PARTY.txt">libraries</a>, and yaml (ISC).
      </Credits>
    </>
  );
}

render(<Calculator />, document.body.appendChild(document.createElement("div")));
