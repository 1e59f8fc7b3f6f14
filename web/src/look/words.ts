/** Numbers and names as people read them. */

const formats = new Map<number, Intl.NumberFormat>();

/** With at most so many decimals. */
export function amount(number: number, decimals = 2): string {
  const format = formats.get(decimals) ?? new Intl.NumberFormat("en", { maximumFractionDigits: decimals });
  formats.set(decimals, format);
  return format.format(number).replace(/^-0$/, "0").replace("-", "−");
}

const COMPACT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

/** For where room is short: 1,250,000 is 1.25M. */
export const brief = (number: number) => (Math.abs(number) < 1e5 ? amount(number, 4) : COMPACT.format(number));

export const signed = (number: number, decimals = 2) =>
  `${number < 0 ? "−" : "+"}${Math.abs(number).toFixed(decimals)}`.replace(/^.(0\.?0*)$/, "$1");

export const counted = (number: number, noun: string, plural = `${noun}s`) =>
  `${amount(number)} ${number === 1 ? noun : plural}`;

/** It takes more decimals near either end, so that only 0 reads 0% and only 1 reads 100%. */
export function percent(share: number): string {
  if (share <= 0 || share >= 1) return share <= 0 ? "0%" : "100%";
  const fromAnEnd = 100 * Math.min(share, 1 - share);
  const decimals = Math.max(1, Math.ceil(-Math.log10(fromAnEnd) - 1e-9));
  if (decimals > 6) return share < 0.5 ? "<0.000001%" : ">99.999999%";
  return `${(100 * share).toFixed(decimals)}%`;
}

/** The first few, and how many more there are. */
export function listed(items: string[], most = 4): string {
  const shown = items.length > most ? [...items.slice(0, most - 1), `${amount(items.length - most + 1)} more`] : items;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}`;
}

const CONTROLS = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** A user's text, made so that it cannot turn the words around it. */
export function named(text: string): string {
  const plain = text.replace(CONTROLS, "\ufffd");
  return RIGHT_TO_LEFT.test(plain) ? `\u2068${plain}\u2069` : plain;
}

export const spaceName = ([column, row]: [number, number]) => `[${column}, ${row}]`;

export const capital = (text: string) => text.replace(/^[a-z]/, (letter) => letter.toUpperCase());

/** One of the engine's own words: left_flank is "left flank". */
export const spaced = (word: string) => word.replaceAll("_", " ");
