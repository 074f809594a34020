// Everything that a link holds.

import { type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import * as board from "./board";
import * as compare from "./compare";
import * as dice from "./dice";

export const SCHEMAS = { board: board.board, dice: dice.dice, compare: compare.compare };
export const FROM_VERSION_2 = { board: board.fromVersion2, dice: dice.fromVersion2, compare: compare.fromVersion2 };
export const VIEWS = Object.keys(SCHEMAS) as View[];

export type View = keyof typeof SCHEMAS;
export type Settings<V extends View> = v.InferOutput<(typeof SCHEMAS)[V]>;

export const defaults = <V extends View>(view: V): Settings<V> => v.parse(SCHEMAS[view], {});

export const view = signal<View>("board");
export const settings: { [V in View]: Signal<Settings<V>> } = {
  board: signal(defaults("board")),
  dice: signal(defaults("dice")),
  compare: signal(defaults("compare")),
};

export function change<V extends View>(view: V, changes: Partial<Settings<V>>): void {
  settings[view].value = { ...settings[view].peek(), ...changes };
}
