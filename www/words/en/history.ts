import { decimal, whole } from "../format";
import { counted, plural } from "./grammar";

const entries = counted("entry", "entries");
const records = counted("record", "records");

/** The troubles of one store, whose records are `one` and `many`. */
const troublesOf = (one: string, many: string) => ({
  unsaved: (count: number, because: string) =>
    `${count > 0 ? counted(one, many)(count) : `New ${many}`} cannot be saved, ${because}. Export or download what you want to keep before you close this tab.`,
  damaged: (count: number) =>
    `${counted(`damaged ${one}`, `damaged ${many}`)(count)} could not be read, and stayed in storage untouched.`,
});

export const history = {
  title: "History",
  loading: "loading",
  entries,
  rolls: counted("roll", "rolls"),
  empty: "Every roll you make will be kept here.",
  filter: "Filter the history",
  filterHint: "Filter by dice, name or total",
  clear: "Clear",
  deleteThese: "Delete these",
  rollAgain: (text: string) => `Roll ${text} again`,
  delete: (text: string) => `Delete this roll of ${text}`,
  deleted: (count: number) => `Deleted ${entries(count)}.`,
  bringBack: "Bring them back",
  today: (time: string) => `Today, ${time}`,
  luck: ({ count, faces }: { count: number; faces: number }, average: number, share?: string) =>
    `${counted(`d${faces}`, `d${faces}s`)(count)}, average ${decimal(average, 1)}, ${
      share ? `luckier than ${share} of games this long` : "as unlucky as can be"
    }`,
  copy: "Copy for a chat",
  copied: "Copied.",
  notDeleted: "Nothing was deleted, because storage refused.",
  tasks: { importing: "Importing", deleting: "Deleting", restoring: "Restoring" },

  open: "Show this entry in full",
  close: "Close",
  dice: counted("die", "dice"),
  counts: "How often each result came",
  countColumns: ["Result", "Times"],

  because: {
    full: "because storage is full",
    blocked: "because storage is blocked",
    outdated: "because a newer Longrun has opened this browser's storage",
  },
  troubles: {
    rolls: troublesOf("roll", "rolls"),
    saved: troublesOf("named roll", "named rolls"),
    boards: troublesOf("board", "boards"),
    comparisons: troublesOf("comparison", "comparisons"),
  },

  backup: {
    export: "Export",
    import: "Import",
    csv: "CSV",
    fileName: "longrun-history",
    csvColumns: ["time", "name", "expression", "value", "times", "dice", "total tested"],
    advice: "Kept in this browser, which may clear its storage. Export is the backup.",
    homeScreen:
      "Safari clears it after a week without a visit, unless Longrun is on the Home Screen. That app starts with empty storage, so Export here and Import there.",
    notExported: "The file could not be made. Nothing is lost: try again.",
    imported: (count: number) => `Imported ${records(count)}.`,
    known: (count: number) =>
      plural(count, { one: "1 was here already.", other: `${whole(count)} were here already.` }),
    notImported: (file: string, why: string) => `Nothing was imported from ${file}. ${why}`,
    refused: (because: string) => `It cannot be saved, ${because}.`,
    unreadable: "The browser could not read it. It may have been moved, or be too large.",
    notText: "It is not the UTF-8 text that Export wrote. Another program may have saved over it.",
    broken: "It is cut short or damaged.",
    notExport: "It is not an export of Longrun's history.",
    newer: (format: number, known: number) =>
      `It has format ${format}, from a newer Longrun. This one reads format ${known}.`,
    damaged: (item: string, place: number) => `Its ${item} number ${whole(place)} is damaged.`,
    items: { rolls: "roll", saved: "saved roll", boards: "board", comparisons: "comparison", taps: "list of throws" },
  },
};
