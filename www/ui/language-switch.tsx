import { words } from "../words";
import { chooseLanguage, LANGUAGES, language } from "../words/language";
import { announce, notify } from "./notices";

/** The page stays in the language that it had. */
export const sayLanguageNotFetched = (): void => notify(words.common.languageNotFetched);

export function LanguageSwitch() {
  const other = language.value === "en" ? "it" : "en";
  const { name } = LANGUAGES[other];
  const choose = () => chooseLanguage(other).then(() => announce(name), sayLanguageNotFetched);
  return (
    <button type="button" class="quiet" lang={other} onClick={choose}>
      {name}
    </button>
  );
}
