import { existsSync } from "node:fs";
import { type BoardFile, boardOdds } from "../board.js";
import { checkBoardText, presetNames, presetText } from "../core.js";
import { type Command, fileText } from "./command.js";
import { barTable } from "./table.js";

async function boardText(argument: string): Promise<string> {
  const preset = presetNames().find((name) => name === argument);
  if (preset) return presetText(preset);
  if (argument === "-" || existsSync(argument)) return fileText(argument);
  throw new Error(`"${argument}" is neither a file nor a preset. The presets are ${presetNames().join(", ")}.`);
}

const labelOf = (name: string | undefined, square: number) => (name ? `${name} (${square})` : `Square ${square}`);

export const board: Command = {
  options: [],
  read: boardText,
  hasSpans: false,
  run(source) {
    const warnings = checkBoardText(source);
    const file: BoardFile | string = JSON.parse(source);
    if (typeof file === "string") throw new Error("a board file holds an object, not a name.");
    const result = boardOdds({ board: file });
    const rows = result.ranking.map((square) => ({
      label: labelOf(file.squares[square].name, square),
      probability: result.probabilities[square],
      isOpen: result.probabilities[square] > 0 && result.probabilities[square] < 1,
    }));
    return { result, text: () => barTable(rows), notes: warnings.map(({ message }) => message) };
  },
};
