import { VariationStore } from "../../variation/store";
import { line, part } from "./line";

export const variation = new VariationStore("dice", () => [part.value?.text ?? line.value]);
