// The one display of entries and of a program's outputs.

import type { ComponentChildren } from "preact";
import { Disclosure } from "../../ui/parts";
import { Stale } from "../../ui/stale";
import { words } from "../../words";
import { OverlayChart, YesOrNoChart } from "./charts";
import { Matrix } from "./matrix";
import { Outcomes } from "./outcomes";
import { Statistics } from "./statistics";
import type { Compared } from "./store";

interface Props {
  compared: Compared;
  names: string[];
  /** What must be said of these figures. */
  children?: ComponentChildren;
}

function Figures({ compared, names }: Props) {
  const answer = compared.job.answer.value;
  if (!answer?.output.rows.some(({ summary }) => summary)) return null;
  const { rows, overlay } = answer.output;
  if (rows.some(({ yes }) => yes !== undefined)) return <YesOrNoChart rows={rows} names={names} />;
  return (
    <>
      <OverlayChart overlay={overlay} rows={rows} names={names} />
      <Statistics rows={rows} names={names} />
      <Matrix overlay={overlay} names={names} />
      <Disclosure title={words.compare.outcomes}>
        <Outcomes
          source={answer.question.source}
          compared={compared}
          names={names.filter((_, place) => rows[place]?.summary)}
        />
      </Disclosure>
    </>
  );
}

export function Display({ compared, names, children }: Props) {
  if (!compared.job.answer.value) return null;
  return (
    <Stale when={!compared.isCurrent.value} class="display stack">
      {children}
      <Figures compared={compared} names={names} />
    </Stale>
  );
}
