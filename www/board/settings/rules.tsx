import type { BoardFile } from "longrun";
import { boardSettings } from "#page";
import { Select, Switch, TextField } from "../../ui/fields";
import { words } from "../../words";
import { GameNumber } from "../parts/game-number";
import { setDice, setPer, setRules } from "../store/actions";
import { board } from "../store/game";

const EXAMPLES = ["2d6", "3d6", "d4+d8", "d12"];
const SICHERMAN = "d{1,2,2,3,3,4}+d{1,3,4,5,6,8}";
const DOUBLES = { min: 0, max: 100 };

function Dice({ inForce }: { inForce: string }) {
  const said = words.board;
  return (
    <>
      <TextField label={said.dice} code value={inForce} onChange={(dice) => setDice(dice, "dice")} />
      <div class="row">
        {[...EXAMPLES, SICHERMAN].map((dice) => (
          <button key={dice} type="button" aria-pressed={dice === inForce} onClick={() => setDice(dice)}>
            {dice === SICHERMAN ? said.sicherman : dice}
          </button>
        ))}
      </div>
    </>
  );
}

export function Rules({ file }: { file: BoardFile }) {
  const said = words.board;
  const inForce = boardSettings(file);
  const hasJail = file.jailSquare !== undefined;
  const canDoublesJail = hasJail && inForce.doublesRollAgain && file.moveBy === undefined;
  return (
    <>
      {file.moveBy === undefined && <Dice inForce={inForce.dice} />}
      <div class="fields">
        <Select
          label={said.countWhere}
          value={board.value.per}
          choices={[
            ["roll", said.countPer.roll],
            ["turn", said.countPer.turn],
          ]}
          onChange={setPer}
        />
        {hasJail && (
          <Select
            label={said.inJail}
            value={inForce.leaveJail}
            choices={[
              ["pay", said.leaveJail.pay],
              ["wait", said.leaveJail.wait],
            ]}
            onChange={(leaveJail) => setRules({ leaveJail })}
          />
        )}
        {canDoublesJail && (
          <GameNumber
            label={said.doublesToJail}
            value={inForce.doublesToJail}
            {...DOUBLES}
            onChange={(doublesToJail, field) => setRules({ doublesToJail }, field)}
          />
        )}
      </div>
      {hasJail && <small class="muted">{said.modelled.jailCard}</small>}
      <div>
        {canDoublesJail && (
          <Switch
            label={said.jailEndsDoubles}
            value={inForce.jailEndsDoubles}
            onChange={(jailEndsDoubles) => setRules({ jailEndsDoubles })}
          />
        )}
        <Switch
          label={said.chainMoves}
          value={inForce.chainMoves}
          onChange={(chainMoves) => setRules({ chainMoves })}
        />
      </div>
    </>
  );
}
