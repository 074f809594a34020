//! The few figures that sum a distribution up.

use crate::{Absence, Distribution, Value};
use serde::Serialize;

/// Two sums of probabilities that differ by less than this share of themselves may be equal.
const ROUNDING: f64 = 1e-12;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    mean: Option<f64>,
    std_dev: Option<f64>,
    /// Why either of those is absent.
    absence: Option<Absence>,
    /// These three are absent only where there are no outcomes.
    median: Option<Value>,
    p5: Option<Value>,
    p95: Option<Value>,
    /// Each is absent unless it is known that nothing lies beyond it.
    lowest: Option<Value>,
    highest: Option<Value>,
    outcomes: usize,
    omitted: f64,
}

/// From 0, each with the rounding of all before it made good (Kahan's summation).
fn running_sums<'a>(terms: impl Iterator<Item = &'a f64>) -> Vec<f64> {
    let (mut sum, mut lost) = (0.0, 0.0);
    let add = |term: &f64| {
        let (before, corrected) = (sum, term + lost);
        sum += corrected;
        lost = corrected - (sum - before);
        sum
    };
    [0.0].into_iter().chain(terms.map(add)).collect()
}

/// For each place, the probability of the outcomes before it, and of those from it on.
pub type Tails = [Vec<f64>; 2];

impl Distribution {
    pub(crate) fn tails(&self) -> Tails {
        let mut onwards = running_sums(self.probabilities.iter().rev());
        onwards.reverse();
        [running_sums(self.probabilities.iter()), onwards]
    }

    pub(crate) fn summary(&self) -> Summary {
        let tails = self.tails();
        let [p5, median, p95] = [0.05, 0.5, 0.95].map(|share| self.quantile(share, &tails).cloned());
        let [may_be_lower, may_be_higher] = self.open_ends;
        Summary {
            mean: self.mean,
            std_dev: self.std_dev,
            absence: self.absence,
            median,
            p5,
            p95,
            lowest: self.outcomes.first().filter(|_| !may_be_lower).cloned(),
            highest: self.outcomes.last().filter(|_| !may_be_higher).cloned(),
            outcomes: self.outcomes.len(),
            omitted: self.omitted,
        }
    }

    /// The first outcome by which `share` of the probability has been reached.
    fn quantile(&self, share: f64, [before, onwards]: &Tails) -> Option<&Value> {
        // The two tails are held against each other, so that an error in their common scale cancels.
        let excess = |place: usize| before[place + 1] * (1.0 - share) - onwards[place + 1] * share;
        let doubt = ROUNDING * share * (1.0 - share) + self.omitted;
        let first = (0..self.outcomes.len()).find(|&place| excess(place) >= -doubt)?;
        // Between two humps, many outcomes are level with it to within rounding. The humps meet at the widest gap, or the thinnest.
        let level = (first..self.outcomes.len() - 1).take_while(|&place| excess(place) <= doubt);
        let valley = |&place: &usize| {
            let ends = self.outcomes[place].number().zip(self.outcomes[place + 1].number());
            (
                ends.map_or(0.0, |(below, above)| above - below),
                -self.probabilities[place] - self.probabilities[place + 1],
            )
        };
        let deepest = level.reduce(|best, place| if valley(&place) > valley(&best) { place } else { best });
        self.outcomes.get(deepest.unwrap_or(first))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn summary(text: &str) -> Summary {
        crate::distribution(text).expect(text).summary()
    }

    #[test]
    fn percentiles_are_exact_where_the_sums_are_level() {
        for (text, expected) in [
            ("d1000000", [50_000.0, 500_000.0, 950_000.0]),
            ("d20", [1.0, 10.0, 19.0]),
            ("d999999", [50_000.0, 500_000.0, 950_000.0]),
            ("d6!", [1.0, 3.0, 11.0]),
            ("10 - d6!", [-1.0, 6.0, 9.0]),
            ("7", [7.0; 3]),
        ] {
            let Summary { p5, median, p95, .. } = summary(text);
            assert_eq!([p5, median, p95], expected.map(|outcome| Some(Value::Number(outcome))), "{text}");
        }
        assert_eq!(summary("d2 * 10000 + 100d6").median, Some(Value::Number(10_600.0)));
    }

    #[test]
    fn a_range_claims_only_the_true_ends() {
        for (text, lowest, highest) in [
            ("2d6", Some(2.0), Some(12.0)),
            ("3d6!", Some(3.0), None),
            ("d6!p", Some(1.0), None),
            ("10 - d6!", None, Some(9.0)),
            ("min(d6!, 10)", Some(1.0), Some(10.0)),
            ("min(d6!, 1000)", Some(1.0), None),
            ("10^13 + min(d6!, 120)", Some(1e13 + 1.0), None),
            ("(d6! > 500) / 10^13", Some(0.0), None),
            ("if 500d6 = 3000 then d6! else 1", Some(1.0), None),
            ("let n = 1 while 500d6 = 3000 do n+1 in n", Some(1.0), None),
            ("d6! - d6!", None, None),
            ("4d6!kh3", Some(3.0), Some(18.0)),
            ("5d10!cs>=8", Some(0.0), None),
            ("d6! / 10 + 0.2", Some(0.3), None),
            ("let r = d6! in if r > 200 then 0 else r", None, None),
            ("let r = d6! given r > 3 in r", Some(4.0), None),
            ("let n = 0 while n < 20 do n + d6! in n", Some(20.0), None),
            ("let (seen, n) = (0, 0) while seen < 6 do (seen + (d6 > seen), n+1) in n", Some(6.0), None),
        ] {
            let summary = summary(text);
            let ends = [summary.lowest, summary.highest];
            assert_eq!(ends, [lowest, highest].map(|end| end.map(Value::Number)), "{text}");
        }
    }

    #[test]
    fn no_outcomes_have_no_figures() {
        let Summary { absence, median, lowest, .. } = Distribution::new(vec![], vec![], 0.0).summary();
        assert_eq!((absence, median, lowest), (Some(Absence::Empty), None, None));
    }
}
