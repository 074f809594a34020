// The rent to expect on the targets, and for a prisoner whether to pay or to wait.

import type { BoardFile } from "longrun";
import type { Prospect } from "#page";
import { Select } from "../../ui/fields";
import { Table } from "../../ui/table";
import { words } from "../../words";
import { chance } from "../../words/format";
import { ALONE, levelName, rentText, Unconfirmed, WHOLE_GROUP } from "../parts/money";
import { board } from "../store/game";
import { squareName } from "../store/naming";
import { type Answer, setLevel } from "./store";

type Target = Prospect["rents"][number];

const isStreet = (file: BoardFile, square: number) => file.squares[square].houseCost !== undefined;

/** Until a target has a level of its own, a street goes by `owned`, and a station is alone or with all its group. */
function levelOf(file: BoardFile, { square, byLevel }: Target): number {
  const { levels, owned } = board.value;
  const top = byLevel.length - 1;
  const usual = isStreet(file, square) || owned === ALONE ? owned : top;
  return Math.min(levels?.[square] ?? usual, top);
}

function rentWords({ file, reach }: Answer, { rents }: Prospect): string {
  const each = rents.map((target) => target.byLevel[levelOf(file, target)][reach.ahead]);
  const total = each.reduce((sum, rent) => sum + rent, 0);
  return rentText(total, file);
}

function Level({ file, target }: { file: BoardFile; target: Target }) {
  const { square, byLevel } = target;
  const nameOf = (level: number) =>
    isStreet(file, square)
      ? levelName(level, byLevel.length - 1 - WHOLE_GROUP)
      : words.inPlay.owned.ofGroup(level + 1, byLevel.length);
  return (
    <Select
      label={squareName(file, square)}
      value={levelOf(file, target)}
      choices={byLevel.map((_, level) => [level, nameOf(level)])}
      onChange={(level) => setLevel(square, level)}
    />
  );
}

export function Rent({ answer }: { answer: Answer }) {
  const { file, reach, study } = answer;
  if (study.prospect.rents.length === 0) return null;
  return (
    <div class="rent stack">
      <p class="lede">{words.inPlay.fromHere.rent[reach.unit](rentWords(answer, study.prospect), reach.ahead)}</p>
      <Unconfirmed file={file} />
      <div class="fields">
        {study.prospect.rents.map((target) => (
          <Level key={target.square} file={file} target={target} />
        ))}
      </div>
    </div>
  );
}

export function PayOrWait({ answer }: { answer: Answer }) {
  const said = words.inPlay.fromHere;
  const { ahead, unit } = answer.reach;
  const { prisoner } = answer.study;
  if (!prisoner) return null;
  const sides = [prisoner.pay, prisoner.wait];
  const title = said.payOrWait[unit](ahead);
  const chances = [said.landing, ...sides.map(({ chances }) => chance(chances[ahead]))];
  const rents = [said.rentToExpect, ...sides.map((side) => rentWords(answer, side))];
  return (
    <div class="pay-or-wait">
      <h3>{title}</h3>
      <Table
        label={title}
        columns={[said.ifYou, said.pay, said.wait]}
        rows={prisoner.pay.rents.length > 0 ? [chances, rents] : [chances]}
      />
    </div>
  );
}
