import { Icon } from "../../ui/icon";
import { chooseSquare } from "../store/actions";
import type { Face } from "./faces";
import { colours, type Heat } from "./heat";
import { boxOf, type Cell } from "./layout";
import type { Detail } from "./lettering";

const KEY_STEPS: Record<string, number> = {
  ArrowRight: 1,
  ArrowDown: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
  PageDown: 10,
  PageUp: -10,
};

/** The squares are one stop for Tab, and the arrow keys go from one to the next. */
function stepFrom(event: KeyboardEvent, square: number): void {
  const squares = (event.currentTarget as HTMLElement).parentElement?.children;
  if (!squares || !(event.key in KEY_STEPS)) return;
  event.preventDefault();
  const next = (square + KEY_STEPS[event.key] + 10 * squares.length) % squares.length;
  (squares[next] as HTMLElement).focus();
  chooseSquare(next);
}

interface Props {
  index: number;
  name: string;
  stripe?: string;
  cell: Cell;
  face?: Face;
  detail: Detail;
  heat?: Heat;
  isChosen: boolean;
  isMarked: boolean;
  isFaulty: boolean;
  onPress(square: number): void;
}

export function Square({
  index,
  name,
  stripe,
  cell,
  face,
  detail,
  heat,
  isChosen,
  isMarked,
  isFaulty,
  onPress,
}: Props) {
  const value = heat?.values[index];
  const painted = heat && value !== undefined && { heat, value };
  const figure = painted ? painted.heat.format(painted.value, detail === "brief") : "\u00a0";
  return (
    <button
      type="button"
      class={`cell ${cell.inner} ${stripe ? "striped" : ""} ${isFaulty ? "faulty" : ""}`}
      style={{ ...boxOf(cell), ...(painted && colours(painted.heat, painted.value)), "--stripe": stripe }}
      title={name}
      aria-pressed={isMarked}
      tabIndex={isChosen ? 0 : -1}
      onClick={() => onPress(index)}
      onKeyDown={(event) => stepFrom(event, index)}
    >
      <span class="unseen">{painted ? `${name} ${painted.heat.format(painted.value)}` : name}</span>
      {face && (
        <span class="face" aria-hidden="true">
          <Icon name={face.icon} />
          {face.lines.length > 0 && <span class="name">{face.lines.join("\n")}</span>}
          {detail !== "terse" && <b>{figure}</b>}
        </span>
      )}
    </button>
  );
}
