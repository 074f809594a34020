import { batch } from "@preact/signals";
import type { Rules } from "longrun";
import { change } from "../links/settings";
import { Select, Switch, TextField, WholeField } from "../ui/fields";
import { percent } from "../ui/format";
import { Problem } from "../ui/parts";
import {
  baseline,
  board,
  failureAt,
  overlay,
  type Shown,
  setBoard,
  wantedDice,
  wantedFile,
  wantedRules,
} from "./state";

const DICE = [
  ["2d6", "2d6"],
  ["3d6", "3d6"],
  ["d4+d8", "d4+d8"],
  ["d12", "d12"],
  ["d{1,2,2,3,3,4}+d{1,3,4,5,6,8}", "Sicherman's pair"],
];

function Pin({ shown }: { shown: Shown }) {
  const isPinned = baseline.value?.isPinned;
  const toggle = () =>
    batch(() => {
      baseline.value = isPinned ? undefined : { probabilities: shown.study.odds.probabilities, isPinned: true };
      overlay.value = isPinned ? undefined : { kind: "change" };
    });
  return (
    <div class="row">
      <button type="button" onClick={toggle}>
        {isPinned ? "Unpin" : "Pin these odds"}
      </button>
      <span class="muted grow">
        {isPinned ? "Change anything: the board shows the difference." : "Then change a rule, and see the difference."}
      </span>
    </div>
  );
}

export function RulesPanel({ shown }: { shown: Shown }) {
  const [rules, { odds }, jail] = [wantedRules.value, shown.study, shown.file.jailSquare];
  const setRule = (changed: Rules) => setBoard("rules", { rules: { ...board.value.rules, ...changed } });
  const setDice = (dice: string) => setBoard("dice", { dice });
  const hasJail = wantedFile.value.jailSquare !== undefined;
  return (
    <>
      {!board.value.hidden && <Pin shown={shown} />}
      <TextField label="Dice: any expression with whole values" code value={wantedDice.value} onChange={setDice} />
      <Problem failure={failureAt("dice")} onSuggestion={setDice} />
      <div class="row">
        {DICE.map(([dice, name]) => (
          <button key={dice} type="button" aria-pressed={dice === wantedDice.value} onClick={() => setDice(dice)}>
            {name}
          </button>
        ))}
      </div>
      <div class="fields">
        <Select
          label="Count where"
          value={board.value.per}
          choices={[
            ["roll", "each roll finishes"],
            ["turn", "each turn finishes"],
          ]}
          onChange={(per) => setBoard("rules", { per })}
        />
        {hasJail && (
          <Select
            label="In jail"
            value={rules.leaveJail}
            choices={[
              ["pay", "Pay, and leave at once"],
              ["wait", "Wait for a double"],
            ]}
            onChange={(leaveJail) => setRule({ leaveJail })}
          />
        )}
        {hasJail && (
          <WholeField
            label="Doubles to jail (0: never)"
            value={rules.doublesToJail}
            min={0}
            max={100}
            onChange={(doublesToJail) => setRule({ doublesToJail })}
          />
        )}
      </div>
      <div>
        {hasJail && (
          <Switch
            label="Being sent to jail ends a run of doubles"
            value={rules.jailEndsDoubles}
            onChange={(jailEndsDoubles) => setRule({ jailEndsDoubles })}
          />
        )}
        <Switch
          label="A square reached by a card or jump takes effect too"
          value={rules.chainMoves}
          onChange={(chainMoves) => setRule({ chainMoves })}
        />
      </div>
      <Problem failure={failureAt("rules")} />
      {jail !== undefined && !board.value.hidden && (
        <p class="muted">
          Jail's {percent(odds.probabilities[jail])} is {percent(odds.inJail)} imprisoned and{" "}
          {percent(odds.probabilities[jail] - odds.inJail)} just visiting.
        </p>
      )}
      <div class="fields">
        <TextField
          label="Seed, for a run that repeats"
          placeholder="None: truly random"
          value={board.value.seed}
          onChange={(seed) => change("board", { seed })}
        />
        <Select
          label="Square names"
          value={board.value.names}
          choices={[
            ["us", "US"],
            ["uk", "UK"],
            ["it", "Italian"],
            ["codes", "Codes"],
          ]}
          onChange={(names) => change("board", { names })}
        />
      </div>
    </>
  );
}
