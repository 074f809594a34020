import { VariationStore } from "../../variation/store";
import { line, part } from "./line";

export const variation = new VariationStore("dice", () => [{ text: part.value?.text ?? line.value, part: part.value }]);
