import { rollAll } from "../rolls.js";
import { type Command, typedText, wholeOption } from "./command.js";

export const roll: Command = {
  options: ["seed", "max-dice"],
  read: typedText,
  hasSpans: true,
  run(line, options) {
    const rolls = rollAll(line, { seed: options.seed, maxDice: wholeOption(options, "max-dice") });
    return {
      result: rolls,
      text: () => rolls.map(({ breakdown }) => breakdown).join("\n"),
      notes: rolls.flatMap(({ notes }) => notes),
    };
  },
};
