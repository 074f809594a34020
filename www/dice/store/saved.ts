// Saved rolls, in their sets and their order.

import { batch, computed, signal } from "@preact/signals";
import { collections } from "../../storage/collection";
import { remember, remembered } from "../../storage/preferences";
import { newId, type Stored } from "../../storage/records";
import { notify } from "../../ui/notices";
import { words } from "../../words";
import { line, setLine } from "./line";
import { lineName } from "./rolling";

const SET_KEY = "longrun-set";

export type Saved = Stored<"saved">;
/** A roll with no set has the set "". */
export type Draft = Required<Pick<Saved, "name" | "text" | "set">> & { id?: string };

const { saved } = collections;

const wantedSet = signal(remembered(SET_KEY) ?? "");

const setOf = (roll: Saved) => roll.set ?? "";
const areAlike = (a: string, b: string) => a.localeCompare(b, undefined, { sensitivity: "accent" }) === 0;

/** Rolls from before there was an order come first, as they were made. */
const inOrder = computed(() => saved.records.value.toReversed().sort((a, b) => (a.order ?? -1) - (b.order ?? -1)));
const rollsIn = (set: string) => inOrder.value.filter((roll) => setOf(roll) === set);

export const sets = computed(() => [...new Set(inOrder.value.map(setOf))].sort((a, b) => a.localeCompare(b)));
export const shownSet = computed(() =>
  sets.value.includes(wantedSet.value) ? wantedSet.value : (sets.value[0] ?? ""),
);
export const shownRolls = computed(() => rollsIn(shownSet.value));

export function showSet(set: string): void {
  wantedSet.value = set;
  remember(SET_KEY, set);
}

/** The set that a typed name means, so that "ranger" does not start a second Ranger. */
export const setNamed = (name: string): string => sets.value.find((set) => areAlike(set, name.trim())) ?? name.trim();
const nameOf = ({ name, text }: Draft) => name.trim() || text.trim();

/** Another roll of the same set that has the draft's name. */
export function namesakeOf(draft: Draft): Saved | undefined {
  return rollsIn(setNamed(draft.set)).find((roll) => roll.id !== draft.id && areAlike(roll.name, nameOf(draft)));
}

const inSet = ({ set: _, ...roll }: Saved, set: string): Saved => (set ? { ...roll, set } : roll);
const about = () => saved.records.value;

async function store(rolls: Saved[]): Promise<boolean> {
  const isStored = await saved.put(rolls);
  if (!isStored) notify(words.dice.saved.refused(rolls[0].name));
  return isStored;
}

/** Saves a new roll or an edited one. It takes the place of its namesake, which the form has asked about. */
export async function saveRoll(draft: Draft): Promise<void> {
  const set = setNamed(draft.set);
  const namesake = namesakeOf(draft);
  const edited = inOrder.peek().find(({ id }) => id === draft.id);
  const heir = namesake ?? edited;
  const last = rollsIn(set).at(-1)?.order ?? -1;
  const place = heir && setOf(heir) === set ? heir : { id: heir?.id ?? newId(), order: last + 1 };
  const roll = inSet({ ...place, name: nameOf(draft), text: draft.text.trim() }, set);
  const isStored = await batch(() => {
    showSet(set);
    return store([roll]);
  });
  if (!isStored || !namesake) return;
  if (edited) await saved.remove([edited]);
  const undo = () => store(edited ? [namesake, edited] : [namesake]);
  notify(words.dice.saved.replaced(roll.name), { undo, about });
}

export function moveRoll(roll: Saved, step: -1 | 1): void {
  const rolls = shownRolls.peek();
  const place = rolls.indexOf(roll);
  if (!rolls[place + step]) return;
  const moved = rolls.toSpliced(place, 1).toSpliced(place + step, 0, roll);
  void store(moved.map((each, order) => ({ ...each, order })));
}

export function renameSet(set: string, name: string): void {
  const renamed = rollsIn(set).map((roll) => inSet(roll, name.trim()));
  batch(() => {
    showSet(name.trim());
    void store(renamed);
  });
}

export async function forgetRoll(roll: Saved): Promise<void> {
  if (await saved.remove([roll])) notify(words.dice.saved.deleted(roll.name), { undo: () => store([roll]), about });
  else notify(words.history.notDeleted);
}

/** Takes up the rewrite of a refused line. If the line is a saved roll's, that is mended too. */
export async function rewriteLine(text: string): Promise<void> {
  const refused = shownRolls.peek().find((roll) => roll.text === line.peek() && roll.name === lineName.peek());
  setLine(text);
  if (!refused || !(await store([{ ...refused, text }]))) return;
  notify(words.dice.saved.rewritten(refused.name, text), { undo: () => store([refused]), about });
}
