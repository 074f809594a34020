import { type Cell, toCsv } from "../../ui/csv";
import { download } from "../../ui/download";
import { words } from "../../words";
import { tones } from "./store";

export function Dot({ place }: { place: number }) {
  return <i class={`dot ${tones.value.get(place) ?? ""}`} />;
}

export function CsvButton({ title, onClick }: { title: string; onClick(): void }) {
  return (
    <button type="button" class="quiet" aria-label={words.compare.csvOf(title)} onClick={onClick}>
      CSV
    </button>
  );
}

/** The heading of a table, with its download. */
export function TableHeading({ title, csv }: { title: string; csv(): Cell[][] }) {
  return (
    <div class="row spread">
      <h3>{title}</h3>
      <CsvButton title={title} onClick={() => download(`${title}.csv`, toCsv(csv()))} />
    </div>
  );
}
