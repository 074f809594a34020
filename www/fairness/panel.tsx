// Are these dice fair? The rolls made here, the throws of a real die, and how bytes become faces.

import type { Counts } from "longrun";
import { useState } from "preact/hooks";
import { facesSeen } from "../history/observed";
import { Segmented, Select } from "../ui/fields";
import { words } from "../words";
import { Fit } from "./fit";
import { keptChoice } from "./kept";
import { OwnDie } from "./own-die";
import { WhyFair } from "./why-fair";
import "../styles/sheets.css";

const TOPICS = ["rolls", "ownDie", "why"] as const;

const topic = keptChoice("longrun-topic", TOPICS);

interface Props {
  /** The roll in hand, unless it is mistyped. */
  text?: string;
  /** Its results in the history. */
  counts: Counts;
}

function Rolls({ text, counts }: Props) {
  const say = words.fairness.rolls;
  const [die, setDie] = useState("");
  const faces = facesSeen.value.get(die);
  const dice = [...facesSeen.value.keys()].sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  const tested = faces ? { text: die, counts: [...faces] } : text !== undefined && { text, counts };
  return (
    <>
      {dice.length > 0 && (
        <Select
          label={say.test}
          value={faces ? die : ""}
          choices={[["", say.results(text)], ...dice.map((die) => [die, say.faces(die)] as const)]}
          onChange={setDie}
        />
      )}
      {tested && tested.counts.length > 0 ? <Fit {...tested} /> : <p class="muted">{say.none}</p>}
    </>
  );
}

export function FairnessPanel(props: Props) {
  const say = words.fairness;
  return (
    <>
      <Segmented
        label={say.topic}
        value={topic.value}
        choices={TOPICS.map((choice) => [choice, say.topics[choice]] as const)}
        onChange={(choice) => {
          topic.value = choice;
        }}
      />
      {topic.value === "rolls" && <Rolls {...props} />}
      {topic.value === "ownDie" && <OwnDie />}
      {topic.value === "why" && <WhyFair text={props.text} />}
    </>
  );
}
