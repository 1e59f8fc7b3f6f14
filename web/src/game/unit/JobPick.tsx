/** A worker's standing order. */
import { capital } from "../../look/words";
import { command, useView } from "../api/realm";
import { Refused, useAttempt } from "../controls/Act";

export function JobPick({ unit }: { unit: number }) {
  const view = useView("unit", { unit }).data;
  const { refusal, attempt } = useAttempt();
  const choose = (at: number) => {
    const job = view?.jobs[at]?.job;
    if (job) attempt(() => command({ command: "work", unit, job }));
  };
  return (
    <span class="act">
      <select aria-label="Job" value={view?.job} onChange={(event) => choose(event.currentTarget.selectedIndex)}>
        {view?.jobs.map(({ job, action }) => (
          <option key={job} value={job} disabled={!action.allowed}>
            {capital(job)}
            {!action.allowed && `: ${action.reason}`}
          </option>
        ))}
      </select>
      <Refused refusal={refusal} />
    </span>
  );
}
