import { openView } from "../links/address";
import { words } from "../words";
import { isAnyDiceProgram } from "./detect";
import { offerBack, take } from "./hand";

async function run(text: string): Promise<void> {
  const displaced = take({ question: "anydice", program: { text } });
  await openView("compare");
  offerBack(displaced);
}

/** For a text that was refused as dice. It shows only if that is an AnyDice program. */
export function ProgramOffer({ text }: { text: string }) {
  if (!isAnyDiceProgram(text)) return null;
  return (
    <p class="caution row spread program-offer">
      <span>{words.compare.program.looksLikeOne}</span>
      <button type="button" class="primary" onClick={() => run(text)}>
        {words.compare.program.run}
      </button>
    </p>
  );
}
