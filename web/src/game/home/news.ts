/** How a piece of news looks, and where it leads. */
import type { IconName } from "../../look/icon-names";
import { named } from "../../look/words";
import type { Views } from "../api/realm";
import type { Shapes } from "../api/routes";
import { linkTo } from "../shell/router";

/** In a realm, the wars' events have these two keys as well. */
export type News = Shapes["News"] & { turn?: number; text?: string };

const KINDS: [IconName, "good" | "bad" | "", string][] = [
  ["hammer-nails", "good", "built repaired"],
  ["rally-the-troops", "good", "recruited"],
  ["open-book", "good", "researched"],
  ["anvil", "good", "crafted"],
  ["village", "good", "city_founded"],
  ["two-coins", "good", "gift rewarded paid deposited"],
  ["upgrade", "good", "promoted"],
  ["crown", "good", "sovereign_returned"],
  ["laurels-trophy", "good", "lair_beaten ended"],
  ["crossed-swords", "", "battle challenged match_due match_begun match_done war_started"],
  ["boot-prints", "", "arrived halted came_home"],
  ["cave-entrance", "", "lair_woke"],
  ["knight-banner", "", "founded joined left settled owner_set freed signed_up locked war_ended"],
  ["wheat", "bad", "famine"],
  ["flame", "bad", "sacked"],
  ["two-coins", "bad", "unpaid"],
  ["death-skull", "bad", "plague ruined abandoned deserted captured sovereign_fell"],
];

function linkOf(news: News): string | undefined {
  const { report, unit, city, at, territory, event }: Record<string, unknown> = news;
  if (typeof report === "number") return linkTo("reports", report);
  if (typeof territory === "string") return linkTo("territory", territory);
  if (event === "researched") return linkTo("research");
  if (event === "crafted") return linkTo("army");
  if (typeof unit === "number" && (event === "promoted" || event === "recruited")) return linkTo("unit", unit);
  if (typeof city === "number") return linkTo("city", city);
  return Array.isArray(at) ? linkTo("map", ...at) : undefined;
}

/** What the realm tells of one's own things names no other player, and no guild. */
export function isOwn(news: News, home: Views["home"]): boolean {
  const { player, opponent, guild, home: host, away, night }: Record<string, unknown> = news;
  const parties = [player, opponent, guild, host, away].filter((party) => party !== undefined);
  if (parties.includes(home.player)) return true;
  if (!parties.length) return night !== undefined || !("territory" in news);
  return news.event === "settled" && Boolean(guild) && guild === home.guild;
}

export function lookOf(news: News) {
  const [icon, tone] = KINDS.find(([, , events]) => events.split(" ").includes(news.event)) ?? ["scroll-unfurled", ""];
  return { icon: icon satisfies IconName, tone, text: named(news.text ?? ""), link: linkOf(news) };
}
