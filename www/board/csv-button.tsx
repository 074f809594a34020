import type { Cell } from "../files/csv";
import { download } from "../ui/download";
import { notify } from "../ui/notices";
import { words } from "../words";
import { gameWords } from "./naming";
import { countedGame } from "./store/model";

interface Props {
  name: string;
  columns: string[];
  rows(): Cell[][];
  /** More to say of the figures than which game they are of. */
  note?: string;
}

/** Every row ends with the game that it is of, so that rows can be sorted, or pasted under another file's. */
export function CsvButton({ name, columns, rows, note }: Props) {
  const save = async () => {
    const conditions = [countedGame.value && gameWords(countedGame.value), note].filter(Boolean).join(" ");
    const table = [[...columns, words.board.conditions], ...rows().map((row) => [...row, conditions])];
    // Fetched on demand, to keep its library out of the first view.
    const csv = await import("../files/csv").catch(() => undefined);
    if (csv) download(`${name}.csv`, csv.toCsv(table));
    else notify(words.common.notFetched);
  };
  return (
    <button type="button" aria-label={words.board.downloadCsvOf(name)} onClick={save}>
      {words.board.downloadCsv}
    </button>
  );
}
