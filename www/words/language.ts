// Which language the page speaks: the reader's own choice, or else the browser's.

import { batch, signal } from "@preact/signals";
import { remember, remembered } from "../storage/preferences";
import { type Catalogue, catalogue } from ".";
import { browserLocales, locale } from "./format";

/** Each goes by its own name, so that it can be found from any other. */
export const LANGUAGES = {
  en: { name: "English", load: async (): Promise<Catalogue> => (await import("./en")).english },
  it: { name: "Italiano", load: async (): Promise<Catalogue> => (await import("./it")).italian },
};
export type Language = keyof typeof LANGUAGES;

const STORAGE_KEY = "longrun-language";

export const language = signal<Language>("en");

const isLanguage = (code: string | null): code is Language => code !== null && Object.hasOwn(LANGUAGES, code);
const languageOf = (tag: string) => tag.split("-")[0];

/** Numbers and dates follow the language. Whoever reads English for want of their own keeps their own way with them. */
function localeFor(spoken: Language): string {
  if (spoken === "en" && !isLanguage(languageOf(browserLocales[0]))) return browserLocales[0];
  return browserLocales.find((tag) => languageOf(tag) === spoken) ?? spoken;
}

async function speak(spoken: Language): Promise<void> {
  const loaded = spoken === language.peek() ? catalogue.peek() : await LANGUAGES[spoken].load();
  batch(() => {
    language.value = spoken;
    locale.value = localeFor(spoken);
    catalogue.value = loaded;
  });
  document.documentElement.lang = spoken;
  document.title = loaded.common.title;
}

export function speakPreferred(): Promise<void> {
  return speak([remembered(STORAGE_KEY), ...browserLocales.map(languageOf)].find(isLanguage) ?? "en");
}

export function chooseLanguage(chosen: Language): Promise<void> {
  remember(STORAGE_KEY, chosen);
  return speak(chosen);
}
