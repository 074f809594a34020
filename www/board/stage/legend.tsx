// What stands under the board: the chosen square, the heat's scale, and the way to an image.

import type { BoardFile } from "longrun";
import { useContext } from "preact/hooks";
import { ImageCaption } from "../../charts/figure";
import { IconButton } from "../../ui/icon";
import { notify } from "../../ui/notices";
import { words } from "../../words";
import { boardName, squareName } from "../store/naming";
import { endsOf, type Heat, stopsOf } from "./heat";

const STOPS = 11;

function ImageButton({ file, heat }: { file: BoardFile; heat: Heat }) {
  const caption = [useContext(ImageCaption), heat.note].filter(Boolean).join(" ");
  const save = async () => {
    try {
      const { saveHeatImage } = await import("./image");
      await saveHeatImage(file, heat, caption);
    } catch (error) {
      console.error(error);
      notify(words.board.imageFailed);
    }
  };
  return <IconButton icon="image" label={words.board.downloadImage(boardName(file))} onClick={save} />;
}

function Scale({ heat }: { heat: Heat }) {
  const [low, high] = endsOf(heat);
  return (
    <span class="scale">
      {low}
      <i style={{ background: `linear-gradient(to right, ${stopsOf(heat, STOPS)})` }} />
      {high}
    </span>
  );
}

interface Props {
  file: BoardFile;
  heat?: Heat;
  /** The chosen square, where it is too small to give its own name and figure. */
  named?: number;
}

export function Legend({ file, heat, named }: Props) {
  const value = named === undefined ? undefined : heat?.values[named];
  return (
    <div class="under-board">
      <div class={heat && "heat-legend"}>
        {heat && <span class="heat-title">{heat.title}</span>}
        {named !== undefined && (
          <p class="chosen-square">
            <span>{squareName(file, named)}</span> <b>{value !== undefined && heat?.format(value)}</b>
          </p>
        )}
        {heat && <Scale heat={heat} />}
      </div>
      {heat && <ImageButton file={file} heat={heat} />}
    </div>
  );
}
