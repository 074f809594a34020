import type { Collection } from "../storage/collection";
import type { Kind } from "../storage/records";
import { words } from "../words";

type Troubled = Pick<Collection<Kind>, "kind" | "trouble">;

function sentences({ kind, trouble }: Troubled): string[] {
  const { refusal, waiting, damaged } = trouble.value;
  const say = words.history.troubles[kind];
  return [
    ...(refusal ? [say.unsaved(waiting, words.history.because[refusal])] : []),
    ...(damaged > 0 ? [say.damaged(damaged)] : []),
  ];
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
