import type { BoardFile, Jump, Square } from "longrun";
import { useLayoutEffect, useState } from "preact/hooks";
import { Select, Switch } from "../../ui/fields";
import { words } from "../../words";
import { GameNumber } from "../parts/game-number";
import { mistyped, SQUARES } from "../store/game";
import { groupsOf, movedBy, squareChoices, titleOf } from "../store/naming";

type Effect = Pick<Square, "move" | "draw" | "miss" | "again">;
type Kind = keyof typeof words.editor.effects;

const MOST_MISSED = 100;
/** The kinds that need no more said. Any other takes effect only once its square, steps, group or deck is chosen. */
const COMPLETE: Partial<Record<Kind, Effect>> = { none: {}, throw: { move: "throw" }, jail: { move: "jail" } };

interface JumpProps {
  file: BoardFile;
  kind: Kind;
  /** Absent until it has been chosen. */
  jump?: Exclude<Jump, string>;
  /** `field` is given while a number is being typed. */
  onChange(jump: Jump, field?: string): void;
}

function NextFields({ file, jump: chosen, onChange }: JumpProps) {
  const said = words.editor;
  const jump = chosen && "next" in chosen ? chosen : undefined;
  // A colour card with nowhere left to go would leave a race unfinished.
  const usual = { orEnd: file.race && file.moveBy !== undefined ? true : undefined };
  return (
    <>
      <Select
        label={said.whichGroup}
        placeholder={words.board.choose}
        value={jump?.next}
        choices={groupsOf(file).map((group) => [group, words.presets.name(group)] as const)}
        onChange={(next) => onChange({ ...(jump ?? usual), next })}
      />
      {jump && (
        <GameNumber
          label={said.times}
          value={jump.times ?? 1}
          min={1}
          max={SQUARES.max}
          onChange={(times, field) => onChange({ ...jump, times: times > 1 ? times : undefined }, field)}
        />
      )}
      {jump && (file.race || jump.orEnd) && (
        <Switch
          label={said.orEnd}
          value={!!jump.orEnd}
          onChange={(orEnd) => onChange({ ...jump, orEnd: orEnd || undefined })}
        />
      )}
    </>
  );
}

function JumpFields(props: JumpProps) {
  const said = words.editor;
  const { file, kind, jump, onChange } = props;
  if (kind === "next") return <NextFields {...props} />;
  if (kind === "by") {
    const steps = { value: jump && "by" in jump ? jump.by : undefined, min: -SQUARES.max, max: SQUARES.max };
    return <GameNumber label={said.steps} {...steps} onChange={(by, field) => onChange({ by }, field)} />;
  }
  if (kind !== "to") return null;
  return (
    <Select
      label={said.whichSquare}
      placeholder={words.board.choose}
      value={jump && "to" in jump ? jump.to : undefined}
      choices={squareChoices(file)}
      onChange={(to) => onChange({ to })}
    />
  );
}

function kindOf({ move, draw }: Effect): Kind {
  if (draw !== undefined) return "draw";
  if (typeof move !== "object") return move ?? "none";
  return "to" in move ? "to" : "by" in move ? "by" : "next";
}

/** The kind on show: the one that is waiting for the rest to be chosen, if any. */
function useKind(effect: Effect) {
  const [wanted, setWanted] = useState<Kind>();
  // Wrong text takes back the digits before it, and must not take its own field away with them.
  useLayoutEffect(() => {
    if (!mistyped.peek()) setWanted(kindOf(effect));
  }, [effect]);
  return [wanted ?? kindOf(effect), setWanted] as const;
}

interface Props {
  file: BoardFile;
  effect: Effect;
  /** A square can draw a card, and a card cannot. */
  canDraw?: boolean;
  /** A kind has been chosen, whether or not it has taken effect. */
  onKind?(kind: Kind): void;
  /** Gives the keys that change. A key at its usual value is left out. */
  onChange(changes: Effect, field?: string): void;
}

/** What a square or a card does. */
export function EffectFields({ file, effect, canDraw, onKind, onChange }: Props) {
  const said = words.editor;
  const { move, draw, miss = 0, again = false } = effect;
  const [kind, setKind] = useKind(effect);
  const decks = canDraw ? Object.keys(file.decks ?? {}) : [];
  const isOffered: Record<Kind, boolean> = {
    none: true,
    to: true,
    by: true,
    throw: file.moveBy === undefined,
    next: groupsOf(file).length > 0,
    jail: file.jailSquare !== undefined,
    draw: decks.length > 0,
  };
  const kinds = (Object.keys(isOffered) as Kind[]).filter((name) => isOffered[name] || name === kind);
  const setDeed = (deed: Effect, field?: string) => onChange({ move: undefined, draw: undefined, ...deed }, field);
  const choose = (chosen: Kind) => {
    setKind(chosen);
    if (COMPLETE[chosen]) setDeed(COMPLETE[chosen]);
    onKind?.(chosen);
  };
  return (
    <>
      <Select
        label={said.effect}
        value={kind}
        choices={kinds.map((name) => [name, said.effects[name]] as const)}
        onChange={choose}
      />
      <JumpFields
        file={file}
        kind={kind}
        jump={typeof move === "object" ? move : undefined}
        onChange={(move, field) => setDeed({ move }, field)}
      />
      {kind === "draw" && (
        <Select
          label={said.whichDeck}
          placeholder={words.board.choose}
          value={draw}
          choices={decks.map((deck) => [deck, titleOf(deck)] as const)}
          onChange={(draw) => setDeed({ draw })}
        />
      )}
      <GameNumber
        label={said.miss}
        value={miss}
        min={0}
        max={MOST_MISSED}
        onChange={(miss, field) => onChange({ miss: miss || undefined }, field)}
      />
      <Switch
        label={said.again[movedBy(file)]}
        value={again}
        onChange={(again) => onChange({ again: again || undefined })}
      />
    </>
  );
}
