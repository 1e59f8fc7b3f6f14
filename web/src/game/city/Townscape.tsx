/** A city as a picture that grows with it: houses by its people, a plot for each district, and its walls. */
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { noise } from "../../canvas/brush";
import type { Ground } from "../../land/grounds";
import type { IconName } from "../../look/icon-names";
import { byWords } from "../../look/icons";
import { ranked } from "../../look/lists";
import type { Views } from "../api/realm";
import { Vista } from "../controls/Vista";
import "./townscape.css";

const DISTRICT_ICONS = {
  wheat: "farm field",
  house: "urban hous",
  anvil: "workshop forge mill",
  "greek-temple": "temple shrine",
  "stone-wall": "wall fort",
} as const;

export const districtIcon = (district: string): IconName => byWords(DISTRICT_ICONS, district) ?? "village";

/** The plots of a strip three tiles high, from the middle outwards. */
const PLOTS = ranked(
  Array.from({ length: 63 }, (_, at) => [Math.floor(at / 3) - 10, (at % 3) - 1] as const),
  ([x, y]) => -Math.hypot(x, 1.2 * y) - noise(x, y) / 2,
);

function groundsOf(city: Views["city"] | undefined): Ground[] {
  if (!city) return [];
  const repeated = (ground: Ground, count: number) => Array.from({ length: Math.min(count, 20) }, () => ground);
  const plots = (wanted: IconName[], ground: (icon: IconName) => Ground) =>
    wanted.flatMap((icon) =>
      city.districts
        .filter(({ district }) => districtIcon(district) === icon)
        .flatMap(({ count, wrecked }) => [...repeated(ground(icon), count), ...repeated({ soil: "rubble" }, wrecked)]),
    );
  return [
    ...plots(["house"], () => ({ soil: "city" })),
    ...plots(["greek-temple", "anvil", "village"], (icon) => ({ soil: "yard", icon })),
    ...repeated({ soil: "town" }, Math.ceil(Math.sqrt((city.population ?? 0) / 80))),
    ...plots(["stone-wall"], () => ({ soil: "wall" })),
    ...plots(["wheat"], () => ({ soil: "crops" })).flatMap((field) => [field, field]),
  ];
}

export function Townscape({ city, children }: { city?: Views["city"]; children: ComponentChildren }) {
  const grounds = groundsOf(city);
  const groundAt = useMemo(() => {
    const built = new Map(grounds.map((ground, at) => [String(PLOTS[at]), ground]));
    return (x: number, y: number): Ground => {
      const wild = noise(x + (city?.city ?? 0), y) + Math.abs(x) / 14;
      return built.get(String([x - 2, y])) ?? { soil: wild > 1.25 ? "hill" : wild > 0.85 ? "forest" : "grass" };
    };
  }, [JSON.stringify(grounds)]);
  return (
    <div class="townscape">
      <Vista groundAt={groundAt} tile={44} />
      {children}
    </div>
  );
}
