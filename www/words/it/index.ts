import type { Catalogue } from "..";
import { board } from "./board";
import { editor, print } from "./board-editor";
import { inPlay } from "./board-in-play";
import { charts } from "./charts";
import { common } from "./common";
import { compare } from "./compare";
import { core } from "./core";
import { dice } from "./dice";
import { fairness } from "./fairness";
import { history } from "./history";
import { lesson } from "./lesson";
import { presets } from "./presets";
import { sheets } from "./sheets";
import { table } from "./table";
import { variation } from "./variation";

export const italian: Catalogue = {
  common,
  core,
  presets,
  charts,
  board,
  editor,
  print,
  inPlay,
  dice,
  history,
  fairness,
  compare,
  sheets,
  variation,
  table,
  lesson,
};
