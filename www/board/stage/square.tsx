import { Icon } from "../../ui/icon";
import { chooseSquare } from "../store/actions";
import type { MarkedFace } from "./faces";
import { boxOf, type Cell, neighbourOf } from "./geometry";
import { type Heat, paintOf } from "./heat";
import type { Detail } from "./lettering";

const KEY_STEPS: Record<string, number> = {
  ArrowRight: 1,
  ArrowDown: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
  PageDown: 10,
  PageUp: -10,
};

const KEY_HEADINGS: Record<string, number[]> = {
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowUp: [0, -1],
};

/** The squares are one stop for Tab. The arrow keys go round a loop, and across a `track` the way that they point. */
function stepFrom(event: KeyboardEvent, square: number, track?: Cell[]): void {
  const squares = (event.currentTarget as HTMLElement).parentElement?.children;
  if (!squares || !(event.key in KEY_STEPS)) return;
  event.preventDefault();
  const heading = KEY_HEADINGS[event.key];
  const byNumber = (square + KEY_STEPS[event.key] + 10 * squares.length) % squares.length;
  const next = track && heading ? neighbourOf(track, square, heading) : byNumber;
  (squares[next] as HTMLElement).focus();
  chooseSquare(next);
}

/** For when the next key is one that picks a square. */
export const focusBoard = (): void => document.querySelector<HTMLElement>('.cell[tabindex="0"]')?.focus();

interface Props {
  index: number;
  name: string;
  /** What its marks mean. */
  rules: string[];
  /** Written where there is no heat to give a figure. */
  label?: string;
  stripe?: string;
  cell: Cell;
  /** In a race, all the cells. */
  track?: Cell[];
  face?: MarkedFace;
  detail: Detail;
  heat?: Heat;
  isChosen: boolean;
  isMarked: boolean;
  isFaulty: boolean;
  onPress(square: number): void;
}

export function Square(props: Props) {
  const { index, name, rules, label, stripe, cell, face, detail, heat, isChosen, isMarked, isFaulty, onPress } = props;
  const value = heat?.values[index];
  const painted = heat && value !== undefined && { heat, value };
  const paint = painted ? paintOf(painted.heat, painted.value) : undefined;
  const figure = painted ? painted.heat.format(painted.value, detail === "brief") : (label ?? "\u00a0");
  const spoken = painted ? painted.heat.format(painted.value) : label;
  return (
    <button
      type="button"
      class={`cell ${cell.inner} ${stripe ? "striped" : ""} ${isFaulty ? "faulty" : ""}`}
      style={{ ...boxOf(cell), background: paint?.fill, color: paint?.ink, "--stripe": stripe }}
      title={[name, ...rules].join("\n")}
      aria-pressed={isMarked}
      tabIndex={isChosen ? 0 : -1}
      onClick={() => onPress(index)}
      onKeyDown={(event) => stepFrom(event, index, props.track)}
    >
      <span class="unseen">{spoken ? `${name} ${spoken}` : name}</span>
      {face && (
        <span class="face" aria-hidden="true">
          <Icon name={face.icon} />
          {face.lines.length > 0 && <span class="name">{face.lines.join("\n")}</span>}
          {detail !== "terse" && <b>{figure}</b>}
          {face.marks.length > 0 && (
            <span class="marks">
              {face.marks.map((mark) => (
                <Icon key={mark} name={mark} />
              ))}
            </span>
          )}
        </span>
      )}
    </button>
  );
}
