// The board and its heat, as a downloaded image.

import type { BoardFile } from "longrun";
import { savePicture } from "../../charts/image";
import { boardName } from "../store/naming";
import { Drawing, INK } from "./drawing";
import { geometryOf } from "./geometry";
import { endsOf, type Heat, paintOf, stopsOf } from "./heat";
import { Arrows } from "./jumps";

const SCALE = { steps: 40, step: 5, height: 12, margin: 14 };
/** A race's squares are taller than on the page, to hold a number, an icon, a name and a figure. */
const RACE_STRETCH = 1.35;

function Scale({ heat, middle, top }: { heat: Heat; middle: number; top: number }) {
  const [low, high] = endsOf(heat);
  const reach = (SCALE.steps * SCALE.step) / 2;
  return (
    <g transform={`translate(${middle} ${top})`} fill={INK} font-size="13">
      <text x={-reach - 8} y="11" text-anchor="end">
        {low}
      </text>
      {stopsOf(heat, SCALE.steps).map((fill, step) => (
        <rect key={step} x={step * SCALE.step - reach} width={SCALE.step + 0.5} height={SCALE.height} fill={fill} />
      ))}
      <text x={reach + 8} y="11">
        {high}
      </text>
    </g>
  );
}

function HeatedBoard({ file, heat, width }: { file: BoardFile; heat: Heat; width: number }) {
  const geometry = geometryOf(file);
  const aspect = geometry.aspect * (file.race ? RACE_STRETCH : 1);
  const height = Math.round(width * aspect);
  const paint = (square: number) => {
    const value = heat.values[square];
    return value === undefined ? {} : { ...paintOf(heat, value), footer: heat.format(value) };
  };
  return (
    <svg width={width} height={height + SCALE.height + 2 * SCALE.margin} aria-hidden="true">
      <Drawing {...{ file, geometry, width, height }} paintOf={paint}>
        <Arrows file={file} geometry={geometry} aspect={aspect} />
      </Drawing>
      <Scale heat={heat} middle={width / 2} top={height + SCALE.margin} />
    </svg>
  );
}

export function saveHeatImage(file: BoardFile, heat: Heat, caption: string): Promise<void> {
  const draw = (width: number) => <HeatedBoard file={file} heat={heat} width={width} />;
  return savePicture({ title: heat.title, caption, draw }, "png", boardName(file));
}
