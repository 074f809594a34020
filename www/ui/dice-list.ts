import { type DiceList, isPacked, listOf } from "../storage/packed";
import type { StoredDice, StoredDie } from "../storage/records";

export function sliceOf(dice: DiceList, first: number, most: number): StoredDie[] {
  return Array.from({ length: Math.min(most, dice.length - first) }, (_, index) => dice.at(first + index));
}

function chosen(dice: DiceList, places: number[]): DiceList {
  return {
    length: places.length,
    at: (index) => dice.at(places[index]),
    roundAt: (index) => dice.roundAt(places[index]),
  };
}

/** The dice from each start up to its end. */
export function inRanges(dice: DiceList, ranges: [start: number, end: number][]): DiceList {
  const places = ranges.flatMap(([start, end]) => Array.from({ length: end - start }, (_, index) => start + index));
  return chosen(dice, places);
}

export interface ByRound {
  outside: DiceList;
  rounds: [round: number, dice: DiceList][];
}

/** Parts the dice that loops threw from the others. */
export function byRound(stored: StoredDice): ByRound {
  const dice = listOf(stored);
  const kinds = isPacked(stored) ? stored.stories : stored;
  if (kinds.every(({ round }) => round === undefined)) return { outside: dice, rounds: [] };
  const outside: number[] = [];
  const rounds = new Map<number, number[]>();
  for (let place = 0; place < dice.length; place++) {
    const round = dice.roundAt(place);
    if (round !== undefined && !rounds.has(round)) rounds.set(round, []);
    (round === undefined ? outside : rounds.get(round))?.push(place);
  }
  return {
    outside: chosen(dice, outside),
    rounds: [...rounds].map(([round, places]) => [round, chosen(dice, places)]),
  };
}
