/** The guided start. The world says which steps are done, so the guide goes on in any browser. */
import type { IconName } from "../../look/icon-names";
import { strongestFirst } from "../army/types";
import { linkTo } from "../shell/router";
import type { Realm } from "../shell/session";

export interface Step {
  /** One of the home view's `done`, or "turn". */
  deed: string;
  icon: IconName;
  title: string;
  text: string;
  verb: string;
  link?: string;
}

function stepsOf({ home }: Realm): Step[] {
  const city = (tab: string) => linkTo("city", home.cities[0]?.city ?? "", tab);
  const [army] = strongestFirst(home.stacks);
  return [
    {
      deed: "build",
      icon: "hammer-nails",
      title: "Build a district",
      text: "A city grows while it has food and room to spare. A farm is a sound start.",
      verb: "Go to your city",
      link: city("build"),
    },
    {
      deed: "recruit",
      icon: "rally-the-troops",
      title: "Recruit soldiers",
      text: "Every soldier is one worker fewer, so raise only what you need.",
      verb: "Go to the muster",
      link: city("recruit"),
    },
    {
      deed: "research",
      icon: "open-book",
      title: "Choose a study",
      text: "Research brings better farms, new troops and new spells.",
      verb: "See the tree",
      link: linkTo("research"),
    },
    {
      deed: "turn",
      icon: "hourglass",
      title: "End your turn",
      text: "Everyone’s orders are carried out together. Press End turn, at the top.",
      verb: "",
    },
    {
      deed: "lair",
      icon: "cave-entrance",
      title: "Clear a lair",
      text: "Wild creatures guard gold near your city. Pick the lair, and see the odds before you attack.",
      verb: "Open the map",
      link: army ? linkTo("map", "stack", army.stack) : linkTo("map"),
    },
    {
      deed: "guild",
      icon: "knight-banner",
      title: "Join or found a guild",
      text: "Its members are your allies, and only a guild can own a territory.",
      verb: "See the guilds",
      link: linkTo("guild"),
    },
    {
      deed: "match",
      icon: "crossed-swords",
      title: "Play an arena match",
      text: "Pick a territory and enter its arena. It pays gold, and costs no soldiers.",
      verb: "See the territories",
      link: linkTo("wars"),
    },
  ];
}

export function progressOf(realm: Realm) {
  const deeds: string[] = [...realm.home.done, ...(realm.status.turn > 1 ? ["turn"] : [])];
  const steps = stepsOf(realm).map((step) => ({ ...step, done: deeds.includes(step.deed) }));
  return { steps, next: steps.find(({ done }) => !done) };
}
