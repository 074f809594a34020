import { whole } from "./format";

type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

const MOST_QUOTED = 40;

/** A user's text, short enough to quote in a sentence. */
export const abridged = (text: string): string => (text.length > MOST_QUOTED ? `${text.slice(0, MOST_QUOTED)}…` : text);

/** Plurals and lists, by the rules of one catalogue's language. */
export function grammarOf(language: string) {
  const plurals = new Intl.PluralRules(language);
  const plural = (count: number, forms: Forms): string => forms[plurals.select(count)] ?? forms.other;
  return {
    plural,
    /** Words a count of one thing: "1 roll", "2,000 rolls". */
    counted: (one: string, many: string) => (count: number) =>
      plural(count, { one: `1 ${one}`, other: `${whole(count)} ${many}` }),
    list: (items: string[], type: Intl.ListFormatType = "conjunction"): string =>
      new Intl.ListFormat(language, { type }).format(items),
  };
}
