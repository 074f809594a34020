// The curves of a variation, named and coloured.

import type { Measure, Variation } from "#page";
import { toneAt } from "../charts/tones";
import type { Cell } from "../ui/csv";
import { words } from "../words";

export interface Line {
  name: string;
  tone: string;
  isChance: boolean;
  /** One for each point. The line is broken where there is none. */
  figures: (number | undefined)[];
  /** The points at which it has no figure because no mean can be given. */
  unsettled: number[];
}

/** The name and colour of each roll, where there may be several. */
export interface Owner {
  name: string;
  tone?: string;
}

function measureName(measure: Measure): string {
  const say = words.variation.measures;
  if (measure.kind === "text") return say.text(measure.text);
  if (measure.kind === "part") return words.dice.tuple.mean(words.dice.tuple.part(measure.name, measure.index));
  return say[measure.kind];
}

/** A lone roll's curves go by what they measure, and those of several rolls by their `owners`. */
export function linesOf({ curves }: Variation, owners?: Owner[]): Line[] {
  const isOneEach = new Set(curves.map(({ entry }) => entry)).size === curves.length;
  return curves.map(({ entry, measure, figures, unsettled }, index) => {
    const owner = owners?.[entry];
    const isPlain = measure.kind === "mean" || measure.kind === "pass";
    const ownName = owner && (isPlain ? owner.name : words.variation.ofEntry(owner.name, measureName(measure)));
    const ownTone = owner ? (owner.tone ?? toneAt(entry)) : "exact";
    return {
      name: ownName ?? measureName(measure),
      tone: isOneEach ? ownTone : toneAt(index),
      isChance: measure.kind === "pass" || measure.kind === "text",
      figures,
      unsettled,
    };
  });
}

/** A figure for a spreadsheet, or why there is none. */
export const cellOf = ({ figures, unsettled }: Line, point: number): Cell =>
  unsettled.includes(point) ? words.variation.absence.tail : figures[point];
