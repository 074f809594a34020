import type { BoardFile } from "longrun";
import { Select } from "../../ui/fields";
import { words } from "../../words";
import { pinAndCompare, setNames } from "../store/actions";
import { pin, unpin } from "../store/changes";
import { isHidden, model } from "../store/model";
import { edition, gameWords } from "../store/naming";
import { Piles } from "./piles";
import { Rules } from "./rules";

function Pin() {
  const said = words.board;
  const pinned = pin.value && gameWords(pin.value.game);
  const about = pinned && (pin.value?.odds ? said.pinned(pinned) : said.pinnedElsewhere(pinned));
  return (
    <div class="row">
      <button type="button" disabled={!pinned && !model.value?.isCurrent} onClick={pinned ? unpin : pinAndCompare}>
        {pinned ? said.unpin : said.pin}
      </button>
      <small class="muted grow">{about ?? said.pinHelp}</small>
    </div>
  );
}

/** Only for a board whose squares have more names than one. */
function SquareNames({ file: { squares } }: { file: BoardFile }) {
  const said = words.board;
  const isOffered = (names: typeof edition.value) =>
    names === "us" || squares.some((square) => (names === "codes" ? square.code : square.names?.[names]));
  const editions = Object.entries(said.editions) as [typeof edition.value, string][];
  const choices = editions.filter(([names]) => isOffered(names));
  if (choices.length < 2) return null;
  const chosen = isOffered(edition.value) ? edition.value : "us";
  return <Select label={said.squareNames} value={chosen} choices={choices} onChange={setNames} />;
}

export function MoreSettings({ file }: { file: BoardFile }) {
  return (
    <>
      {!isHidden.value && <Pin />}
      <Rules file={file} />
      <SquareNames file={file} />
      {Object.keys(file.decks ?? {}).length > 0 && <Piles file={file} />}
    </>
  );
}
