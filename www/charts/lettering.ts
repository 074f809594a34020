// SVG does not flow its text, so charts lay it out from a generous estimate of its width.

/** In ems. */
function letterWidth(letter: string): number {
  if (/[iljtfrI.,:;'’!|()\s]/.test(letter)) return 0.35;
  if (/[mwMW%]/.test(letter)) return 0.92;
  if (/\p{Lu}/u.test(letter)) return 0.72;
  return letter > "\u2e7f" ? 1.2 : 0.6;
}

export const textWidth = (text: string, size: number): number =>
  size * [...text].reduce((sum, letter) => sum + letterWidth(letter), 0);

export const widest = (texts: string[], size: number): number =>
  Math.ceil(Math.max(0, ...texts.map((text) => textWidth(text, size))));

/** As much of the text as fits the width. */
export function clipped(text: string, size: number, width: number): string {
  if (textWidth(text, size) <= width) return text;
  let kept = "";
  for (const letter of text) {
    if (textWidth(`${kept}${letter}…`, size) > width) break;
    kept += letter;
  }
  return `${kept}…`;
}

/** The text as lines that fit the width. */
export function wrapped(text: string, size: number, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.match(/\S+/g) ?? []) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && textWidth(longer, size) <= width) lines[lines.length - 1] = longer;
    else lines.push(clipped(word, size, width));
  }
  return lines;
}
