import { runAnyDice } from "../anydice.js";
import { type Command, fileText, wholeOption } from "./command.js";
import { oddsTable } from "./table.js";

export const anydice: Command = {
  options: ["effort"],
  read: fileText,
  hasSpans: true,
  run(program, options) {
    const result = runAnyDice(program, { effort: wholeOption(options, "effort") });
    const tables = () => result.outputs.map((output) => `${output.name}\n${oddsTable(output)}`);
    const text = () => tables().join("\n\n") || "No outputs";
    return { result, text, notes: result.notes };
  },
};
