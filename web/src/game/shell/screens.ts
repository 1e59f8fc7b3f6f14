/** Every screen, by the first word of its address. Each is fetched when it is first opened. */
import type { ComponentType } from "preact";
import type { IconName } from "../../look/icon-names";

/** The rest of the address: for #/city/3, `["3"]`. */
export interface ScreenProps {
  words: string[];
}

export interface Screen {
  load(): Promise<ComponentType<ScreenProps>>;
  /** With "realm", someone who is not playing in a world gets the lobby in its place. */
  needs?: "realm" | "host";
  /** Its place in the navigation. On a phone, those that are not `main` are under More. */
  nav?: { title: string; icon: IconName; main?: boolean };
  /** The entry of the navigation that it belongs to, if it has none of its own. */
  under?: string;
  /** It takes the whole window, and scrolls for itself. */
  fills?: boolean;
}

export const SCREENS: Record<string, Screen> = {
  home: {
    load: async () => (await import("../home/Home")).Home,
    needs: "realm",
    nav: { title: "Home", icon: "crown", main: true },
  },
  map: {
    load: async () => (await import("../map/MapScreen")).MapScreen,
    needs: "realm",
    nav: { title: "Map", icon: "treasure-map", main: true },
    fills: true,
  },
  city: {
    load: async () => (await import("../city/City")).City,
    needs: "realm",
    nav: { title: "Cities", icon: "castle", main: true },
  },
  army: {
    load: async () => (await import("../army/Army")).Army,
    needs: "realm",
    nav: { title: "Army", icon: "rally-the-troops", main: true },
  },
  unit: { load: async () => (await import("../unit/Unit")).Unit, needs: "realm", under: "army" },
  research: {
    load: async () => (await import("../research/Research")).Research,
    needs: "realm",
    nav: { title: "Research", icon: "open-book" },
  },
  ranking: { load: async () => (await import("../home/Ranking")).Ranking, needs: "realm", under: "home" },
  tactic: { load: async () => (await import("../tactic/Tactic")).Tactic, needs: "realm", under: "army" },
  wars: {
    load: async () => (await import("../wars/Wars")).Wars,
    needs: "realm",
    nav: { title: "Wars", icon: "crossed-swords", main: true },
  },
  territory: { load: async () => (await import("../territory/Territory")).Territory, needs: "realm", under: "wars" },
  guild: {
    load: async () => (await import("../guild/Guild")).Guild,
    needs: "realm",
    nav: { title: "Guild", icon: "knight-banner" },
  },
  board: { load: async () => (await import("../board/Board")).Board, under: "wars" },
  reports: {
    load: async () => (await import("../reports/Reports")).Reports,
    nav: { title: "Reports", icon: "scroll-unfurled" },
  },
  lab: { load: async () => (await import("../lab/LabScreen")).LabScreen, nav: { title: "Lab", icon: "scales" } },
  host: { load: async () => (await import("../host/Host")).Host, needs: "host", nav: { title: "Host", icon: "cog" } },
  account: {
    load: async () => (await import("../entry/Account")).Account,
    nav: { title: "Account", icon: "key" },
  },
};
