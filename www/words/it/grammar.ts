import { grammarOf } from "../grammar";

export const { counted, plural, list } = grammarOf("it");

export const rolls = counted("lancio", "lanci");
export const turns = counted("turno", "turni");
export const squares = counted("casella", "caselle");
