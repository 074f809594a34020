// Compare: one question at a time.

import { computed } from "@preact/signals";
import { Segmented } from "../ui/fields";
import { words } from "../words";
import { ask, inView, restore } from "../workbench/hand";
import { QUESTIONS } from "../workbench/work";
import { Duel } from "./duel/question";
import { Entries } from "./entries/question";
import { Program } from "./program/question";
import "../styles/compare.css";

const ASKED = { entries: Entries, duel: Duel, anydice: Program };

const question = computed(() => inView.value.question);

restore();

export function CompareView() {
  const choices = QUESTIONS.map((name) => [name, words.compare.questions[name]] as const);
  const Asked = ASKED[question.value];
  return (
    <div class="compare-view">
      <Segmented label={words.compare.question} value={question.value} choices={choices} onChange={ask} />
      <Asked />
    </div>
  );
}
