const COMMENT = /\\[^\\]*\\/g;
/** `output 3d6`, `function:`, `loop N over` or `set "…" to`. `output` may also be a name in a dice text. */
const STATEMENT =
  /(^|[\s{}])(output(\s+[\w#!-]|\s*[[({]|\d*d\d)|function\s*:|loop\s+[A-Z_]+\s+over\b|set\s*"[^"]*"\s*to\b)/;

/** Whether a text that was refused as dice is an AnyDice program instead. It may have lost its line breaks. */
export const isAnyDiceProgram = (text: string): boolean => STATEMENT.test(text.replace(COMMENT, " "));
