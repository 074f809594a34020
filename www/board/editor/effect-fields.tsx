import type { BoardFile, Jump } from "longrun";
import { Select } from "../../ui/fields";
import { words } from "../../words";
import { GameNumber } from "../game-number";
import { capitalised, squareChoices } from "../naming";
import { SQUARES } from "../store/game";

export interface Effect {
  move?: Jump;
  draw?: string;
}

interface Props {
  label: string;
  file: BoardFile;
  effect: Effect;
  /** A square can draw a card, and a card cannot. */
  canDraw?: boolean;
  /** `field` is given while a number is being typed. */
  onChange(effect: Effect, field?: string): void;
}

/** What a square or a card does. */
export function EffectFields({ label, file, effect: { move, draw }, canDraw, onChange }: Props) {
  const said = words.board.editor;
  const groups = [...new Set(file.squares.flatMap(({ group }) => group ?? []))];
  const decks = canDraw ? Object.keys(file.decks ?? {}) : [];
  const kinds: [kind: keyof typeof said.effects, starts: Effect | false][] = [
    ["none", {}],
    ["to", { move: { to: 0 } }],
    ["by", { move: { by: 1 } }],
    ["next", groups.length > 0 && { move: { next: groups[0] } }],
    ["jail", file.jailSquare !== undefined && { move: "jail" }],
    ["draw", decks.length > 0 && { draw: decks[0] }],
  ];
  const kind = draw !== undefined ? "draw" : typeof move === "object" ? Object.keys(move)[0] : (move ?? "none");
  const set = (effect: Effect, field?: string) => onChange({ move: undefined, draw: undefined, ...effect }, field);
  const detail = typeof move === "object" ? move : {};
  return (
    <>
      <Select
        label={label}
        value={kind}
        choices={kinds
          .filter(([name, starts]) => starts || name === kind)
          .map(([name]) => [name, said.effects[name]] as const)}
        onChange={(kind) => set(kinds.find(([name]) => name === kind)?.[1] || {})}
      />
      {"to" in detail && (
        <Select
          label={said.whichSquare}
          value={Number(detail.to)}
          choices={squareChoices(file)}
          onChange={(to) => set({ move: { to } })}
        />
      )}
      {"by" in detail && (
        <GameNumber
          label={said.steps}
          value={Number(detail.by)}
          min={-SQUARES.max}
          max={SQUARES.max}
          onChange={(by, field) => set({ move: { by } }, field)}
        />
      )}
      {"next" in detail && (
        <Select
          label={said.whichGroup}
          value={String(detail.next)}
          choices={groups.map((group) => [group, group] as const)}
          onChange={(next) => set({ move: { next } })}
        />
      )}
      {draw !== undefined && (
        <Select
          label={said.whichDeck}
          value={draw}
          choices={decks.map((deck) => [deck, capitalised(deck)] as const)}
          onChange={(draw) => set({ draw })}
        />
      )}
    </>
  );
}
