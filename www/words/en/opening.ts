// The parts of the catalogue that the first view needs. The rest come with whatever is first fetched on demand.

import { board } from "./board";
import { charts } from "./charts";
import { common } from "./common";
import { core } from "./core";
import { presets } from "./presets";
import { table } from "./table";

export const opening = { common, core, presets, charts, board, table };
