// What a player owns in a game in progress, and the job that ranks their next steps.

import { computed } from "@preact/signals";
import type { BoardFile } from "longrun";
import { change } from "../../links/settings";
import type { Typed } from "../../ui/fields";
import { notify } from "../../ui/notices";
import { words } from "../../words";
import { Job } from "../../worker/job";
import { board } from "../store/game";
import { isProperty, model } from "../store/model";
import { membersOf } from "../store/naming";

export interface Holding {
  square: number;
  buildings: number;
}

function groupOf(file: BoardFile, square: number): number[] {
  const { group } = file.squares[square];
  return group === undefined ? [square] : membersOf(file, group).filter((member) => isProperty(file.squares[member]));
}

/** None, until the whole of its group is owned. */
export function mostBuildings(file: BoardFile, owned: Holding[], square: number): number {
  const { houseCost, rent = [0] } = file.squares[square];
  const isWhole = groupOf(file, square).every((member) => owned.some((holding) => holding.square === member));
  return houseCost !== undefined && isWhole ? rent.length - 1 : 0;
}

/** What the link holds, as far as it can be owned on this board. */
export const holdings = computed((): Holding[] => {
  const file = model.value?.file;
  if (!file) return [];
  const listed = new Map(board.value.holdings?.map(({ square, buildings }) => [square, buildings]));
  const squares = [...file.squares.keys()].filter((square) => listed.has(square) && isProperty(file.squares[square]));
  const owned = squares.map((square) => ({ square, buildings: listed.get(square) ?? 0 }));
  return owned.map(({ square, buildings }) => ({
    square,
    buildings: Math.min(buildings, mostBuildings(file, owned, square)),
  }));
});

export const stepsJob = new Job("nextSteps", () => {
  const { cash } = board.value;
  if (!model.value?.isCurrent || typeof cash === "string") return undefined;
  return { game: { ...model.value.game, per: undefined }, holdings: { owned: holdings.value, cash } };
});

/** An empty field sets no limit. */
export const setCash = (cash: Typed): void => change("board", { cash: String(cash).trim() === "" ? undefined : cash });

const buildingsIn = (owned: Holding[]) => owned.reduce((sum, { buildings }) => sum + buildings, 0);

/** A group that is no longer whole loses its buildings, which can be undone. */
export function toggleOwned(square: number): void {
  const before = holdings.value;
  const others = before.filter((holding) => holding.square !== square);
  const isNew = others.length === before.length;
  change("board", { holdings: isNew ? [...others, { square, buildings: 0 }] : others, square });
  if (buildingsIn(holdings.value) === buildingsIn(before)) return;
  const undo = () => change("board", { holdings: before });
  notify(words.inPlay.nextStep.unbuilt, { undo, about: () => board.value.holdings });
}

/** Houses are built evenly, so the rest of the group follows to within one. */
export function setBuildings(file: BoardFile, square: number, wanted: number): void {
  const group = groupOf(file, square);
  const evened = (holding: Holding): Holding => {
    if (holding.square === square) return { square, buildings: wanted };
    if (!group.includes(holding.square)) return holding;
    return { ...holding, buildings: Math.max(wanted - 1, Math.min(wanted + 1, holding.buildings)) };
  };
  change("board", { holdings: holdings.value.map(evened) });
}
