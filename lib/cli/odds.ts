import { inspect } from "../core.js";
import { distribution } from "../odds.js";
import { type Command, typedText, wholeOption } from "./command.js";
import { oddsTable } from "./table.js";

export const odds: Command = {
  options: ["effort"],
  read: typedText,
  hasSpans: true,
  run(text, options) {
    const result = distribution(text, { effort: wholeOption(options, "effort") });
    const [[{ notes }]] = inspect(text);
    return { result, text: () => oddsTable(result), notes };
  },
};
