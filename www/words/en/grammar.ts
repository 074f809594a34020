import { grammarOf } from "../grammar";

export const { counted, plural, list } = grammarOf("en-GB");

export const rolls = counted("roll", "rolls");
export const throws = counted("throw", "throws");
export const turns = counted("turn", "turns");
export const squares = counted("square", "squares");
