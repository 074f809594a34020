// What each property costs and earns, and how soon it pays for itself.

import { useState } from "preact/hooks";
import type { Payback } from "#page";
import { RankedChart } from "../../charts/ranked-chart";
import { Segmented, Select } from "../../ui/fields";
import { words } from "../../words";
import { CsvButton } from "../parts/csv-button";
import {
  ALONE,
  buildingsName,
  levelName,
  money,
  paybackText,
  rentText,
  Unconfirmed,
  unconfirmedNote,
  WHOLE_GROUP,
} from "../parts/money";
import type { QuestionView } from "../parts/question";
import { amountText, type Heat } from "../stage/heat";
import { Heatmap } from "../stage/heatmap";
import { setOwned } from "../store/actions";
import { board } from "../store/game";
import type { Model } from "../store/model";
import { squareName, titleOf } from "../store/naming";

type Props = { model: Model };

/** How much of a group is owned and built, which sets its rents. */
function ownership({ exact }: Model) {
  const paybacks = exact?.paybacks ?? [];
  const mostBuildings = Math.max(0, ...paybacks.map((payback) => payback.mostBuildings));
  const level = Math.min(board.value.owned, WHOLE_GROUP + mostBuildings);
  return { paybacks, mostBuildings, level, owned: levelName(level, mostBuildings) };
}

/** What cannot have so many buildings, as a station can have none, has as many as it can. */
function entryOf({ file }: Model, payback: Payback, level: number) {
  const { squares, isGroup, mostBuildings, perRoll, costs, rolls } = payback;
  const { group, color } = file.squares[squares[0]];
  const name = isGroup && group ? titleOf(group) : squareName(file, squares[0]);
  const owned = levelName(level, mostBuildings);
  const fewer = level - WHOLE_GROUP > mostBuildings ? buildingsName(mostBuildings, mostBuildings) : undefined;
  return { name, color, owned, fewer, cost: costs[level], rent: perRoll[level], rolls: rolls[level] };
}

type Entry = ReturnType<typeof entryOf>;

const WORTH = {
  rent: ({ rent }: Entry) => rent,
  payback: ({ rolls }: Entry) => (rolls === undefined ? 0 : 1 / Math.max(rolls, 1)),
};

function ranked(model: Model, isByGroup: boolean, order: keyof typeof WORTH) {
  const { paybacks, level } = ownership(model);
  const listed = paybacks.filter(({ isGroup }) => isGroup === isByGroup);
  return listed.map((payback) => entryOf(model, payback, level)).sort((a, b) => WORTH[order](b) - WORTH[order](a));
}

/** Whoever owns one property alone has no group. */
function hasGroups(model: Model): boolean {
  const { level, paybacks } = ownership(model);
  return level !== ALONE && paybacks.some(({ isGroup }) => isGroup);
}

function Headline({ model }: Props) {
  const said = words.inPlay.buy;
  const best = ranked(model, hasGroups(model), "payback").at(0);
  if (best?.rolls === undefined) return <p class="headline muted">{said.noPayback}</p>;
  const { name, owned, cost, rolls } = best;
  return (
    <p class="headline">
      <b>{name}</b>
      <span class="muted">{said.quickest(owned, money(cost, model.file), paybackText(rolls))}</span>
    </p>
  );
}

function Board({ model }: Props) {
  const { file } = model;
  const { paybacks, level, owned } = ownership(model);
  const properties = paybacks.filter(({ isGroup }) => !isGroup);
  const rents = new Map(properties.map(({ squares, perRoll }) => [squares[0], perRoll[level]]));
  const heat: Heat = {
    title: words.inPlay.buy.rentHeat(owned),
    note: unconfirmedNote(file),
    values: file.squares.map((_, square) => rents.get(square)),
    domain: [0, Math.max(0, ...rents.values()) || 1],
    format: (rent, isBrief) => (isBrief ? amountText(rent, 1) : rentText(rent, file)),
  };
  return (
    <Heatmap file={file} heat={heat}>
      <Headline model={model} />
    </Heatmap>
  );
}

function Controls({ model }: Props) {
  const { level, mostBuildings } = ownership(model);
  const levels = Array.from({ length: 1 + WHOLE_GROUP + mostBuildings }, (_, level) => level);
  const choices = levels.map((level) => [level, levelName(level, mostBuildings)] as const);
  return <Select label={words.inPlay.buy.youOwn} value={level} choices={choices} onChange={setOwned} />;
}

function Panel({ model }: Props) {
  const said = words.inPlay.buy;
  const { file } = model;
  const { owned } = ownership(model);
  const [list, setList] = useState<"groups" | "properties">("groups");
  const [order, setOrder] = useState<keyof typeof WORTH>("payback");
  const entries = ranked(model, list === "groups" && hasGroups(model), order);
  const rows = entries.map((entry) => ({
    name: entry.fewer ? said.withFewer(entry.name, entry.fewer) : entry.name,
    color: entry.color,
    value: WORTH[order](entry),
    cells: [money(entry.cost, file), rentText(entry.rent, file), paybackText(entry.rolls)],
  }));
  return (
    <>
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
        {hasGroups(model) && (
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
      <Unconfirmed file={file} />
      <RankedChart
        title={said.ranked[order](owned)}
        columns={[words.board.name, said.cost, said.rent, said.payback]}
        rows={rows}
      />
      <p class="muted">{said.help}</p>
      <div class="row">
        <CsvButton
          name={said.rentsName}
          columns={[words.board.name, said.youOwn, said.cost, said.rentColumn, said.paybackColumn]}
          rows={() => entries.map(({ name, owned, cost, rent, rolls }) => [name, owned, cost, rent, rolls])}
          note={unconfirmedNote(file)}
        />
      </div>
    </>
  );
}

export const ranking: QuestionView = { Board, Controls, Panel };
