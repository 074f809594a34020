// A board to play on: its name, its squares and a key to its rules, on one page and with no odds.

import type { BoardFile } from "longrun";
import { inkOn } from "../../charts/palette";
import { money } from "../parts/money";
import { Drawing, DrawnIcon, INK } from "../stage/drawing";
import { geometryOf } from "../stage/geometry";
import { Arrows } from "../stage/jumps";
import { clipped, fitsIn } from "../stage/lettering";
import { boardName } from "../store/naming";
import { type KeyLine, keyOf } from "./key";
import { Ladder, LaddersAndSnakes, Snake } from "./ladders";

/** In the proportions of what A4 and Letter can both print. A long key makes it longer, and so prints smaller. */
const PAGE = { width: 720, height: 980, margin: 4 };
const TITLE = { size: 28, height: 52 };
const KEY = { size: 13.5, leading: 18, gap: 5, indent: 34, above: 22 };
const LEAST_BOARD_HEIGHT = 560;
/** How much taller than on a screen the squares may be, to fill the page. */
const MOST_STRETCH = 1.45;

function brokenIntoLines(text: string, width: number): string[] {
  const fits = fitsIn(width, KEY.size);
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const joined = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && fits(joined)) lines[lines.length - 1] = joined;
    else lines.push(word);
  }
  return lines;
}

function laidOut(key: KeyLine[]) {
  let height = 0;
  const entries = key.map(({ sign, text }) => {
    const left = sign ? KEY.indent : 0;
    // The drawing may be shown in a wider font than it was measured in.
    const lines = brokenIntoLines(text, 0.96 * PAGE.width - left);
    const top = height;
    height += lines.length * KEY.leading + KEY.gap;
    return { sign, left, top, lines };
  });
  return { entries, height };
}

function Sign({ name }: { name: string }) {
  const Shape = name === "ladder" ? Ladder : name === "snake" ? Snake : undefined;
  if (!Shape) return <DrawnIcon name={name} x={4} y={0} size={KEY.leading} />;
  return (
    <g transform={`translate(3 ${KEY.leading / 2})`}>
      <Shape length={24} size={34} />
    </g>
  );
}

function Key({ entries, top }: { entries: ReturnType<typeof laidOut>["entries"]; top: number }) {
  return entries.map(({ sign, left, lines, ...entry }, index) => (
    <g key={index} transform={`translate(0 ${top + entry.top})`} font-size={KEY.size}>
      {sign && <Sign name={sign} />}
      {lines.map((line, row) => (
        <text key={row} x={left} y={KEY.size + row * KEY.leading}>
          {line}
        </text>
      ))}
    </g>
  ));
}

/** Where the colours are what a token moves by, they fill their squares. */
function paintOf(file: BoardFile, index: number) {
  const { color, price } = file.squares[index];
  const footer = price === undefined ? undefined : money(price, file);
  return file.moveBy !== undefined && color ? { footer, fill: color, ink: inkOn(color) } : { footer };
}

export function Sheet({ file }: { file: BoardFile }) {
  const geometry = geometryOf(file);
  const hasLadders = Boolean(file.race) && !geometry.grid;
  const key = laidOut(keyOf(file, hasLadders));
  const { width, margin } = PAGE;
  const room = Math.max(LEAST_BOARD_HEIGHT, PAGE.height - TITLE.height - KEY.above - key.height);
  const height = Math.min(room, width * geometry.aspect * (file.race ? MOST_STRETCH : 1));
  const keyTop = TITLE.height + height + KEY.above;
  const whole = { width: width + 2 * margin, height: Math.max(PAGE.height, keyTop + key.height) };
  const Jumps = hasLadders ? LaddersAndSnakes : Arrows;
  return (
    <svg
      {...whole}
      viewBox={`${-margin} 0 ${whole.width} ${whole.height}`}
      role="img"
      aria-label={boardName(file)}
      font-family={getComputedStyle(document.body).fontFamily}
      fill={INK}
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      <rect x={-margin} {...whole} fill="#fff" />
      <text x={width / 2} y={TITLE.size} text-anchor="middle" font-size={TITLE.size} font-family="Georgia, serif">
        {clipped(boardName(file), fitsIn(0.9 * width, TITLE.size))}
      </text>
      <g transform={`translate(0 ${TITLE.height})`}>
        <Drawing {...{ file, geometry, width, height }} paintOf={(square) => paintOf(file, square)}>
          <Jumps file={file} geometry={geometry} aspect={height / width} />
        </Drawing>
      </g>
      <Key entries={key.entries} top={keyTop} />
    </svg>
  );
}
