const COLOURS = 8;

/** The classes of the curve in this place. Past the last colour, they come round again with dashes. */
export const toneAt = (place: number): string =>
  `tone-${place % COLOURS}${Math.floor(place / COLOURS) % 2 === 1 ? " dashed" : ""}`;
