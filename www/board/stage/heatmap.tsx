import type { BoardFile } from "longrun";
import type { ComponentChildren } from "preact";
import { useContext, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { ImageButton, ImageCaption } from "../../charts/figure";
import { words } from "../../words";
import { language } from "../../words/language";
import { boardName, edition, squareName } from "../naming";
import { chooseSquare } from "../store/actions";
import { chosenSquare } from "../store/model";
import { facesOf } from "./faces";
import { type Heat, shade } from "./heat";
import { Jumps } from "./jumps";
import { type Cell, layoutOf } from "./layout";
import { Square } from "./square";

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

/** For squares that are too small to say it themselves. */
function Caption({ name, heat, square }: { name: string; heat?: Heat; square: number }) {
  const value = heat?.values[square];
  return (
    <p class="chosen-square">
      <span>{name}</span> <b>{value !== undefined && heat?.format(value)}</b>
    </p>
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
  /** The squares to outline, if not just the chosen one. */
  marked?: number[];
  onPress?(square: number): void;
  /** What goes in the middle of a ring, or above a track. */
  children?: ComponentChildren;
}

/** The board, as wide as its column and no taller than the screen has room for. */
export function Heatmap(props: Props) {
  const { file, heat, token, faulty, children } = props;
  const { chosen = chosenSquare.value, marked = [chosen], onPress = chooseSquare } = props;
  const whole = useRef<HTMLDivElement>(null);
  const [surface, room] = useSize();
  const [isRace, aspect] = [!!file.race, room.height / room.width];
  const layout = useMemo(() => layoutOf(file), [file]);
  const { detail, fontSize, faces } = useMemo(
    () => facesOf(file, layout.cells, room),
    [file, layout, room, edition.value, language.value],
  );
  const jumps = useMemo(() => <Jumps {...{ file, layout, aspect, chosen }} />, [file, layout, aspect, chosen]);
  const classes = ["heatmap", isRace ? "race" : "loop", detail, !heat && "unheated", props.marked && "marking"];
  return (
    <div class={classes.filter(Boolean).join(" ")} ref={whole}>
      {isRace && children}
      <div class="surface" ref={surface} style={{ aspectRatio: `1 / ${layout.aspect}` }}>
        <fieldset aria-label={words.board.squares} style={{ fontSize: `${fontSize}px` }}>
          {layout.cells.map((cell, index) => (
            <Square
              key={index}
              {...{ index, cell, detail, heat, onPress }}
              name={squareName(file, index)}
              stripe={file.squares[index].color}
              face={faces[index]}
              isChosen={index === chosen}
              isMarked={marked.includes(index)}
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
      {detail !== "full" && <Caption name={squareName(file, chosen)} heat={heat} square={chosen} />}
      <div class="row spread">{heat && <Legend heat={heat} image={{ name: boardName(file), element: whole }} />}</div>
    </div>
  );
}
