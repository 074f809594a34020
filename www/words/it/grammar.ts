import { whole } from "../../ui/format";
import { grammarOf } from "../grammar";

export const { plural, list } = grammarOf("it");

export const counted = (one: string, many: string) => (count: number) =>
  plural(count, { one: `1 ${one}`, other: `${whole(count)} ${many}` });

export const rolls = counted("lancio", "lanci");
export const turns = counted("turno", "turni");
export const squares = counted("casella", "caselle");
