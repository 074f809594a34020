import type { BoardFile } from "longrun";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { words } from "../../words";
import { language } from "../../words/language";
import { chooseSquare } from "../store/actions";
import { chosenSquare } from "../store/model";
import { edition, squareName } from "../store/naming";
import { facesOf, marksOf, markWords } from "./faces";
import { type Cell, geometryOf } from "./geometry";
import type { Heat } from "./heat";
import { Arrows } from "./jumps";
import { Legend } from "./legend";
import { Square } from "./square";

function useSize() {
  const ref = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState({ width: 1, height: 1 });
  useLayoutEffect(() => {
    const surface = ref.current as HTMLDivElement;
    const measure = () => setSize({ width: surface.clientWidth || 1, height: surface.clientHeight || 1 });
    const observer = new ResizeObserver(measure);
    observer.observe(surface);
    measure();
    return () => observer.disconnect();
  }, []);
  return [ref, size] as const;
}

interface Token {
  square: number;
  glides?: boolean;
  /** The number of its player, where there are several. */
  player?: number;
}

/** Tokens that share a square stand in a row. */
function Tokens({ tokens, cells }: { tokens: Token[]; cells: Cell[] }) {
  return tokens.map(({ square, glides, player }, index) => {
    const { x, y, width, height, perch } = cells[square];
    const place = { left: `${x + width * perch[0]}%`, top: `${y + height * perch[1]}%` };
    const before = tokens.slice(0, index).filter((other) => other.square === square).length;
    const classes = ["token", glides && "glides", player && "player"].filter(Boolean).join(" ");
    return (
      <i key={index} class={classes} style={{ ...place, "--before": x < 50 ? before : -before }} aria-hidden="true">
        {player}
      </i>
    );
  });
}

const rulesOf = (file: BoardFile, index: number) => marksOf(file, index).map((mark) => markWords(file, index, mark));

interface Props {
  file: BoardFile;
  heat?: Heat;
  /** What to write on a square where there is no heat. */
  labelOf?(square: number, isBrief: boolean): string | undefined;
  tokens?: Token[];
  chosen?: number;
  faulty?: number;
  /** The squares to outline, if not just the chosen one. */
  marked?: number[];
  onPress?(square: number): void;
  /** What goes in the middle of a ring, or above a track. */
  children?: ComponentChildren;
}

/** The board, as wide as its column and no taller than the screen has room for. */
export function Heatmap(props: Props) {
  const { file, heat, labelOf, tokens = [], faulty, children } = props;
  const { chosen = chosenSquare.value, marked = [chosen], onPress = chooseSquare } = props;
  const [surface, room] = useSize();
  const [isRace, aspect] = [!!file.race, room.height / room.width];
  const geometry = useMemo(() => geometryOf(file), [file]);
  const { detail, fontSize, faces } = useMemo(
    () => facesOf(file, geometry.cells, room),
    [file, geometry, room, edition.value, language.value],
  );
  const arrows = useMemo(() => <Arrows {...{ file, geometry, aspect, chosen }} />, [file, geometry, aspect, chosen]);
  const classes = [
    "heatmap",
    isRace ? "race" : "loop",
    detail,
    !heat && "unheated",
    props.marked && "marking",
    file.moveBy && "by-colour",
  ];
  return (
    <div class={classes.filter(Boolean).join(" ")}>
      {isRace && children}
      <div class="surface" ref={surface} style={{ aspectRatio: `1 / ${geometry.aspect}` }}>
        <fieldset aria-label={words.board.squares} style={{ fontSize: `${fontSize}px` }}>
          {geometry.cells.map((cell, index) => (
            <Square
              key={index}
              {...{ index, cell, detail, heat, onPress }}
              name={squareName(file, index)}
              rules={rulesOf(file, index)}
              label={labelOf?.(index, detail === "brief")}
              stripe={file.squares[index].color}
              track={isRace ? geometry.cells : undefined}
              face={faces[index]}
              isChosen={index === chosen}
              isMarked={marked.includes(index)}
              isFaulty={index === faulty}
            />
          ))}
        </fieldset>
        <svg class="jumps" viewBox={`0 0 100 ${100 * aspect}`} aria-hidden="true">
          {arrows}
        </svg>
        <Tokens tokens={tokens} cells={geometry.cells} />
        {!isRace && (
          <div class="middle" style={{ inset: `${geometry.depth}%` }}>
            {children}
          </div>
        )}
      </div>
      <Legend file={file} heat={heat} named={detail === "full" ? undefined : chosen} />
    </div>
  );
}
