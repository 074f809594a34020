import { useState } from "preact/hooks";
import { moduloBias } from "#page";
import { WholeField } from "../ui/fields";
import { counted, range, whole } from "../ui/format";
import { Table } from "../ui/table";

export function WhyFairPanel({ text }: { text: string }) {
  const [chosen, setFaces] = useState<number>();
  const faces = chosen ?? Math.max(2, Math.min(1000, Number(/d(\d+)/i.exec(text)?.[1] ?? 6)));
  const { words, each, spare } = moduloBias(faces);
  const unit = words === 256 ? "One random byte has" : "Two random bytes have";
  const row = (from: number, to: number, ways: number) => [
    range({ from, to }),
    `${whole(ways)} of ${whole(words)}`,
    `${whole(each)} of ${whole(words - spare)}`,
  ];
  return (
    <>
      <p>
        Every die here is drawn from your browser's cryptographic source of randomness. That gives bytes, and bytes must
        become faces without favouring any.
      </p>
      <div class="fields">
        <WholeField label="For a die with this many faces" value={faces} min={2} max={1000} onChange={setFaces} />
      </div>
      <p>
        {unit} {whole(words)} values.{" "}
        {spare === 0
          ? `They divide evenly among ${whole(faces)} faces, so this die has no bias to remove.`
          : `Dealt round ${whole(faces)} faces by taking the remainder, they leave ${whole(spare)} over, which would favour the lowest ${counted(spare, "face")}. Longrun rejects those values and draws again, so every face gets exactly ${whole(each)}.`}
      </p>
      <Table
        label="Values for each face"
        columns={["Faces", "Remainder alone", "With rejection"]}
        rows={[...(spare > 0 ? [row(1, spare, each + 1)] : []), row(spare + 1, faces, each)]}
      />
    </>
  );
}
