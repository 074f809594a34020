// What each property earns, and how soon it pays for itself.

import { useState } from "preact/hooks";
import type { Payback } from "#page";
import { RankedChart } from "../charts/ranked-chart";
import { Segmented } from "../ui/fields";
import { decimal, whole } from "../ui/format";
import { words } from "../words";
import { CsvButton } from "./csv-button";
import { squareName, titleOf } from "./naming";
import { ALONE, holdingsOf, Owned } from "./owned";
import type { QuestionView } from "./question";
import type { Heat } from "./stage/heat";
import { Heatmap } from "./stage/heatmap";
import type { Model } from "./store/model";

function Board({ model }: { model: Model }) {
  const { paybacks, level, owned } = holdingsOf(model);
  const properties = paybacks.filter(({ isGroup }) => !isGroup);
  const rents = new Map(properties.map(({ squares, perRoll }) => [squares[0], perRoll[level]]));
  const heat: Heat = {
    title: words.board.rentHeat(owned),
    values: model.file.squares.map((_, square) => rents.get(square)),
    domain: [0, Math.max(...rents.values()) || 1],
    format: (rent, isBrief) => decimal(rent, isBrief ? 1 : 2),
  };
  return (
    <Heatmap file={model.file} heat={heat}>
      <p class="headline">
        <b>{owned}</b>
        <span class="muted">{words.board.rentNote}</span>
      </p>
    </Heatmap>
  );
}

function Panel({ model }: { model: Model }) {
  const said = words.board;
  const { paybacks, level, owned } = holdingsOf(model);
  const [list, setList] = useState<"groups" | "properties">("groups");
  const [order, setOrder] = useState<"payback" | "rent">("payback");
  // Whoever owns one property alone has no group.
  const isByGroup = list === "groups" && level !== ALONE;
  const entryOf = ({ squares: [first], isGroup, perRoll, rolls }: Payback) => {
    const { group, color } = model.file.squares[first];
    const name = isGroup && group ? titleOf(group) : squareName(model.file, first);
    const [rent, payback] = [perRoll[level], rolls[level]];
    const speed = rent > 0 ? 1 / Math.max(payback, 1) : 0;
    return {
      name,
      color,
      rent,
      payback,
      value: order === "rent" ? rent : speed,
      cells: [decimal(rent), whole(payback)],
    };
  };
  const entries = paybacks
    .filter(({ isGroup }) => isGroup === isByGroup)
    .map(entryOf)
    .sort((a, b) => b.value - a.value);
  return (
    <>
      <p class="lede">
        {said.buyLede} <span class="muted">{said.buyHelp}</span>
      </p>
      <div class="row">
        <Segmented
          label={said.rankBy}
          value={order}
          choices={[
            ["payback", said.payback],
            ["rent", said.rent],
          ]}
          onChange={setOrder}
        />
        {level !== ALONE && (
          <Segmented
            label={said.list}
            value={list}
            choices={[
              ["groups", said.groups],
              ["properties", said.properties],
            ]}
            onChange={setList}
          />
        )}
      </div>
      <RankedChart title={said.ranked[order](owned)} columns={[said.name, said.rent, said.payback]} rows={entries} />
      <div class="row">
        <CsvButton
          name={said.rentsName}
          columns={[said.name, said.youOwn, said.rentColumn, said.paybackColumn]}
          rows={() => entries.map(({ name, rent, payback }) => [name, owned, rent, payback])}
        />
      </div>
    </>
  );
}

export const buy: QuestionView = { Board, Controls: Owned, Panel };
