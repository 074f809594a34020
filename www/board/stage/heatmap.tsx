import type { BoardFile } from "longrun";
import type { ComponentChildren } from "preact";
import { useContext, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { ImageButton, ImageCaption } from "../../charts/figure";
import { Icon } from "../../ui/icon";
import { words } from "../../words";
import { boardName, squareName } from "../naming";
import { chooseSquare } from "../store/actions";
import { chosenSquare } from "../store/model";
import { colours, type Heat, shade } from "./heat";
import { Jumps } from "./jumps";
import { type Cell, ring, track } from "./layout";

/** How much a square can say, by its room in pixels. */
type Detail = "full" | "brief" | "bare";

const detailFor = (pixels: number): Detail => (pixels > 46 ? "full" : pixels > 22 ? "brief" : "bare");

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
  const next = squares[(square + KEY_STEPS[event.key] + 10 * squares.length) % squares.length] as HTMLElement;
  next.focus();
  next.click();
}

/** A size at which the longest word stays whole, within reason. A letter is about half as wide as it is high. */
function fitted(label: string, cell: Cell): string {
  const letters = Math.max(...label.split(/[\s/-]/).map((word) => word.length));
  return `clamp(0.75em, ${(cell.width - 0.7) / (0.53 * letters)}cqw, 1em)`;
}

function useSize() {
  const ref = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState({ width: 1, height: 1 });
  useLayoutEffect(() => {
    const surface = ref.current as HTMLDivElement;
    const measure = () => setSize({ width: surface.clientWidth || 1, height: surface.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(surface);
    measure();
    return () => observer.disconnect();
  }, []);
  return [ref, size] as const;
}

function Legend({ heat, image }: { heat: Heat; image: Parameters<typeof ImageButton>[0] }) {
  const caption = [useContext(ImageCaption), heat.note].filter(Boolean).join(" ");
  const stops = Array.from({ length: 11 }, (_, step) => shade(heat, step / 10));
  return (
    <>
      <div class="heat-legend">
        <span>{heat.title}</span>
        <span class="scale">
          {heat.domain[0] !== 0 && "≤ "}
          {heat.format(heat.domain[0])}
          <i style={{ background: `linear-gradient(to right, ${stops})` }} />≥ {heat.format(heat.domain[1])}
        </span>
      </div>
      <span class="tools">
        <ImageCaption.Provider value={caption}>
          <ImageButton {...image} />
        </ImageCaption.Provider>
      </span>
    </>
  );
}

interface SquareProps {
  file: BoardFile;
  index: number;
  cell: Cell;
  detail: Detail;
  heat?: Heat;
  isChosen: boolean;
  isFaulty: boolean;
}

function Square({ file, index, cell, detail, heat, isChosen, isFaulty }: SquareProps) {
  const square = file.squares[index];
  const name = squareName(file, index);
  const label = detail === "full" && (square.name || square.code) ? name : (square.code ?? String(index));
  const value = heat?.values[index];
  const painted = heat && value !== undefined && { heat, value };
  const impliedIcon = square.draw !== undefined ? "question" : square.move && !file.race ? "arrow" : undefined;
  const box = { left: `${cell.x}%`, top: `${cell.y}%`, width: `${cell.width}%`, height: `${cell.height}%` };
  return (
    <button
      type="button"
      class={`cell ${cell.inner} ${square.color ? "striped" : ""} ${isFaulty ? "faulty" : ""}`}
      style={{ ...box, ...(painted && colours(painted.heat, painted.value)), "--stripe": square.color }}
      title={name}
      aria-pressed={isChosen}
      tabIndex={isChosen ? 0 : -1}
      onClick={() => chooseSquare(index)}
      onKeyDown={(event) => stepFrom(event, index)}
    >
      <span class="unseen">{painted ? `${name} ${painted.heat.format(painted.value)}` : name}</span>
      {detail !== "bare" && (
        <span class="face" aria-hidden="true">
          <Icon name={square.icon ?? impliedIcon} />
          <span class="name" style={{ fontSize: fitted(label, cell) }}>
            {label}
          </span>
          <b>{painted ? painted.heat.format(painted.value, detail === "brief") : "\u00a0"}</b>
        </span>
      )}
    </button>
  );
}

function Token({ cell: { x, y, width, height, perch }, glides }: { cell: Cell; glides: boolean }) {
  const place = { left: `${x + width * perch[0]}%`, top: `${y + height * perch[1]}%` };
  return <i class={`token ${glides ? "glides" : ""}`} style={place} />;
}

interface Props {
  file: BoardFile;
  heat?: Heat;
  token?: { square: number; glides: boolean };
  chosen?: number;
  faulty?: number;
  /** What goes in the middle of a ring, or above a track. */
  children?: ComponentChildren;
}

/** The board, as wide as its column and no taller than the screen has room for. */
export function Heatmap({ file, heat, token, chosen = chosenSquare.value, faulty, children }: Props) {
  const whole = useRef<HTMLDivElement>(null);
  const [surface, { width, height }] = useSize();
  const [count, isRace, aspect] = [file.squares.length, !!file.race, height / width];
  const layout = useMemo(() => (isRace ? track(count) : ring(count)), [count, isRace]);
  const jumps = useMemo(
    () => isRace && <Jumps file={file} layout={layout} aspect={aspect} />,
    [file, layout, isRace, aspect],
  );
  // Text is wider than it is high, so a little height goes further.
  const narrowest = Math.min(...layout.cells.map((cell) => Math.min(cell.width, cell.height * aspect * 1.55)));
  const detail = detailFor((narrowest * width) / 100);
  const isSquat = aspect < 0.85 * layout.aspect;
  const classes = ["heatmap", isRace ? "race" : "loop", detail, isSquat && "squat", !heat && "unheated"];
  return (
    <div class={classes.filter(Boolean).join(" ")} ref={whole}>
      {isRace && children}
      <div class="surface" ref={surface} style={{ aspectRatio: `1 / ${layout.aspect}`, "--narrowest": narrowest }}>
        <fieldset aria-label={words.board.squares}>
          {layout.cells.map((cell, index) => (
            <Square
              key={index}
              {...{ file, index, cell, detail, heat }}
              isChosen={index === chosen}
              isFaulty={index === faulty}
            />
          ))}
        </fieldset>
        {jumps}
        {token && <Token cell={layout.cells[token.square]} glides={token.glides} />}
        {!isRace && (
          <div class="middle" style={{ inset: `${layout.depth}%` }}>
            {children}
          </div>
        )}
      </div>
      <div class="row spread">{heat && <Legend heat={heat} image={{ name: boardName(file), element: whole }} />}</div>
    </div>
  );
}
