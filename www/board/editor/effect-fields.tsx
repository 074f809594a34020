import type { BoardFile, Jump } from "longrun";
import { Select, WholeField } from "../../ui/fields";
import { deckName, squareChoices } from "../words";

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
  onChange(effect: Effect): void;
}

/** What a square or a card does. */
export function EffectFields({ label, file, effect: { move, draw }, canDraw, onChange }: Props) {
  const groups = [...new Set(file.squares.flatMap(({ group }) => group ?? []))];
  const decks = canDraw ? Object.keys(file.decks ?? {}) : [];
  const kinds: [kind: string, words: string, starts: Effect | false][] = [
    ["none", "Nothing", {}],
    ["to", "Go to a square", { move: { to: 0 } }],
    ["by", "Move some steps", { move: { by: 1 } }],
    ["next", "Go to the next of a group", groups.length > 0 && { move: { next: groups[0] } }],
    ["jail", "Go to jail", file.jailSquare !== undefined && { move: "jail" }],
    ["draw", "Draw a card", decks.length > 0 && { draw: decks[0] }],
  ];
  const kind = draw !== undefined ? "draw" : typeof move === "object" ? Object.keys(move)[0] : (move ?? "none");
  const set = (effect: Effect) => onChange({ move: undefined, draw: undefined, ...effect });
  const detail = typeof move === "object" ? move : {};
  return (
    <>
      <Select
        label={label}
        value={kind}
        choices={kinds
          .filter(([name, , starts]) => starts || name === kind)
          .map(([name, words]) => [name, words] as const)}
        onChange={(kind) => set(kinds.find(([name]) => name === kind)?.[2] || {})}
      />
      {"to" in detail && (
        <Select
          label="Which square"
          value={Number(detail.to)}
          choices={squareChoices(file)}
          onChange={(to) => set({ move: { to } })}
        />
      )}
      {"by" in detail && (
        <WholeField
          label="Steps (minus: back)"
          value={Number(detail.by)}
          min={-1000}
          max={1000}
          onChange={(by) => set({ move: { by } })}
        />
      )}
      {"next" in detail && (
        <Select
          label="Which group"
          value={String(detail.next)}
          choices={groups.map((group) => [group, group] as const)}
          onChange={(next) => set({ move: { next } })}
        />
      )}
      {draw !== undefined && (
        <Select
          label="Which deck"
          value={draw}
          choices={decks.map((deck) => [deck, deckName(deck)] as const)}
          onChange={(draw) => set({ draw })}
        />
      )}
    </>
  );
}
