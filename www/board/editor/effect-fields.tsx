import type { BoardFile, Jump, Square } from "longrun";
import { Select, Switch } from "../../ui/fields";
import { words } from "../../words";
import { GameNumber } from "../game-number";
import { groupsOf, squareChoices, titleOf } from "../naming";
import { SQUARES } from "../store/game";

export type Effect = Pick<Square, "move" | "draw" | "miss" | "again">;

const MOST_MISSED = 100;

interface JumpProps {
  file: BoardFile;
  jump: Exclude<Jump, string>;
  /** `field` is given while a number is being typed. */
  onChange(jump: Jump, field?: string): void;
}

function JumpFields({ file, jump, onChange }: JumpProps) {
  const said = words.board.editor;
  if ("to" in jump) {
    const choices = squareChoices(file);
    return <Select label={said.whichSquare} value={jump.to} choices={choices} onChange={(to) => onChange({ to })} />;
  }
  if ("by" in jump) {
    const range = { min: -SQUARES.max, max: SQUARES.max };
    return (
      <GameNumber label={said.steps} value={jump.by} {...range} onChange={(by, field) => onChange({ by }, field)} />
    );
  }
  return (
    <>
      <Select
        label={said.whichGroup}
        value={jump.next}
        choices={groupsOf(file).map((group) => [group, words.presets.name(group)] as const)}
        onChange={(next) => onChange({ ...jump, next })}
      />
      <GameNumber
        label={said.times}
        value={jump.times ?? 1}
        min={1}
        max={SQUARES.max}
        onChange={(times, field) => onChange({ ...jump, times: times > 1 ? times : undefined }, field)}
      />
      {(file.race || jump.orEnd) && (
        <Switch
          label={said.orEnd}
          value={!!jump.orEnd}
          onChange={(orEnd) => onChange({ ...jump, orEnd: orEnd || undefined })}
        />
      )}
    </>
  );
}

function kindOf({ move, draw }: Effect): string {
  if (draw !== undefined) return "draw";
  if (typeof move !== "object") return move ?? "none";
  return "to" in move ? "to" : "by" in move ? "by" : "next";
}

interface Props {
  file: BoardFile;
  effect: Effect;
  /** A square can draw a card, and a card cannot. */
  canDraw?: boolean;
  /** Gives the keys that change. A key at its usual value is left out, which keeps a file at format 1. */
  onChange(changes: Effect, field?: string): void;
}

/** What a square or a card does. */
export function EffectFields({ file, effect, canDraw, onChange }: Props) {
  const said = words.board.editor;
  const { move, draw, miss = 0, again = false } = effect;
  const [group] = groupsOf(file);
  const decks = canDraw ? Object.keys(file.decks ?? {}) : [];
  const kinds: [kind: keyof typeof said.effects, starts: Effect | false][] = [
    ["none", {}],
    ["to", { move: { to: 0 } }],
    ["by", { move: { by: 1 } }],
    ["throw", { move: "throw" }],
    ["next", group !== undefined && { move: { next: group } }],
    ["jail", file.jailSquare !== undefined && { move: "jail" }],
    ["draw", decks.length > 0 && { draw: decks[0] }],
  ];
  const kind = kindOf(effect);
  const choose = (chosen: string) =>
    onChange({ move: undefined, draw: undefined, ...kinds.find(([name]) => name === chosen)?.[1] });
  return (
    <>
      <Select
        label={said.effect}
        value={kind}
        choices={kinds
          .filter(([name, starts]) => starts || name === kind)
          .map(([name]) => [name, said.effects[name]] as const)}
        onChange={choose}
      />
      {typeof move === "object" && (
        <JumpFields file={file} jump={move} onChange={(move, field) => onChange({ move }, field)} />
      )}
      {draw !== undefined && (
        <Select
          label={said.whichDeck}
          value={draw}
          choices={decks.map((deck) => [deck, titleOf(deck)] as const)}
          onChange={(draw) => onChange({ draw })}
        />
      )}
      <GameNumber
        label={said.miss}
        value={miss}
        min={0}
        max={MOST_MISSED}
        onChange={(miss, field) => onChange({ miss: miss || undefined }, field)}
      />
      <Switch label={said.again} value={again} onChange={(again) => onChange({ again: again || undefined })} />
    </>
  );
}
