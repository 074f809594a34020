// The board as SVG, for paper and for images. Its looks are attributes, so that it stands alone.

import type { BoardFile } from "longrun";
import type { ComponentChildren } from "preact";
import { isIcon, PATHS } from "../../ui/icon";
import { printedName } from "../store/naming";
import { iconsOf } from "./faces";
import { BEND, bendsOf, type Cell, type Geometry } from "./geometry";
import { fitsIn, wrapped } from "./lettering";

export const INK = "#221f26";
const PAPER = "#fff";
/** In ems. */
const [LINE, ICON, STRIPE] = [1.12, 1.8, 0.8];
const LARGEST_FONT = 15;

interface Paint {
  fill: string;
  ink: string;
  /** The last line on the square, in bold. */
  footer?: string;
}

interface IconProps {
  name: string;
  x: number;
  y: number;
  size: number;
  ink?: string;
}

export function DrawnIcon({ name, x, y, size, ink = INK }: IconProps) {
  if (!isIcon(name)) return null;
  const place = `translate(${x} ${y}) scale(${size / 24})`;
  return <path d={PATHS[name]} transform={place} fill="none" stroke={ink} stroke-width="1.7" />;
}

function outline(box: Cell): string {
  const { x, y, width, height } = box;
  const radius = Math.min(BEND * width, height / 2);
  const [first, second, third, fourth] = bendsOf(box).map((isRound) => (isRound ? radius : 0));
  const bend = (size: number, right: number, down: number) => `a${size} ${size} 0 0 1 ${right * size} ${down * size}`;
  const top = `M${x} ${y + first}${bend(first, 1, -1)}H${x + width - second}${bend(second, 1, 1)}`;
  return `${top}V${y + height - third}${bend(third, -1, 1)}H${x + fourth}${bend(fourth, -1, -1)}z`;
}

/** The stripe on a square's inner side, and the rest of the square. */
function split(box: Cell, depth: number): [stripe: Cell, rest: Cell] {
  const isUpright = box.inner === "left" || box.inner === "right";
  const [at, length] = isUpright ? (["x", "width"] as const) : (["y", "height"] as const);
  const isFirst = box.inner === "left" || box.inner === "top";
  const stripe = { ...box, [at]: isFirst ? box[at] : box[at] + box[length] - depth, [length]: depth };
  return [stripe, { ...box, [at]: isFirst ? box[at] + depth : box[at], [length]: box[length] - depth }];
}

interface FaceProps {
  file: BoardFile;
  index: number;
  room: Cell;
  paint: Paint;
  em: number;
  hasNumber: boolean;
}

/** Number, icons, name and footer, one above another. */
function Face({ file, index, room, paint: { fill, ink, footer }, em, hasNumber }: FaceProps) {
  const name = printedName(file, index);
  const top = room.y + (hasNumber ? 1.3 * em : 0);
  const height = room.y + room.height - top;
  const footers = footer ? [footer] : [];
  const linesFree = height / (LINE * em) - footers.length;
  const names = name ? wrapped(name, fitsIn(room.width - 3, em)).slice(0, Math.max(0, Math.floor(linesFree))) : [];
  const lines = [...names, ...footers];
  const icons = iconsOf(file, index);
  const iconRoom = Math.min(ICON * em, height - lines.length * LINE * em - 2, (room.width - 4) / icons.length);
  const iconSize = icons.length > 0 && iconRoom > 0.7 * em ? iconRoom : 0;
  const first = top + (height - iconSize - lines.length * LINE * em) / 2;
  const middle = room.x + room.width / 2;
  const indent = bendsOf(room)[0] ? 0.9 * em : 0.35 * em;
  const iconAt = (place: number) => ({ x: middle + (place - icons.length / 2) * iconSize, y: first, size: iconSize });
  return (
    // An edge in the square's own colour keeps words clear of whatever passes behind them.
    <g fill={ink} stroke={fill} stroke-width={em / 4} paint-order="stroke" font-size={em}>
      {hasNumber && (
        <text class="number" x={room.x + indent} y={room.y + 1.3 * em} font-size={1.15 * em} font-weight="700">
          {index}
        </text>
      )}
      {iconSize > 0 && icons.map((icon, place) => <DrawnIcon key={icon} name={icon} ink={ink} {...iconAt(place)} />)}
      {lines.map((line, place) => (
        <text
          key={place}
          x={middle}
          y={first + iconSize + (place * LINE + 0.9) * em}
          text-anchor="middle"
          font-weight={place < names.length ? undefined : 700}
        >
          {line}
        </text>
      ))}
    </g>
  );
}

interface Props {
  file: BoardFile;
  geometry: Geometry;
  width: number;
  height: number;
  /** What differs from black on white. A square that is given a fill has no stripe, if that is its own colour. */
  paintOf(square: number): Partial<Paint>;
  /** The jumps, on a board that is 100 wide. They pass over the squares and behind their words. */
  children: ComponentChildren;
}

export function Drawing({ file, geometry, width, height, paintOf, children }: Props) {
  const [across, down] = [width / 100, height / 100];
  const boxes = geometry.cells.map((cell) => ({
    ...cell,
    x: cell.x * across,
    y: cell.y * down,
    width: cell.width * across,
    height: cell.height * down,
  }));
  const emOf = (box: Cell) => Math.min(box.width / 5.6, box.height / 4.2);
  const em = Math.min(LARGEST_FONT, ...boxes.map(emOf));
  const squares = boxes.map((box, index) => {
    const paint = { fill: PAPER, ink: INK, ...paintOf(index) };
    const { color } = file.squares[index];
    const [stripe, room] = color && color !== paint.fill ? split(box, STRIPE * em) : [undefined, box];
    return { box, paint, color, stripe, room };
  });
  return (
    <g stroke-linecap="round" stroke-linejoin="round">
      {squares.map(({ box, paint, color, stripe }, index) => (
        <g key={index}>
          <path d={outline(box)} fill={paint.fill} />
          {stripe && <rect x={stripe.x} y={stripe.y} width={stripe.width} height={stripe.height} fill={color} />}
          <path class="outline" d={outline(box)} fill="none" stroke={INK} stroke-width={em / 12} />
        </g>
      ))}
      <g transform={`scale(${across})`}>{children}</g>
      {squares.map(({ room, paint }, index) => (
        <Face
          key={index}
          {...{ file, index, room, paint, em }}
          hasNumber={Boolean(file.race) || !printedName(file, index)}
        />
      ))}
    </g>
  );
}
