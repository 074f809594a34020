import { useEffect, useState } from "preact/hooks";
import type { Payback } from "#page";
import { RankedChart } from "../charts/ranked-chart";
import { Segmented, Select } from "../ui/fields";
import { counted, decimal, whole } from "../ui/format";
import { useOverlayEnd } from "./early-panel";
import { overlay, type Shown } from "./state";
import { deckName, squareName } from "./words";

function levelName(level: number, levels: number): string {
  if (level < 2) return ["One property alone", "The whole group"][level];
  return level === 6 && levels === 7 ? "A hotel" : counted(level - 1, "house");
}

export function IncomePanel({ shown: { file, study } }: { shown: Shown }) {
  const levels = study.paybacks[0].perRoll.length;
  const [wantedLevel, setLevel] = useState(4);
  const [by, setBy] = useState<"group" | "property">("group");
  const [order, setOrder] = useState<"payback" | "rent">("payback");
  const level = Math.min(wantedLevel, levels - 1);
  useOverlayEnd("rent");
  useEffect(() => {
    overlay.value = { kind: "rent", level };
  }, [level]);
  const row = ({ squares: [first], isGroup, perRoll, rolls }: Payback) => {
    const { group, color } = file.squares[first];
    const name = isGroup && group ? deckName(group) : squareName(file, first);
    const value = order === "rent" ? perRoll[level] : 1 / Math.max(rolls[level] || 0, 1);
    return { name, color, value, cells: [decimal(perRoll[level]), whole(rolls[level])] };
  };
  const rows = study.paybacks.filter((item) => item.isGroup === (by === "group")).map(row);
  return (
    <>
      <p>
        Rent is what you can expect from each roll an opponent makes. Payback is how many of their rolls earn back the
        price and the buildings.
      </p>
      <Select
        label="You own"
        value={level}
        choices={Array.from({ length: levels }, (_, level) => [level, levelName(level, levels)] as const)}
        onChange={setLevel}
      />
      <div class="row">
        <Segmented
          label="List"
          value={by}
          choices={[
            ["group", "Groups"],
            ["property", "Properties"],
          ]}
          onChange={setBy}
        />
        <Segmented
          label="Rank by"
          value={order}
          choices={[
            ["payback", "Payback"],
            ["rent", "Rent"],
          ]}
          onChange={setOrder}
        />
      </div>
      <RankedChart
        title={order === "rent" ? "The most rent first" : "The quickest to pay back first"}
        columns={["Name", "Rent", "Payback"]}
        rows={rows.sort((a, b) => b.value - a.value)}
      />
    </>
  );
}
