import { useMemo } from "preact/hooks";
import { looseDice } from "../storage/packed";
import type { Entry } from "../storage/records";
import { Verdict } from "../totals/verdict";
import { outcome } from "../ui/format";
import { partsOf } from "../ui/lines";

/** What a stored roll came to. A test gives its total and its verdict, not a bare 1 or 0. */
export function Result({ entry: { text, value, dice } }: { entry: Exclude<Entry, { counts: unknown[] }> }) {
  const part = useMemo(() => partsOf(text).at(0), [text]);
  return <>{part?.isTest ? <Verdict value={value} dice={looseDice(dice)} part={part} /> : outcome(value)}</>;
}
