// One entry for the tests, so that all of these share one locale.

export { toCsv } from "../../www/ui/csv";
export { chance, locale, percent, readNumber } from "../../www/words/format";
export { grammarOf } from "../../www/words/grammar";
export { italian } from "../../www/words/it";
