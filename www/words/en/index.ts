import { board } from "./board";
import { common } from "./common";
import { compare } from "./compare";
import { dice } from "./dice";
import { history } from "./history";
import { sheets } from "./sheets";
import { sweep } from "./sweep";
import { table } from "./table";

export const english = { common, board, dice, history, sheets, compare, sweep, table };
