import { editor, print } from "./board-editor";
import { inPlay } from "./board-in-play";
import { compare } from "./compare";
import { dice } from "./dice";
import { fairness } from "./fairness";
import { history } from "./history";
import { lesson } from "./lesson";
import { opening } from "./opening";
import { sheets } from "./sheets";
import { variation } from "./variation";

export const english = {
  ...opening,
  editor,
  print,
  inPlay,
  dice,
  history,
  fairness,
  sheets,
  compare,
  variation,
  lesson,
};
