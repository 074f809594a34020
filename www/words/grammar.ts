type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** Plurals and lists, by the rules of one catalogue's language. */
export function grammarOf(language: string) {
  const plurals = new Intl.PluralRules(language);
  return {
    plural: (count: number, forms: Forms): string => forms[plurals.select(count)] ?? forms.other,
    list: (items: string[], type: Intl.ListFormatType = "conjunction"): string =>
      new Intl.ListFormat(language, { type }).format(items),
  };
}
