import type { Duel } from "longrun";
import { useEffect, useState } from "preact/hooks";
import type { Match, Sides, Triple } from "#page";
import { Figure } from "../charts/figure";
import { RunPlot } from "../charts/run-plot";
import { percent, whole } from "../ui/format";
import { Problem } from "../ui/parts";
import type { Failure } from "../worker/protocol";
import { CANCELLED, Thread } from "../worker/thread";

const ROUNDS = 1e6;
const GROWTH = 0.12;
const STEP_MILLISECONDS = 45;
/** Huge dice never get to a million rounds. */
const MOST_STEPS = 250;

/** Plays a match in growing slices, and gives its state after each. */
function useMatch(sides: Sides, attempt: number): [Match[], Failure | undefined] {
  const [steps, setSteps] = useState<Match[]>([]);
  const [failure, setFailure] = useState<Failure>();
  useEffect(() => {
    const thread = new Thread();
    let isOver = false;
    const play = async () => {
      for (let all: Match[] = [], played = 0; !isOver && played < ROUNDS && all.length < MOST_STEPS; ) {
        const soFar: Triple = all.at(-1)?.counts ?? [0, 0, 0];
        const pause = new Promise((resolve) => setTimeout(resolve, STEP_MILLISECONDS));
        const step = await thread.call("match", {
          sides,
          soFar,
          rounds: Math.min(Math.ceil(played * GROWTH), ROUNDS - played),
        });
        [all, played] = [[...all, step], step.rounds];
        setSteps(all);
        await pause;
      }
    };
    setFailure(undefined);
    play().catch((failure) => failure !== CANCELLED && setFailure(failure));
    return () => {
      isOver = true;
      thread.cancel();
    };
  }, [sides, attempt]);
  return [steps, failure];
}

export function LiveMatch({ sides, duel, names }: { sides: Sides; duel: Duel; names: string[] }) {
  const [attempt, setAttempt] = useState(0);
  const [steps, failure] = useMatch(sides, attempt);
  const outcomes = [
    [`${names[0]} wins`, "tone-0", duel.win],
    ["Tie", "tone-tie", duel.tie],
    [`${names[1]} wins`, "tone-1", duel.loss],
  ] as const;
  const [title, last] = ["A simulated match", steps.at(-1)];
  return (
    <div class="stack">
      <Figure
        title={title}
        keys={[
          ...outcomes.map(([name, tone], index): [string, string] => [
            `line ${tone}`,
            `${name} ${percent(last?.shares[index], 1)}`,
          ]),
          duel.win !== undefined && ["line exact dashed", "Exact"],
        ]}
        table={() => ({
          columns: ["Outcome", "Rounds", "Share", "95% margin", "Exact"],
          rows: outcomes.map(([name, , exact], index) => [
            name,
            whole(last?.counts[index]),
            percent(last?.shares[index]),
            percent(last?.margins[index]),
            percent(exact),
          ]),
        })}
      >
        {(width) => (
          <RunPlot
            title={title}
            width={width}
            height={250}
            x={{ label: "Rounds", domain: [1, ROUNDS] }}
            y={{ label: "Share of rounds", domain: [0, 1] }}
            lines={[
              ...outcomes.flatMap(([, , exact]) =>
                exact === undefined
                  ? []
                  : [{ tone: "exact", points: [1, ROUNDS].map((at): [number, number] => [at, exact]) }],
              ),
              ...outcomes.map(([, tone], index) => ({
                tone,
                hasTip: true,
                points: steps.map(({ rounds, shares }): [number, number] => [rounds, shares[index]]),
              })),
            ]}
          />
        )}
      </Figure>
      <div class="row">
        <button type="button" onClick={() => setAttempt(attempt + 1)}>
          Play again
        </button>
        <span class="muted" data-testid="rounds">
          {whole(last?.rounds ?? 0)} rounds
        </span>
      </div>
      <Problem failure={failure} />
    </div>
  );
}
