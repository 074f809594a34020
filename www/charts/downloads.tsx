import { useState } from "preact/hooks";
import { type Cell, toCsv } from "../ui/csv";
import { download } from "../ui/download";
import { TextField } from "../ui/fields";
import { notify } from "../ui/notices";
import { words } from "../words";
import { type Picture, savePicture } from "./image";

function sayFailed(error: unknown): void {
  console.error(error);
  notify(words.common.imageFailed);
}

/** A chart's files, under a title that can be changed. */
export function Downloads({ picture, csv }: { picture: Picture; csv?(): Cell[][] }) {
  const [typed, setTyped] = useState<string>();
  const title = typed ?? picture.title;
  const name = title.trim() || picture.title;
  const save = (format: "png" | "svg") => savePicture({ ...picture, title }, format, name).catch(sayFailed);
  return (
    <div class="picture-form row bottom">
      <TextField label={words.charts.title} value={title} onChange={setTyped} />
      {(["png", "svg"] as const).map((format) => (
        <button key={format} type="button" onClick={() => save(format)}>
          {format.toUpperCase()}
        </button>
      ))}
      {csv && (
        <button type="button" onClick={() => download(`${name}.csv`, toCsv(csv()))}>
          CSV
        </button>
      )}
    </div>
  );
}
