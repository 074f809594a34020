// How much of a group is owned and built, which sets its rents.

import { Select } from "../ui/fields";
import { words } from "../words";
import { setOwned } from "./store/actions";
import { board } from "./store/game";
import type { Model } from "./store/model";

/** Levels of ownership go: alone, the whole group, then each building. A fifth that is the last is a hotel. */
export const ALONE = 0;
const [WHOLE_GROUP, HOTEL] = [1, 6];

function levelName(level: number, levels: number): string {
  const said = words.board.owned;
  if (level === ALONE) return said.alone;
  if (level === WHOLE_GROUP) return said.wholeGroup;
  return level === HOTEL && levels === HOTEL + 1 ? said.hotel : said.houses(level - WHOLE_GROUP);
}

export function holdingsOf({ exact }: Model) {
  const paybacks = exact?.paybacks ?? [];
  const levels = paybacks[0]?.perRoll.length ?? 1;
  const level = Math.min(board.value.owned, levels - 1);
  return { paybacks, levels, level, owned: levelName(level, levels) };
}

export function Owned({ model }: { model: Model }) {
  const { level, levels } = holdingsOf(model);
  const choices = Array.from({ length: levels }, (_, level) => [level, levelName(level, levels)] as const);
  return <Select label={words.board.youOwn} value={level} choices={choices} onChange={setOwned} />;
}
