/** The matchups and the prices of the unit types in a spreadsheet or a pack. */
import { useEffect, useState } from "preact/hooks";
import type { Matchups, Prices } from "../engine/lab";
import { Answered, type Diagnostic, Errors, errorsIn, useAnswer } from "../lab/asking";
import { FileButton } from "../lab/FileButton";
import { textOf } from "../lab/setup";
import { Card, Choice, Switch } from "../look/layout";
import { capital, named } from "../look/words";
import { MatchupsReport } from "../report/MatchupsReport";
import { PriceReport } from "../report/PriceReport";
import { engine } from "./engine";

const STUDIES = { matchups: "What beats what", price: "What each should cost" };
const MODES = ["clash", "assault", "orders", "skirmish"];

const SAMPLE = `type,cost,hp,attack,defense,accuracy,tags,attack% vs mounted
Spearman,20,22,9,4,75,foot,100
Swordsman,28,26,13,6,80,foot,
Archer,22,14,14,1,80,foot,
Lancer,55,50,24,4,85,mounted,
`;

export const isSheet = ({ name }: { name: string }) => /\.(csv|tsv|txt|xlsx?|ods|numbers)$/i.test(name);

/** Each new list of `dropped` files is opened. A pack among them comes before the sheets, which it may name. */
export function Balance({ dropped }: { dropped?: File[] }) {
  const [source, setSource] = useState<{ file: string; files: Record<string, string> }>();
  const [errors, setErrors] = useState<Diagnostic[]>([]);
  const [study, setStudy] = useState<keyof typeof STUDIES>("matchups");
  const [mode, setMode] = useState(0);
  const answer = useAnswer<Matchups | Prices>(engine, study, source && { ...source, mode: MODES[mode], seed: "1" });

  async function open(chosen: File[]) {
    const first = chosen.find((file) => !isSheet(file)) ?? chosen[0];
    try {
      const texts = await Promise.all(chosen.map(async (file) => [file.name, await textOf(file)]));
      if (first) setSource({ file: first.name, files: Object.fromEntries(texts) });
      setErrors([]);
    } catch (thrown) {
      setErrors(errorsIn(thrown));
    }
  }
  useEffect(() => void (dropped && open(dropped)), [dropped]);

  const subject = named(source?.file ?? "");
  return (
    <div class="lab">
      <Card
        title="Your unit types"
        note="Drop a CSV file on this page: a row for each type, and a column for each stat."
      >
        {!source && <pre>{SAMPLE}</pre>}
        <div class="toolbar">
          <FileButton label="Open a sheet or a pack" open={open} />
          <button type="button" onClick={() => open([new File([SAMPLE], "sample.csv")])}>
            Try the sample
          </button>
          <Choice label="Mode" options={MODES.map(capital)} chosen={mode} choose={setMode} />
          <Switch label="Question" options={STUDIES} chosen={study} choose={setStudy} />
        </div>
        <Errors errors={errors} />
      </Card>
      {!errors.length && (
        <Answered answer={answer}>
          {(reply) =>
            reply.study === "price" ? (
              <PriceReport study={reply} subject={subject} />
            ) : (
              <MatchupsReport study={reply} subject={subject} />
            )
          }
        </Answered>
      )}
    </div>
  );
}
