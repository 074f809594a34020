import { useMemo, useState } from "preact/hooks";
import { facesByDie } from "../history/observed";
import { collections } from "../storage/collection";
import { Select } from "../ui/fields";
import { Stale } from "../ui/stale";
import { words } from "../words";
import { Fit, FitReport } from "./fit";
import { partText } from "./store/line";
import { observed } from "./store/odds";

function FitOfLine() {
  const answer = observed.answer.value;
  if (!answer) return <p class="muted">{words.dice.noOdds}</p>;
  return (
    <Stale when={!answer.isCurrent}>
      <FitReport text={answer.question.subject.text} view={answer.output} />
    </Stale>
  );
}

export function FairnessPanel() {
  const say = words.dice.fairness;
  const entries = collections.rolls.records.value;
  const kinds = useMemo(() => facesByDie(entries), [entries]);
  const [die, setDie] = useState("");
  const faces = kinds.get(die);
  const dice = [...kinds.keys()].sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  return (
    <>
      <Select
        label={say.test}
        value={faces ? die : ""}
        choices={[["", say.results(partText.value)], ...dice.map((die) => [die, say.faces(die)] as const)]}
        onChange={setDie}
      />
      {faces ? <Fit text={die} counts={[...faces]} /> : <FitOfLine />}
    </>
  );
}
