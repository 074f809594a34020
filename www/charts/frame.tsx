// What surrounds a drawing in a downloaded picture: white paper, its title, its legend and its caption.

import { type Key, SWATCH, Swatch } from "./legend";
import { clipped, textWidth, wrapped } from "./lettering";

const MARGIN = 20;
const TITLE = { size: 19, leading: 24 };
const SMALL = { size: 13, leading: 19 };
const KEY_INDENT = SWATCH.width + 6;
const KEY_GAP = 14;

export interface Labels {
  title: string;
  keys?: Key[];
  caption?: string;
}

/** The keys from left to right, in as many rows as they need. */
function flowed(keys: Key[], width: number) {
  let [left, row] = [0, 0];
  return keys.map(([kind, name]) => {
    const text = clipped(name.replace(/\s+/g, " "), SMALL.size, width - KEY_INDENT);
    const length = KEY_INDENT + textWidth(text, SMALL.size);
    if (left > 0 && left + length > width) [left, row] = [0, row + 1];
    const placed = { kind, text, left, row };
    left += length + KEY_GAP;
    return placed;
  });
}

function Lines({ lines, top, type }: { lines: string[]; top: number; type: typeof TITLE }) {
  return lines.map((line, index) => (
    <text key={index} y={top + type.size + index * type.leading} font-size={type.size}>
      {line}
    </text>
  ));
}

/** Leaves a `.slot` for a drawing of this size. */
export function Frame({ title, keys = [], caption = "", width, height }: Labels & { width: number; height: number }) {
  const titleLines = wrapped(title, TITLE.size, width);
  const captionLines = wrapped(caption, SMALL.size, width);
  const placedKeys = flowed(keys, width);
  const drawingTop = titleLines.length && titleLines.length * TITLE.leading + 10;
  const keysTop = drawingTop + height + 8;
  const captionTop = keysTop + ((placedKeys.at(-1)?.row ?? -1) + 1) * SMALL.leading;
  const whole = { width: width + 2 * MARGIN, height: captionTop + captionLines.length * SMALL.leading + 2 * MARGIN };
  return (
    <svg {...whole} viewBox={`0 0 ${whole.width} ${whole.height}`} role="img" aria-label={title}>
      <rect {...whole} fill="#fff" />
      <g transform={`translate(${MARGIN} ${MARGIN})`}>
        <g font-weight="600">
          <Lines lines={titleLines} top={0} type={TITLE} />
        </g>
        <g class="slot" transform={`translate(0 ${drawingTop})`} />
        {placedKeys.map(({ kind, text, left, row }, index) => (
          <g key={index} transform={`translate(${left.toFixed(1)} ${keysTop + row * SMALL.leading})`}>
            <Swatch kind={kind} />
            <text x={KEY_INDENT} y={SWATCH.height - 1} font-size={SMALL.size}>
              {text}
            </text>
          </g>
        ))}
        <Lines lines={captionLines} top={captionTop} type={SMALL} />
      </g>
    </svg>
  );
}
