/** The page of `odds`. */
import { chanceOf, chanceText, DRAW, intervalText, likeliest } from "../charts/chances";
import { Outcomes, Patch, Spreads, Survivors, Wins } from "../charts/Forecast";
import type { Odds } from "../engine/odds";
import { Headline, Notice } from "../look/layout";
import { SideName, sidesOf } from "../look/sides";
import { capital, counted, named } from "../look/words";
import { roundWord } from "../replay/theatres";

export function OddsReport({ odds, subject }: { odds: Odds; subject: string }) {
  const sides = sidesOf([...new Set([...odds.units.map((unit) => unit.side), ...Object.keys(odds.sides)])]);
  const ending = likeliest(odds, [...sides, DRAW]);
  const favourite = sides.find((side) => side === ending);
  const chance = chanceOf(odds, ending);
  const sampled = odds.method === "sampled";
  const props = { odds, sides };
  return (
    <>
      <Headline
        subject={subject}
        facts={[
          capital(odds.mode),
          sampled ? counted(odds.trials, "trial") : "Exact",
          sampled && `Seed ${odds.seed}`,
          intervalText(chance) && `95% interval ${intervalText(chance)}`,
          `${counted(Number(odds.rounds.mean.toFixed(1)), roundWord(odds.mode))} on average`,
        ]}
      >
        {favourite ? <SideName side={favourite} /> : "A draw"} {favourite ? "wins" : "ends"}{" "}
        {chance.low >= 1 ? "every battle" : `${chanceText(chance)} of battles`}
      </Headline>
      {odds.cancelled && <Notice>The run was stopped early. These are the trials that had finished.</Notice>}
      {odds.fallback && <Notice>These odds are sampled, not exact: {named(odds.fallback)}.</Notice>}
      {odds.change && <Patch {...props} change={odds.change} />}
      <Wins {...props} />
      <Survivors {...props} />
      <Spreads {...props} />
      {odds.outcomes && <Outcomes {...props} outcomes={odds.outcomes} />}
    </>
  );
}
