/** The wars as the player sees them. */
import type { Shapes } from "../api/routes";
import { type Asked, useAsk } from "../api/useAsk";

type View = Shapes["WarView"];
type Parts = "settings" | "you" | "guilds" | "territories" | "matches";

/** With every part, as a member of the world is given it. */
export type Wars = Omit<View, Parts> & { [Part in Parts]-?: NonNullable<View[Part]> };
export type Guild = Wars["guilds"][number];
export type Territory = Wars["territories"][number];
export type Match = Wars["matches"][number];

export const useWars = () => useAsk("GET /wars", {}) as Asked<Wars>;

export const guildOf = ({ guilds }: Pick<Wars, "guilds">, id?: string | null) =>
  guilds.find((guild) => guild.id === id);

export const territoryOf = ({ territories }: Pick<Wars, "territories">, id?: string | null) =>
  territories.find((territory) => territory.id === id);

export const isOfficer = ({ you }: Wars) => you.rank === "officer" || you.rank === "leader";
