/** A legend's entry: the classes of its swatch, its shape first, and its text. */
export type Key = [swatch: string, text: string];

export const SWATCH = { width: 16, height: 12 };

const BOX = "M1 2h14v8H1z";
const SHAPES: Record<string, string> = {
  line: "M0 6h16",
  ring: "M3 6a5 5 0 1 0 10 0a5 5 0 1 0-10 0",
  whisker: "M4 1h8M8 1v10M4 11h8",
};

export function Swatch({ kind }: { kind: string }) {
  return <path class={`swatch ${kind}`} d={SHAPES[kind.split(" ")[0]] ?? BOX} />;
}

export function Legend({ keys }: { keys: Key[] }) {
  return (
    <div class="legend">
      {keys.map(([kind, text], index) => (
        <span key={index}>
          <svg {...SWATCH} aria-hidden="true">
            <Swatch kind={kind} />
          </svg>
          <span>{text}</span>
        </span>
      ))}
    </div>
  );
}
