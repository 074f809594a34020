import type { Catalogue } from "..";

export const charts: Catalogue["charts"] = {
  download: (title) => `Scarica: ${title}`,
  title: "Titolo dell’immagine",
};
