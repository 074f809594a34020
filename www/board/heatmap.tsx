import type { BoardFile } from "longrun";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { ImageButton } from "../charts/figure";
import { change } from "../links/settings";
import { Icon } from "../ui/icon";
import { useWidth } from "../ui/parts";
import { colours, type Heat, shade } from "./heat";
import { type Cell, centre, type Layout, ring, track } from "./layout";
import { chosenSquare, solver } from "./state";
import { squareName } from "./words";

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

function Jumps({ file, layout }: { file: BoardFile; layout: Layout }) {
  const size = layout.cells[0].width;
  const arrows = file.squares.flatMap(({ move }, from) => {
    const to =
      move === "jail"
        ? file.jailSquare
        : move && ("to" in move ? move.to : "by" in move ? Math.max(0, from + move.by) : undefined);
    if (to === undefined || to === from || !layout.cells[to]) return [];
    const [[x1, y1], [x2, y2]] = [from, to].map((square) => centre(layout.cells[square]));
    const [startX, endX] = [x1 + size * 0.33, x2 + size * 0.33];
    const bend = [(startX + endX) / 2 + (y2 - y1) * 0.1, (y1 + y2) / 2 - (x2 - x1) * 0.1];
    const angle = (Math.atan2(y2 - bend[1], endX - bend[0]) * 180) / Math.PI;
    return (
      <g key={from} class={to > from ? "forward" : "back"} stroke-width={size / 32}>
        <path class="halo" d={`M${startX} ${y1}Q${bend} ${endX} ${y2}`} stroke-width={size / 14} />
        <path class="shaft" d={`M${startX} ${y1}Q${bend} ${endX} ${y2}`} />
        <circle cx={startX} cy={y1} r={size / 16} />
        <path
          class="head"
          d="M1 0l-2 1v-2z"
          stroke-width="0.25"
          transform={`translate(${endX} ${y2}) rotate(${angle}) scale(${size / 11})`}
        />
      </g>
    );
  });
  return (
    <svg class="jumps" viewBox={`0 0 100 ${layout.height}`} aria-hidden="true">
      {arrows}
    </svg>
  );
}

function Legend({ heat }: { heat: Heat }) {
  const stops = Array.from({ length: 11 }, (_, step) => shade(heat, step / 10));
  return (
    <div class="heat-legend">
      <span>{heat.title}</span>
      <span class="scale">
        {heat.domain[0] !== 0 && "≤ "}
        {heat.format(heat.domain[0])}
        <i style={{ background: `linear-gradient(to right, ${stops})` }} />≥ {heat.format(heat.domain[1])}
      </span>
    </div>
  );
}

interface Props {
  file: BoardFile;
  heat: Heat;
  token?: { square: number; glides: boolean };
  /** What goes in the middle of a ring, or above a track. */
  children: ComponentChildren;
}

export function Heatmap({ file, heat, token, children }: Props) {
  const [ref, width] = useWidth<HTMLDivElement>();
  const [count, isRace] = [file.squares.length, !!file.race];
  const layout = useMemo(() => (isRace ? track(count) : ring(count)), [count, isRace]);
  const jumps = useMemo(() => isRace && <Jumps file={file} layout={layout} />, [file, layout, isRace]);
  const narrowest = Math.min(...layout.cells.map((cell) => Math.min(cell.width, cell.height * 1.3)));
  const pixels = (narrowest * width) / 100;
  const detail = pixels > 50 ? "full" : pixels > 24 ? "brief" : "bare";
  const down = (length: number) => `${(100 * length) / layout.height}%`;
  const box = ({ x, y, width, height }: Cell) => ({
    left: `${x}%`,
    top: down(y),
    width: `${width}%`,
    height: down(height),
  });
  const perchOn = ({ x, y, width, height, perch }: Cell) => ({
    left: `${x + width * perch[0]}%`,
    top: down(y + height * perch[1]),
  });
  const tokenCell = token && layout.cells[token.square];
  return (
    <div class={`heatmap ${isRace ? "race" : "loop"} ${detail}`} ref={ref}>
      {isRace && children}
      <div class="surface" style={{ aspectRatio: `100 / ${layout.height}`, "--narrowest": narrowest }}>
        <fieldset aria-label="Squares">
          {file.squares.map((square, index) => {
            const [value, name] = [heat.values[index], squareName(file, index)];
            const label = detail === "full" && (square.name || square.code) ? name : (square.code ?? String(index));
            return (
              <button
                key={index}
                type="button"
                class={`cell ${layout.cells[index].inner} ${square.color ? "striped" : ""} ${solver.failure.value?.square === index ? "faulty" : ""}`}
                style={{
                  ...box(layout.cells[index]),
                  ...(value !== undefined && colours(heat, value)),
                  "--stripe": square.color,
                }}
                title={name}
                aria-pressed={index === chosenSquare.value}
                tabIndex={index === chosenSquare.value ? 0 : -1}
                onClick={() => change("board", { square: index })}
                onKeyDown={(event) => stepFrom(event, index)}
              >
                <span class="unseen">{value === undefined ? name : `${name} ${heat.format(value)}`}</span>
                {detail !== "bare" && (
                  <span class="face" aria-hidden="true">
                    <Icon
                      name={
                        square.icon ??
                        (square.draw !== undefined ? "question" : square.move && !isRace ? "arrow" : undefined)
                      }
                    />
                    <span class="name" style={{ fontSize: fitted(label, layout.cells[index]) }}>
                      {label}
                    </span>
                    <b>{value === undefined ? "\u00a0" : heat.format(value, detail === "brief")}</b>
                  </span>
                )}
              </button>
            );
          })}
        </fieldset>
        {jumps}
        {tokenCell && <i class={`token ${token.glides ? "glides" : ""}`} style={perchOn(tokenCell)} />}
        {!isRace && (
          <div class="middle" style={{ inset: `${layout.depth}%` }}>
            {children}
          </div>
        )}
      </div>
      <div class="row spread">
        <Legend heat={heat} />
        <span class="tools">
          <ImageButton name={file.name || "board"} element={ref} />
        </span>
      </div>
    </div>
  );
}
