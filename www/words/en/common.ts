import type { Bin, Summary } from "#page";
import { outcome, whole } from "../../ui/format";

export const common = {
  views: { board: "Board", dice: "Dice", compare: "Compare" },
  viewsLabel: "Views",
  footer:
    "Everything runs in your browser, and nothing is sent anywhere. Monopoly is a trademark of Hasbro, which has no connection with Longrun.",

  messages: "Messages",
  undo: "Undo",
  dismiss: "Dismiss",
  cancel: "Cancel",
  tryAgain: "Try again",
  working: "Working it out",
  cancelled: "Cancelled.",
  stale: "Out of date: this answers an earlier input",
  workerFailed: "A background worker failed. Nothing is lost: try again, or reload the page.",
  notFetched: "This part could not be fetched. Reload the page.",
  wholeNumberWanted: (min: number, max: number) => `Use a whole number from ${whole(min)} to ${whole(max)}.`,

  range: ({ from, to }: Bin) => (from === to ? outcome(from) : `${outcome(from)} to ${outcome(to)}`),
  /** From the lowest outcome to the highest, which exploding dice do not have. */
  extent: ({ lowest, highest, omitted }: Summary) =>
    omitted > 0 ? `${outcome(lowest)} and up` : `${outcome(lowest)} to ${outcome(highest)}`,
  modes: { exactly: "Exactly", atLeast: "At least", atMost: "At most" },
  modeAxes: {
    exactly: "Chance of exactly this",
    atLeast: "Chance of this or more",
    atMost: "Chance of this or less",
  },
  chartShows: "Chart shows",

  tableOf: (title: string) => `${title}: table`,
  showAsTable: (title: string) => `Show as a table: ${title}`,
  downloadImage: (title: string) => `Download as an image: ${title}`,
  imageFailed: "The image could not be made.",
};
