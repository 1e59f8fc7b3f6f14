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
  account: {
    load: async () => (await import("../entry/Account")).Account,
    nav: { title: "Account", icon: "key" },
  },
};
