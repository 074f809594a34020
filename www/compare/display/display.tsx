// The one display of entries and of a program's outputs.

import { Disclosure } from "../../ui/parts";
import { Stale } from "../../ui/stale";
import { words } from "../../words";
import { OverlayChart, YesOrNoChart } from "./charts";
import { Matrix } from "./matrix";
import { Outcomes } from "./outcomes";
import { Statistics } from "./statistics";
import type { Compared } from "./store";

export function Display({ compared, names }: { compared: Compared; names: string[] }) {
  const answer = compared.job.answer.value;
  const isCurrent = compared.isCurrent.value;
  if (!answer?.output.rows.some(({ summary }) => summary)) return null;
  const { rows, overlay } = answer.output;
  if (rows.some(({ yes }) => yes !== undefined)) {
    return (
      <Stale when={!isCurrent}>
        <YesOrNoChart rows={rows} names={names} />
      </Stale>
    );
  }
  return (
    <Stale when={!isCurrent} class="display stack">
      <OverlayChart overlay={overlay} names={names} />
      <Statistics rows={rows} names={names} />
      <Matrix overlay={overlay} names={names} />
      <Disclosure title={words.compare.outcomes}>
        <Outcomes
          source={isCurrent ? answer.question.source : undefined}
          thread={compared.thread}
          names={names.filter((_, place) => rows[place]?.summary)}
        />
      </Disclosure>
    </Stale>
  );
}
