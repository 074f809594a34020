// Numbers as the reader's locale writes them.

import type { Value } from "longrun";

const formats = new Map<string, Intl.NumberFormat>();

function format(value: number | undefined, options: Intl.NumberFormatOptions): string {
  if (value === undefined || !Number.isFinite(value)) return "–";
  const key = JSON.stringify(options);
  const formatter = formats.get(key) ?? new Intl.NumberFormat(navigator.language, options);
  formats.set(key, formatter);
  return formatter.format(value).replace(/^-/, "−");
}

const places = (digits: number) => ({ minimumFractionDigits: digits, maximumFractionDigits: digits });

export const whole = (value?: number): string => format(value, places(0));
export const decimal = (value?: number, digits = 2): string => format(value, places(digits));
export const compact = (value: number): string => format(value, { notation: "compact", maximumSignificantDigits: 3 });
export const percent = (share?: number, digits = 2): string => format(share, { style: "percent", ...places(digits) });

/** A difference between shares, in percentage points. */
export const points = (difference?: number, digits = 2): string =>
  format(difference && difference * 100, { signDisplay: "exceptZero", ...places(digits) });

/** A probability to three figures, however small, and never rounded up to a certainty. */
export function chance(share?: number): string {
  if (share === undefined || share === 0) return percent(share, 0);
  if (share > 0.9995) return share > 1 - 1e-11 ? percent(1, 0) : percent(share, Math.ceil(-Math.log10(1 - share)) - 1);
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

export function outcome(value: Value): string {
  if (typeof value === "string") return value;
  return format(value, Number.isInteger(value) ? places(0) : { maximumSignificantDigits: 6 });
}

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${whole(count)} ${count === 1 ? one : many}`;
