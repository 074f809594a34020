// How random bytes become faces, with no bias.

import { useState } from "preact/hooks";
import { moduloBias } from "#page";
import { NumberField, type Typed } from "../ui/fields";
import { Table } from "../ui/table";
import { words } from "../words";

const FACES = { min: 2, max: 1000 };
const BYTE_VALUES = 256;

function facesOfFirstDie(text: string): number {
  const faces = Number(/d(\d+)/i.exec(text)?.[1] ?? 6);
  return Math.max(FACES.min, Math.min(FACES.max, faces));
}

function Bias({ faces }: { faces: number }) {
  const say = words.fairness.why;
  const { words: values, each, spare } = moduloBias(faces);
  const source = values === BYTE_VALUES ? say.oneByte : say.twoBytes;
  const row = (from: number, to: number, ways: number) => [
    words.common.range({ from, to }),
    say.share(ways, values),
    say.share(each, values - spare),
  ];
  return (
    <>
      <p>
        {source(values)} {spare === 0 ? say.even(faces) : say.uneven(faces, spare, each)}
      </p>
      <Table
        label={say.table}
        columns={say.columns}
        rows={[...(spare > 0 ? [row(1, spare, each + 1)] : []), row(spare + 1, faces, each)]}
      />
    </>
  );
}

export function WhyFair({ text = "" }: { text?: string }) {
  const [typed, setFaces] = useState<Typed>();
  const faces = typed ?? facesOfFirstDie(text);
  return (
    <>
      <p>{words.fairness.why.source}</p>
      <div class="fields">
        <NumberField label={words.fairness.why.faces} value={faces} {...FACES} onChange={setFaces} />
      </div>
      {typeof faces === "number" && <Bias faces={faces} />}
    </>
  );
}
