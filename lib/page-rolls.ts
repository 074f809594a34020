// What the page asks of a roll's dice.

import { type Die, type Replayed, replayFaces, type Value } from "./core.js";

export { unpackDice } from "./packed-roll.js";

/** The totals of a stored roll, if its dice give its value. Its text is read as it was when it was rolled. */
export function replay(text: string, dice: Pick<Die, "faces">[], value: Value): Replayed | undefined {
  const faces = dice.map((die) => die.faces);
  return replayFaces(text, faces, value);
}

/** The 20 or the 1 that a kept d20 showed, before any explosion or bound. */
export function naturalOf({ die, faces, fates, isCard }: Die): 20 | 1 | undefined {
  if (die !== "d20" || isCard || fates.includes("dropped") || fates.includes("extra")) return undefined;
  const face = fates.includes("rerolled") ? faces.at(-1) : faces[0];
  return face === 20 || face === 1 ? face : undefined;
}
