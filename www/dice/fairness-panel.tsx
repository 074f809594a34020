import type { Counts } from "longrun";
import { useMemo, useState } from "preact/hooks";
import { facesByDie } from "../history/observed";
import { shelves } from "../history/shelf";
import { Select } from "../ui/fields";
import { Fit } from "./fit";

export function FairnessPanel({ text, counts }: { text: string; counts: Counts }) {
  const entries = shelves.rolls.records.value;
  const kinds = useMemo(() => facesByDie(entries), [entries]);
  const [die, setDie] = useState("");
  const faces = useMemo(() => kinds.has(die) && [...(kinds.get(die) ?? [])], [kinds, die]);
  const dice = [...kinds.keys()].sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  return (
    <>
      <Select
        label="Test"
        value={faces ? die : ""}
        choices={[
          ["", `Results of ${text}`],
          ...dice.map((die) => [die, `Every ${die} thrown, face by face`] as const),
        ]}
        onChange={setDie}
      />
      <Fit text={faces ? die : text} counts={faces || counts} />
    </>
  );
}
