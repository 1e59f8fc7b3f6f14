/** Build or paste a scenario, and see its odds, a replay and any strike explained. Any engine will do: one in the
 * page, or one behind a server. */
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Card, Switch } from "../look/layout";
import { sum } from "../look/lists";
import { listed, named } from "../look/words";
import { type Engine, Errors, useAnswer } from "./asking";
import { Builder, type Types } from "./Builder";
import { draftOf, edited } from "./draft";
import { FileButton } from "./FileButton";
import { documentsOf, Results } from "./Results";
import { Share } from "./Share";
import { withFiles } from "./setup";
import { EMPTY, useSetup } from "./useSetup";
import "./lab.css";

export type { Engine };

const EXAMPLES = {
  clash: "Clash: a raid on a ford",
  fleet: "Clash: two fleets",
  assault: "Assault: the river town",
  assault_citadel: "Assault: a citadel",
  orders: "Orders: the bridge",
  skirmish: "Skirmish: the well",
};

const EDITORS = { form: "Build", text: "Text" };

interface TextProps {
  text: string;
  /** Each new one is gone to. */
  caret?: { line: number; column: number };
  change(text: string): void;
}

function ScenarioText({ text, caret, change }: TextProps) {
  const area = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    if (!caret || !area.current) return;
    const lines = area.current.value.split("\n");
    const start = sum(lines.slice(0, caret.line - 1).map((line) => line.length + 1));
    area.current.setSelectionRange(start + caret.column - 1, start + (lines[caret.line - 1]?.length ?? 0));
    area.current.focus();
  }, [caret]);
  return (
    <textarea
      ref={area}
      aria-label="The scenario, in YAML or JSON"
      rows={18}
      spellcheck={false}
      autocapitalize="off"
      value={text}
      onInput={(event) => change(event.currentTarget.value)}
    />
  );
}

/** Each new list of `dropped` files is opened. */
export function Lab({ engine, dropped }: { engine: Engine; dropped?: File[] }) {
  const { setup, errors, load, example, change, undo } = useSetup(engine);
  const [editor, setEditor] = useState<keyof typeof EDITORS>("form");
  const [caret, setCaret] = useState<TextProps["caret"]>();
  const { scenario, files } = setup ?? EMPTY;
  const draft = useMemo(() => draftOf(scenario), [scenario]);
  const rules = useMemo(() => setup && draft && documentsOf(setup), [draft?.rules, files]);
  const pack = useAnswer<{ units?: Types }>(engine, "pack", rules);
  const open = (chosen: File[]) => load(withFiles(setup ?? EMPTY, chosen));
  useEffect(() => void (dropped && open(dropped)), [dropped]);

  function goTo(line: number, column: number) {
    setEditor("text");
    setCaret({ line, column });
  }

  const names = Object.keys(files).map(named);
  return (
    <div class="lab">
      <Card title="The scenario">
        <div class="toolbar">
          <Switch label="Editor" options={EDITORS} chosen={editor} choose={setEditor} />
          <select
            aria-label="Start from an example"
            value=""
            onChange={(event) => load(example(event.currentTarget.value))}
          >
            <option value="" disabled>
              Examples…
            </option>
            {Object.entries(EXAMPLES).map(([name, title]) => (
              <option key={name} value={name}>
                {title}
              </option>
            ))}
          </select>
          <FileButton label="Open files" open={open} />
          {undo && (
            <button type="button" onClick={undo}>
              Undo
            </button>
          )}
          {setup && <Share setup={setup} />}
        </div>
        <Errors errors={errors} />
        {editor === "form" && draft ? (
          <Builder
            draft={draft}
            types={pack.reply?.units ?? {}}
            edit={(edit) => change({ scenario: edited(scenario, edit) }, true)}
          />
        ) : (
          (setup || errors.length > 0) && (
            <ScenarioText
              text={scenario}
              caret={caret}
              change={(text) => {
                setEditor("text");
                change({ scenario: text });
              }}
            />
          )
        )}
        {editor === "form" && setup && !draft && (
          <p class="note">The form needs each side’s units written out plainly.</p>
        )}
        {names.length > 0 && <p class="note">The scenario can name {listed(names, 12)}.</p>}
      </Card>
      {setup && <Results engine={engine} setup={setup} change={change} goTo={goTo} />}
    </div>
  );
}
