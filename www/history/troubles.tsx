import { counted } from "../ui/format";
import type { Kind } from "./records";
import type { Shelf } from "./shelf";

const NOUNS = { rolls: "roll", saved: "named roll", boards: "board" };
type Troubled = Pick<Shelf<Kind>, "kind" | "trouble">;

function sentences({ kind, trouble }: Troubled): string[] {
  const { refusal, waiting, damaged } = trouble.value;
  const unsaved = waiting > 0 ? counted(waiting, NOUNS[kind]) : `New ${NOUNS[kind]}s`;
  return [
    refusal &&
      `${unsaved} cannot be saved, because storage is ${refusal}. Export or download what you want to keep before you close this tab.`,
    damaged > 0 && `${counted(damaged, `damaged ${NOUNS[kind]}`)} could not be read, and stayed in storage untouched.`,
  ].filter((text) => typeof text === "string");
}

/** What is not being saved or shown. */
export function Troubles({ of }: { of: Troubled[] }) {
  return (
    <>
      {of.flatMap(sentences).map((text) => (
        <p key={text} class="caution" role="alert">
          {text}
        </p>
      ))}
    </>
  );
}
