import { grammarOf } from "../grammar";

export const { plural, list } = grammarOf("en-GB");
