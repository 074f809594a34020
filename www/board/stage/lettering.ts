// What fits on a square. Text never shrinks below a readable size, so names are shortened instead.

/** How much the squares say: name and figure, short name and figure, short name alone, or nothing. */
export type Detail = "full" | "brief" | "terse" | "bare";

/** In pixels. */
export interface Room {
  width: number;
  height: number;
}

const FONT_SIZE = { least: 11, most: 17 };
const LEAST_ROOM: [Detail, Room][] = [
  ["full", { width: 44, height: 36 }],
  ["brief", { width: 24, height: 24 }],
  ["terse", { width: 18, height: 13 }],
];

export function detailFor({ width, height }: Room): Detail {
  return LEAST_ROOM.find(([, least]) => width >= least.width && height >= least.height)?.[0] ?? "bare";
}

export function fontSizeFor({ width, height }: Room): number {
  const size = Math.floor(Math.min(width / 6.2, height / 3.6));
  return Math.max(FONT_SIZE.least, Math.min(FONT_SIZE.most, size));
}

const ruler = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;

/** Gives a test of whether a text fits on one line. */
export function fitsIn(width: number, fontSize: number): (text: string) => boolean {
  ruler.font = `${fontSize}px ${getComputedStyle(document.body).fontFamily}`;
  return (text) => ruler.measureText(text).width <= width;
}

type Fits = ReturnType<typeof fitsIn>;

const wordsOf = (name: string) => name.split(/[\s/,]+/).filter(Boolean);

/** The longest beginning of a word that fits, ending on a consonant where it can, as abbreviations do. */
function abbreviated(word: string, fits: Fits, mark: string): string {
  if (fits(word)) return word;
  const letters = [...word].slice(0, 60);
  while (letters.length > 1 && !fits(letters.join("") + mark)) letters.pop();
  return letters.join("").replace(/(?<=...)[aeiou]+$/, "") + mark;
}

/** A name broken into lines, with any word that is longer than a line abbreviated. */
export function wrapped(name: string, fits: Fits): string[] {
  const lines: string[] = [];
  for (const word of wordsOf(name)) {
    const joined = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && fits(joined)) lines[lines.length - 1] = joined;
    else lines.push(abbreviated(word, fits, "."));
  }
  return lines;
}

export const clipped = (word: string, fits: Fits): string => abbreviated(word, fits, "");

/** The word that best tells each name from the others: "Baltic" of Baltic Avenue, and "Corto" of Vicolo Corto. */
export function keywords(names: string[]): string[] {
  const uses = new Map<string, number>();
  for (const word of names.flatMap(wordsOf)) uses.set(word, (uses.get(word) ?? 0) + 1);
  const isShort = (word: string) => Number(word.length === 3);
  const byRarity = (a: string, b: string) => Number(uses.get(a)) - Number(uses.get(b)) || isShort(a) - isShort(b);
  const telling = (name: string) => wordsOf(name).filter((word) => /\p{L}{3}/u.test(word));
  return names.map((name) => telling(name).sort(byRarity)[0] ?? name);
}
