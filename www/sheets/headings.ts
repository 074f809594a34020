// What English and Italian headings and labels suggest. They are matched as whole words.

/**
 * `derived` is worked out from the throws. `record` numbers or dates them, `owner` says whose they are, and `die` may
 * head either the names of dice or their throws. Two are weak, and hold only if the cells agree: a `statistic` may be
 * a name (`Std die`), and a `serial` may be of throws (`Roll number`).
 */
export type Hint =
  "derived" | "statistic" | "serial" | "record" | "owner" | "die" | "count" | "total" | "outcome" | "none";

const anyWord = (words: string) => new RegExp(`(^| )(${words})( |$)`);
const only = (words: string) => new RegExp(`^(${words})$`);

const DERIVED =
  "%|exp|expect\\w*|attes[aeio]|previst[aeio]|teoric\\w+|theor\\w+|percent\\w*|pct|prob|probabil\\w+|cum|cumul\\w+|running|" +
  "rel|relativ\\w+|proportion|ratio|share|diff|differen\\w+|deviation|deviazione|stdev|varian\\w+|residu\\w+|" +
  "scarto|chi|chi2|χ2|o e|predict\\w+";
const STATISTIC = "std|mean|average|avg|media|median|mediana";
const TRIAL = "roll|throw|trial|toss|lancio|tiro|prova";
const DIE = "die|dice|dado|dadi";
const OWNER = "player|student|group|team|set|character|who|user|giocatore|studente|alunno|gruppo|squadra";
const BONUS = "modifier|modificatore|mod|bonus";
const NUMBER = "#|n|no|nr|num|number|numero|id";

/** The first that matches counts. */
const HINTS: [Hint, RegExp][] = [
  ["derived", anyWord(DERIVED)],
  ["statistic", anyWord(`${STATISTIC}|ideal|^e$`)],
  [
    "serial",
    only(`#|n|no|nr|id|index|indice|rownames|row|riga|trial|prova|(${TRIAL}) (${NUMBER})|(${NUMBER}) (${TRIAL})`),
  ],
  ["serial", anyWord("date|data ora|timestamp|time|ora|year|anno")],
  ["record", anyWord(`${BONUS}|notes?|comments?`)],
  ["record", only("data|round|turn|turno|level|livello|dc|number of dice|numero di dadi")],
  ["record", only("(session|game|episode|day)( (id|no|number|#|name))?|sessione|partita|giorno")],
  ["owner", only(`(${OWNER}|${DIE}) (${NUMBER}|name|type|colou?r|set)|(nome|colore|tipo) (del |di )?dado`)],
  ["owner", only(`${OWNER}|name|nome|colou?r|colore|sides|facce`)],
  ["die", only(`(which |quale )?(${DIE})`)],
  [
    "count",
    anyWord("counts?|times|freq|frequen\\w+|tally|observed|occurrences|osservat[aeio]|conteggio|volte|occorrenze"),
  ],
  ["count", anyWord("uscite|quantita?|anzahl|(number|no|#) of (rolls|throws)|(numero|n) (di )?(lanci|tiri)")],
  ["total", anyWord("totals?|tot|sum|total[ei]|somma")],
  ["outcome", anyWord("faces?|side|results?|values?|outcomes?|score|pips|natural|roll|rolled|throw")],
  ["outcome", anyWord("faccia|risultat[oi]|valor[ei]|esito|punteggio|lancio|tiro|uscito")],
];

const SUMMARY = anyWord(
  `${DERIVED}|${STATISTIC}|totals?|tot|subtotal|sum|total[ei]|somma|mode|moda|min|minimum|minimo|maximum`,
);
const DIE_NAME = anyWord(
  `${DIE}|red|blue|green|yellow|black|white|purple|orange|rosso|blu|verde|giallo|nero|bianco|viola|arancione`,
);
const BONUS_NAME = anyWord(BONUS);
const BARE_NUMBER = only(NUMBER);
const SPELT_FACES = ["ones?|uno", "twos?|due", "threes?|tre", "fours?|quattro", "fives?|cinque", "six|sixes|sei"].map(
  (words, index) => new RegExp(`^(${words}|${"⚀⚁⚂⚃⚄⚅"[index]})$`, "i"),
);
const FACE = /^(?:(?:face|faccia|side)\s*)?([-+]?\d+)(?:['’]?s)?$/i;

/** In lower case, without accents or punctuation. */
function plain(text: string): string {
  const unaccented = text.normalize("NFKD").replace(/\p{M}|º/gu, "");
  const spaced = unaccented.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2").toLowerCase();
  return spaced.match(/[\p{L}\d]+|[%#]/gu)?.join(" ") ?? "";
}

export function hintOf(heading: string): Hint {
  const words = plain(heading);
  return HINTS.find(([, pattern]) => pattern.test(words))?.[0] ?? "none";
}

/** `Red`, `Die A` or `Dado blu`. */
export const namesDie = (cell: string): boolean => DIE_NAME.test(plain(cell));

export const isBonus = (heading: string): boolean => BONUS_NAME.test(plain(heading));

/** `No.` may number the rows, count the throws, or be the number thrown. */
export const isBareNumber = (heading: string): boolean => BARE_NUMBER.test(plain(heading));

/** Whether it heads how many faces each die has, or else the faces themselves. */
export const isSides = (heading: string): boolean => /^(sides|facce|di\w+ type)$/i.test(heading);

/** Whether a row with this label sums up the others. */
export const isSummary = (label: string): boolean => /^\D*[\p{L}%]/u.test(label) && SUMMARY.test(plain(label));

/** `Face 6`, `6s` and `Sixes` stand for 6. */
export function faceIn(heading: string): string {
  const spelt = SPELT_FACES.findIndex((pattern) => pattern.test(heading));
  return spelt >= 0 ? String(spelt + 1) : (FACE.exec(heading)?.[1] ?? heading);
}
