import type { Fate } from "longrun";
import type { Bin, Summary } from "#page";
import { chance, outcome, whole } from "../format";
import { plural } from "./grammar";

export const common = {
  title: "Longrun: dice and board odds",
  views: { board: "Board", dice: "Dice", compare: "Compare" },
  viewsLabel: "Views",
  footer: {
    about: "About Longrun",
    manual: "Manual",
    manualAddress: "manual/index.html",
    licences: "Licences",
    text: "Everything runs in your browser, and nothing is sent anywhere. Monopoly is a trademark of Hasbro, which has no connection with Longrun.",
  },

  cannotStart: (reason: string) => `Longrun cannot start. ${reason}`,
  noWebAssembly: "This browser has no WebAssembly, or has it turned off.",
  coreNotFetched: (status: number) => `Its WebAssembly could not be fetched (status ${status}).`,
  updateWaiting: "A new version of Longrun is ready. To start it, close all of Longrun's tabs and open it again.",
  notText: "It is not UTF-8 text. Save it again as UTF-8.",
  fileTooLarge: (megabytes: number) => `It is over the limit of ${whole(megabytes)} MB.`,

  link: {
    copy: "Copy link",
    copied: "Link copied. It opens this view with these settings.",
    inAddressBar: "The address bar now holds the link: copy it from there.",
    impossible: "These settings have an error or are too large for a link. A board can be downloaded as a file.",
    cutOff: "That link is incomplete, so this is the default view. Its end was cut off: ask for the whole link.",
    damaged: "That link is damaged, so this is the default view.",
    tooLong: "That link is too long, so this is the default view.",
    newer: "That link was made by a newer version of Longrun, so this is the default view.",
    unplayable: (reason: string) => `That link is damaged, so this is the default view. ${reason}`,
  },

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
  languageNotFetched: "That language could not be fetched. Reload the page.",
  wholeNumberWanted: (min: number, max: number) => `Use a whole number from ${whole(min)} to ${whole(max)}.`,

  live: {
    play: "Play",
    pause: "Pause",
    one: "One roll",
    fullSpeed: "Full speed",
    reset: "Reset",
    add: (count: number) => `+${whole(count)}`,
    stoppedAt: (count: number) => `Stopped at roll ${whole(count)}.`,
    lost: (why: string) => `${why} Reset starts a new run.`,
    exactShare: (share: number) => `Exact, ${chance(share)}`,
    funnel: "Where 95% of runs are",
    many: {
      title: (count: number, name: string) => `The frequency of ${name} in ${whole(count)} independent runs`,
      run: "Run",
      oneRun: "One run",
      more: (count: number) => `Draw ${whole(count)} more`,
      inside: (inside: number, all: number) =>
        plural(inside, {
          one: `1 of ${whole(all)} ends inside the funnel.`,
          other: `${whole(inside)} of ${whole(all)} end inside the funnel.`,
        }),
    },
  },

  range: ({ from, to }: Bin) => (from === to ? outcome(from) : `${outcome(from)} to ${outcome(to)}`),
  /** An end that a cut-off hides is not known, and is not claimed. */
  extent({ lowest, highest }: Pick<Partial<Summary>, "lowest" | "highest">) {
    if (lowest === undefined) return highest === undefined ? "Not known" : `At most ${outcome(highest)}`;
    return highest === undefined ? `At least ${outcome(lowest)}` : `${outcome(lowest)} to ${outcome(highest)}`;
  },
  modes: { exactly: "Exactly", atLeast: "At least", atMost: "At most" },
  groupAxis: "Chance of each group of results",
  modeAxes: {
    exactly: "Chance of exactly this",
    atLeast: "Chance of this or more",
    atMost: "Chance of this or less",
  },
  chartShows: "Chart shows",

  die: {
    fates: {
      dropped: "dropped",
      rerolled: "rerolled",
      exploded: "exploded",
      extra: "extra",
      clamped: "clamped",
      success: "success",
      failure: "failure",
    } satisfies Record<Fate, string>,
    rolled: (faces: string[]) => `rolled ${faces.join(" then ")}`,
    inRound: (round: number) => `round ${whole(round)}`,
    more: (count: number) => `and ${whole(count)} more`,
  },

  page: (first: number, last: number, total: number) => `${whole(first)} to ${whole(last)} of ${whole(total)}`,
  tableOf: (title: string) => `${title}: table`,
  showAsTable: (title: string) => `Show as a table: ${title}`,
  downloadImage: (title: string) => `Download as an image: ${title}`,
  imageFailed: "The image could not be made.",
};
