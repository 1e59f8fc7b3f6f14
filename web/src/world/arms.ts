/** A guild's banner: its outline, its colours and its symbol, for a page and for a canvas alike. */
import { type Brush, type Point, shapeAt } from "../canvas/brush";
import type { Arms } from "../engine/war";
import { type IconName, SYMBOL_ICONS } from "../look/icon-names";
import { byWords } from "../look/icons";
import { type Livery, SHAPES } from "../look/sides";

/** A word for each symbol that can be drawn. */
export const SYMBOLS = Object.values(SYMBOL_ICONS).map((words) => words.replace(/ .*/, ""));

/** Colours that look well on a banner. A guild may have any others. */
export const TINCTURES = {
  red: "#a8231f",
  orange: "#d9661f",
  gold: "#f0c24b",
  green: "#1f6b3c",
  teal: "#17787f",
  blue: "#1d4e9e",
  purple: "#672d84",
  black: "#23211f",
  white: "#f7f2e4",
};

/** In a box that is 1 high and `WIDTH` wide, about its centre. */
export const BANNER = {
  width: 0.72,
  cloth: "M-.3-.45H.3V.49L0 .33L-.3.49Z",
  shade: "M0-.45H.3V.49L0 .33Z",
  trim: "M-.245-.45V.395L0 .265L.245.395V-.45",
  bar: "M-.335-.46H.335",
  symbol: { y: -0.08, size: 0.42 },
};

export interface Blazon {
  field: string;
  charge: string;
  icon?: IconName;
  /** It stands in for a symbol that cannot be drawn. */
  initial: string;
}

function luminance(colour: string): number {
  const linear = (at: number) => (Number.parseInt(colour.slice(at, at + 2), 16) / 255) ** 2.2;
  return 0.2126 * linear(1) + 0.7152 * linear(3) + 0.0722 * linear(5) + 0.05;
}

const contrast = (a: string, b: string) => Math.max(luminance(a) / luminance(b), luminance(b) / luminance(a));

/** Black or white, whichever shows on that colour. */
export const inkOn = (colour: string) => (luminance(colour) > 0.26 ? TINCTURES.black : TINCTURES.white);

/** With no arms, it is a plain cloth. A symbol that would be lost on its field is given a colour that shows. */
export function blazonOf(arms: Arms | null | undefined): Blazon {
  if (!arms) return { field: "#ded6c2", charge: "#a39a85", initial: "" };
  const [field = TINCTURES.blue, wanted = field] = arms.colours?.filter((each) => /^#[\da-f]{6}$/i.test(each)) ?? [];
  const charge = contrast(field, wanted) < 1.8 ? inkOn(field) : wanted;
  const initial = [...arms.name.trim()][0]?.toUpperCase() ?? "";
  return { field, charge, icon: byWords(SYMBOL_ICONS, arms.symbol ?? ""), initial };
}

/** For the guild's pieces on a map: its field's colour, dark enough for pale marks, and a shape by its number. */
export function liveryOfGuild(arms: Arms | undefined, number: number): Livery {
  const [plain = "", ...others] = SHAPES;
  if (!arms) return { token: "--side-grey", shape: plain, index: 0 };
  const { field } = blazonOf(arms);
  const token = inkOn(field) === TINCTURES.white ? field : `color-mix(in oklab, ${field} 68%, black)`;
  return { token, shape: others[number % others.length] ?? plain, index: 0 };
}

/** `at` is its centre. */
export function drawBanner(brush: Brush, at: Point, height: number, arms: Arms | null | undefined) {
  const { field, charge, icon, initial } = blazonOf(arms);
  const part = (outline: string) => shapeAt(outline, at, height);
  const centre = { x: at.x, y: at.y + BANNER.symbol.y * height };
  brush.path(part(BANNER.cloth), "--fog", 0.55, 2);
  brush.path(part(BANNER.cloth), field);
  brush.path(part(BANNER.shade), "--fog", 0.12);
  brush.path(part(BANNER.trim), charge, 1, height / 45);
  brush.path(part(BANNER.bar), "--timber", 1, height / 16);
  if (icon) brush.icon(icon, centre, BANNER.symbol.size * height, charge);
  else brush.text(initial, centre, charge, { size: BANNER.symbol.size * height });
}
