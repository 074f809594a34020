// Numbers as the reader's locale writes them.

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Value } from "longrun";

function isValid(tag: string): boolean {
  try {
    return Boolean(new Intl.Locale(tag));
  } catch {
    return false;
  }
}

/** The browser's languages, the preferred one first. Some browsers pass on a system's `C`, which is no language tag. */
export const browserLocales = [globalThis.navigator?.language, ...(globalThis.navigator?.languages ?? []), "en"].filter(
  isValid,
);

/** Set with the page's language, so that whatever shows a number follows a change of it. */
export const locale = signal(browserLocales[0]);

const formats = new Map<string, Intl.NumberFormat>();

function formatterFor(options: Intl.NumberFormatOptions): Intl.NumberFormat {
  const key = locale.value + JSON.stringify(options);
  const formatter = formats.get(key) ?? new Intl.NumberFormat(locale.value, options);
  formats.set(key, formatter);
  return formatter;
}

function format(value: number | undefined, options: Intl.NumberFormatOptions): string {
  if (value === undefined || !Number.isFinite(value)) return "–";
  return formatterFor(options).format(value).replace(/^-/, "−");
}

/** The marks that the reader puts before decimals, and between groups of digits. */
export function separators(): { decimal: string; group: string } {
  const parts = formatterFor({ numberingSystem: "latn" }).formatToParts(1_000_000.5);
  const mark = (wanted: string) => parts.find(({ type }) => type === wanted)?.value ?? "";
  return { decimal: mark("decimal"), group: mark("group") };
}

/** Folds the signs, spaces and apostrophes of formatted numbers into what a keyboard types. */
const asTyped = (text: string) => text.normalize("NFKC").replace(/[−–]/g, "-").replaceAll("’", "'").trim();

/** A number in the reader's format. Groups must be where the locale puts them, so that `1,5` is never 15. */
export function readNumber(text: string): number | undefined {
  const [, sign, digits] = /^([-+]?)(.*)$/s.exec(asTyped(text)) ?? [];
  const [integer, fraction = "0", ...extra] = digits.split(separators().decimal);
  const plain = integer.replace(/\D/g, "");
  if (!plain || !/^\d+$/.test(fraction) || extra.length > 0) return undefined;
  const grouped = formatterFor({ numberingSystem: "latn", useGrouping: "always" }).format(BigInt(plain));
  return integer === plain || integer === asTyped(grouped) ? Number(`${sign}${plain}.${fraction}`) : undefined;
}

export const dateFormat = (options: Intl.DateTimeFormatOptions): ReadonlySignal<Intl.DateTimeFormat> =>
  computed(() => new Intl.DateTimeFormat(locale.value, options));

const places = (digits: number) => ({ minimumFractionDigits: digits, maximumFractionDigits: digits });

export const whole = (value?: number): string => format(value, places(0));
export const decimal = (value?: number, digits = 2): string => format(value, places(digits));
export const compact = (value: number): string => format(value, { notation: "compact", maximumSignificantDigits: 3 });

/** Nothing possible is rounded to 0%, and nothing uncertain to 100%. */
export function percent(share?: number, digits = 2): string {
  const written = (value?: number) => format(value, { style: "percent", ...places(digits) });
  const step = 10 ** -(digits + 2);
  if (share === undefined || share <= 0 || share >= 1) return written(share);
  if (written(share) === written(0)) return `<${written(step)}`;
  return written(share) === written(1) ? `>${written(1 - step)}` : written(share);
}

/** A difference between shares, in percentage points. */
export const points = (difference?: number, digits = 2): string =>
  format(difference && difference * 100, { signDisplay: "exceptZero", ...places(digits) });

const MOST_NINES = 7;
/** Floats lose their digits below this. */
const LEAST_KNOWN = 1e-300;

/** A probability to three figures, however small, and never rounded up to a certainty. */
export function chance(share?: number): string {
  if (share === undefined || share === 0) return percent(share, 0);
  if (share >= 1) return percent(1, 0);
  if (share > 0.9995) return percent(share, Math.min(Math.ceil(-Math.log10(1 - share)) - 1, MOST_NINES));
  if (share < LEAST_KNOWN) return `<${chance(LEAST_KNOWN)}`;
  const notation = share < 1e-7 ? "scientific" : "standard";
  return format(share, { style: "percent", notation, minimumSignificantDigits: 3, maximumSignificantDigits: 3 });
}

/** A share on an axis, with no digits to spare. */
export const tick = (share: number): string => format(share, { style: "percent", maximumSignificantDigits: 6 });

export function figure(value: number): string {
  return format(
    value,
    value >= 1e12
      ? { notation: "scientific", maximumSignificantDigits: 3 }
      : { maximumFractionDigits: value < 100 ? 2 : 0 },
  );
}

/** Rolls a second: to a tenth while they can be followed. */
export const speed = (rate: number): string =>
  rate < 10 ? figure(Math.round(10 * rate) / 10) : compact(Math.round(rate));

export function outcome(value: Value): string {
  if (typeof value === "string") return value;
  return format(value, Number.isInteger(value) ? places(0) : { maximumSignificantDigits: 6 });
}
