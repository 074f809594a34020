import type { Counts } from "longrun";
import type { Observed } from "#page";
import { BinsChart } from "../charts/bins-chart";
import { chance, counted, decimal, outcome } from "../ui/format";
import { Busy, Problem } from "../ui/parts";
import { useJob } from "../worker/latest";

function Verdict({ observed: { rolls, fit, verdict, impossible }, text }: { observed: Observed; text: string }) {
  if (!fit || !verdict)
    return (
      <p class="problem" role="alert">
        A {text} cannot give {impossible.map(outcome).join(", ")}. Check the throws, or the choice of die.
      </p>
    );
  const odds = `Fair dice would be this uneven, or more so, ${fit.pValue < 1e-6 ? "less than once in a million tests" : `in ${chance(fit.pValue)} of tests`}.`;
  const [headline, detail] = {
    few: ["Too few rolls to tell.", "Even a loaded die could look like this, so keep rolling."],
    consistent: ["Consistent with fair.", `${odds} No test can rule out a small bias.`],
    unlikely: [
      "Unlikely if fair.",
      `${odds} One test in a hundred says this of fair dice, so try again with fresh throws.`,
    ],
  }[verdict];
  return (
    <p data-testid="verdict">
      <b>{headline}</b> {detail}{" "}
      <small class="muted">
        {counted(rolls, "throw")}
        {fit.degrees > 0 && `; χ² = ${decimal(fit.chiSquare)} on ${counted(fit.degrees, "degree")} of freedom`}.
      </small>
    </p>
  );
}

/** Throws held against the exact odds of `text`, and what that says. */
export function Fit({ text, counts }: { text: string; counts: Counts }) {
  const job = useJob("view", { subject: { text, method: "exact" }, counts }, [text, counts]);
  const { input, output: view } = job.result.value ?? {};
  return (
    <>
      <Busy job={job} />
      <Problem failure={job.failure.value} />
      {view && !view.observed && <p class="muted">No throws yet.</p>}
      {input && view?.observed && (
        <>
          <Verdict observed={view.observed} text={input.subject.text} />
          <BinsChart
            title={`Throws of ${input.subject.text} against the exact odds`}
            bins={view.bins}
            xLabel="Result"
            yLabel="Share of throws"
            height={220}
            curves={[{ name: "Exact", tone: "exact", values: view.exact.exactly }]}
            observed={view.observed.series.exactly}
            bands={view.observed.bands}
          />
        </>
      )}
    </>
  );
}
