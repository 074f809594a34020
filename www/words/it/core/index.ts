// The core's messages, worded from their kinds. Their English is in `src/message/english`.

import type { Fault, Place } from "#page";
import type { Catalogue } from "../..";
import { presetName } from "../presets";
import { anyDiceFaults } from "./anydice";
import { argumentFaults } from "./argument";
import { boardFaults, concern } from "./board";
import { diceFaults } from "./dice";
import { note } from "./note";
import { oddsFaults } from "./odds";
import { instruction } from "./reading";
import { byKind } from "./wording";

const fault = byKind<Fault>({ ...anyDiceFaults, ...argumentFaults, ...boardFaults, ...diceFaults, ...oddsFaults });

const place = byKind<Place>({
  firstSide: "Primo sfidante",
  secondSide: "Secondo sfidante",
  boardDice: "I dadi",
  square: ({ square }) => `Casella ${square.index}`,
  card: ({ deck, card }) => `Carta ${card} del mazzo «${presetName(deck)}»`,
  line: ({ line }) => `Riga ${line}`,
});

export const core: Catalogue["core"] = {
  error: (error) => [...error.places.map(place), fault(error.fault)].join(": "),
  warning: (warning) => concern(warning.concern),
  reading: (part) => instruction(part.phrase),
  notes: (part) => part.noteKinds.map(note),
};
