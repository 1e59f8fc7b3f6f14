/** The page for a command's reply. */
import type { Battle } from "../engine/battle";
import type { Campaign } from "../engine/campaign";
import type { Study } from "../engine/lab";
import type { Odds } from "../engine/odds";
import type { Advice } from "../engine/tactic";
import type { WarNight } from "../engine/war";
import { named } from "../look/words";
import { BattleReport } from "./BattleReport";
import { CampaignReport } from "./CampaignReport";
import { MatchupsReport } from "./MatchupsReport";
import { OddsReport } from "./OddsReport";
import { PriceReport } from "./PriceReport";
import { SweepReport } from "./SweepReport";
import { TacticReport } from "./TacticReport";
import { TestReport } from "./TestReport";
import { WarReport } from "./WarReport";

/** What the command puts in the page. */
export type Contents = { file: string | null } & (
  | { call: "battle" | "replay"; reply: Battle }
  | { call: "odds"; reply: Odds }
  | { call: "tactic"; reply: Advice }
  | { call: "war"; reply: WarNight }
  | { call: "campaign"; reply: Campaign }
  | { call: Study["study"] | "merge"; reply: Study }
);

export function subjectOf({ call, file, reply }: Contents): string {
  return named(("name" in reply && reply.name) || ("pack" in reply && reply.pack) || file || `fray ${call}`);
}

function StudyReport({ study, subject }: { study: Study; subject: string }) {
  switch (study.study) {
    case "matchups":
      return <MatchupsReport study={study} subject={subject} />;
    case "price":
      return <PriceReport study={study} subject={subject} />;
    case "sweep":
      return <SweepReport study={study} subject={subject} />;
    case "test":
      return <TestReport study={study} subject={subject} />;
  }
}

export function Report({ contents }: { contents: Contents }) {
  const subject = subjectOf(contents);
  switch (contents.call) {
    case "battle":
    case "replay":
      return <BattleReport battle={contents.reply} subject={subject} />;
    case "odds":
      return <OddsReport odds={contents.reply} subject={subject} />;
    case "tactic":
      return <TacticReport advice={contents.reply} subject={subject} />;
    case "war":
      return <WarReport night={contents.reply} subject={subject} />;
    case "campaign":
      return <CampaignReport campaign={contents.reply} subject={subject} />;
    default:
      return <StudyReport study={contents.reply} subject={subject} />;
  }
}
