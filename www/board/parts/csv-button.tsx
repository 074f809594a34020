import { type Cell, toCsv } from "../../ui/csv";
import { download } from "../../ui/download";
import { words } from "../../words";
import { countedGame } from "../store/model";
import { gameWords } from "../store/naming";

interface Props {
  name: string;
  columns: string[];
  rows(): Cell[][];
  /** More to say of the figures than which game they are of. */
  note?: string;
}

/** Every row ends with the game that it is of, so that rows can be sorted, or pasted under another file's. */
export function CsvButton({ name, columns, rows, note }: Props) {
  const save = () => {
    const conditions = [countedGame.value && gameWords(countedGame.value), note].filter(Boolean).join(" ");
    download(
      `${name}.csv`,
      toCsv([[...columns, words.board.conditions], ...rows().map((row) => [...row, conditions])]),
    );
  };
  return (
    <button type="button" aria-label={words.board.downloadCsvOf(name)} onClick={save}>
      {words.board.downloadCsv}
    </button>
  );
}
