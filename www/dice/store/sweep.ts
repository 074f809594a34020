import { SweepStore } from "../../sweep/store";
import { line, partText } from "./line";

export const sweep = new SweepStore("dice", () => [partText.value ?? line.value]);
