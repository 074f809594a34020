// The pool builder. It writes the line and reads it back, so the two cannot disagree.

import { batch, computed, effect, signal } from "@preact/signals";
import type { Typed } from "../../ui/fields";
import { notify } from "../../ui/notices";
import { words } from "../../words";
import { language } from "../../words/language";
import { isBlank, isExample, isRead, line, reading, setLine } from "./line";
import { coinsIn, countOf, dicePoolOf, EMPTY_POOL, type Group, type Pool, textOf } from "./pool-text";
import { lineName } from "./rolling";

const FIRST_GROUP: Group = { count: 1, faces: 6 };

interface Built {
  pool: Pool;
  /** The place of the group that the number fields show. Usually it is the last. */
  place?: number;
}

/** What the builder last wrote. It is known without the core, so that quick taps need not wait. */
const written = signal<(Built & { text: string }) | undefined>({
  text: "2d6",
  pool: { groups: [{ count: 2, faces: 6 }], bonus: 0 },
});
const own = computed(() => (written.value?.text === line.value ? written.value : undefined));

// A mistake in a field must not come back with the next blank line.
effect(() => {
  if (!own.value) written.value = undefined;
});

function typedPool(): Pool | undefined {
  if (isBlank.value) return EMPTY_POOL;
  const { parts, repeats } = reading.value;
  const plain = parts.length === 1 && repeats === 1 ? parts[0].plain : undefined;
  return coinsIn(line.value) ?? (plain && { groups: plain.dice, bonus: plain.bonus });
}

/** The line as a pool, unless it says more than the builder can. */
export const pool = computed(() => own.value?.pool ?? typedPool());
const place = computed(() => own.value?.place ?? Math.max(0, dicePoolOf(pool.value).groups.length - 1));
export const shownGroup = computed(() => dicePoolOf(pool.value).groups.at(place.value));

/** Until the core has read a line that the builder did not write, a tap would have nothing to add to. */
export const isPoolKnown = computed(() => own.value !== undefined || isRead.value);

/** A pool keeps its comment. */
function write(built: Built, comment = pool.peek() && /#.*/s.exec(line.peek())?.[0]): void {
  const dice = textOf(built.pool, language.peek());
  const text = dice && comment && built.pool.coins === undefined ? `${dice} ${comment}` : dice;
  batch(() => {
    setLine(text);
    written.value = { ...built, text };
  });
}

/** A line that says more than a pool can gives way to a new pool, and can be had back unless it has a button. */
function build(change: () => Built): void {
  const before = line.peek();
  const isLost = pool.peek() === undefined && lineName.peek() === undefined;
  write(change());
  if (isLost) notify(words.table.pool.replaced, { undo: () => setLine(before), about: () => line.value });
}

/** A saved roll has a button of its own, so a tap after it starts another pool and does not add to it. */
function buildByTap(change: () => Built): void {
  if (lineName.peek() !== undefined) write({ pool: EMPTY_POOL });
  build(change);
}

export const addDie = (faces: number): void =>
  buildByTap(() => {
    // Whoever taps a d20 first wants a d20, and not the opening example as well.
    const startsAnew = isExample.peek() && countOf(pool.peek(), faces) === 0;
    const { groups, bonus } = startsAnew ? EMPTY_POOL : dicePoolOf(pool.peek());
    const sound = groups.filter((group) => typeof group.count === "number" && typeof group.faces === "number");
    const place = sound.findIndex((group) => group.faces === faces);
    if (place < 0) return { pool: { groups: [...sound, { count: 1, faces }], bonus } };
    return { pool: { groups: sound.with(place, { count: Number(sound[place].count) + 1, faces }), bonus }, place };
  });

const oneFewer = (count: Typed) => (typeof count === "number" ? Math.max(0, count - 1) : 0);

export const addCoin = (): void =>
  buildByTap(() => {
    const coins = pool.peek()?.coins;
    return { pool: { coins: typeof coins === "number" ? coins + 1 : 1 } };
  });

export const setCoins = (coins: Typed): void => build(() => ({ pool: { coins } }));

export const editGroup = (changes: Partial<Group>): void =>
  build(() => {
    const { groups, bonus } = dicePoolOf(pool.peek());
    const edited = { ...(shownGroup.peek() ?? FIRST_GROUP), ...changes };
    return { pool: { groups: groups.toSpliced(place.peek(), 1, edited), bonus }, place: place.peek() };
  });

export const setBonus = (bonus: number): void =>
  build(() => ({ pool: { ...dicePoolOf(pool.peek()), bonus }, place: place.peek() }));

/** Takes off a coin, or a die of the group that the fields show. */
export const takeOff = (): void =>
  build(() => {
    const coins = pool.peek()?.coins;
    if (coins !== undefined) return { pool: oneFewer(coins) > 0 ? { coins: oneFewer(coins) } : EMPTY_POOL };
    const { groups, bonus } = dicePoolOf(pool.peek());
    const { count, faces } = shownGroup.peek() ?? FIRST_GROUP;
    if (oneFewer(count) === 0) return { pool: { groups: groups.toSpliced(place.peek(), 1), bonus } };
    return {
      pool: { groups: groups.with(place.peek(), { count: oneFewer(count), faces }), bonus },
      place: place.peek(),
    };
  });

export const emptyPool = (): void => build(() => ({ pool: EMPTY_POOL }));
