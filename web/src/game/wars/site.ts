/** The territory in which a match is fought, and who holds it. */
import { useAsk } from "../api/useAsk";
import { type Guild, guildOf, type Territory, territoryOf, type Wars } from "./view";

export interface Site {
  territory: Territory;
  /** Its owner's. */
  arms?: Guild;
  tax: number;
  armsOf(guild: string): Guild | undefined;
}

export function useSite(id: string | undefined): Site | undefined {
  const asked = useAsk("GET /wars", id !== undefined && { parts: "settings,guilds,territories" });
  const wars = asked.data as Pick<Wars, "settings" | "guilds" | "territories"> | undefined;
  const territory = wars && territoryOf(wars, id);
  if (!territory) return undefined;
  const armsOf = (guild?: string | null) => guildOf(wars, guild);
  return { territory, arms: armsOf(territory.owner), tax: wars.settings.tax, armsOf };
}
