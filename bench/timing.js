export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

export const geometricMean = (values) =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

/** The median time of `work` in milliseconds, after a run to warm it up. */
export function timed(work, repeats = 5) {
  work();
  const times = Array.from({ length: repeats }, () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return median(times);
}

/** A row of the report. With a `target`, `ratio` must reach it. */
export function row(name, figure, ratio, unit, target) {
  const verdict = target === undefined ? "" : `${target}: ${ratio >= target ? "met" : "MISSED"}`;
  return [name, figure, ratio === undefined ? "" : `${ratio.toFixed(ratio < 100 ? 1 : 0)} ${unit}`, verdict];
}

export const ms = (time) => `${time.toFixed(time < 100 ? 1 : 0)} ms`;
