import { VariationStore } from "../../variation/store";
import { line, partText } from "./line";

export const variation = new VariationStore("dice", () => [partText.value ?? line.value]);
