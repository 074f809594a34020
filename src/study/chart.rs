//! Distributions cut into few enough bins to draw.

use crate::sort::sort_by;
use crate::{Distribution, Value};
use num_integer::Integer;
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;

const MOST_BINS: usize = 100;
const MOST_TEXTS: usize = 40;
/// With more outcomes than this, the ends that hold under `HIDDEN_TAIL` are left off the chart.
const SHOWN_WHOLE: usize = 30;
const HIDDEN_TAIL: f64 = 2e-5;

/// The outcomes from `from` to `to`, both included.
#[derive(Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Bin {
    pub from: Value,
    pub to: Value,
}

/// One distribution, bin by bin.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Series {
    pub exactly: Vec<f64>,
    pub at_least: Vec<f64>,
    pub at_most: Vec<f64>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    mean: Option<f64>,
    std_dev: Option<f64>,
    median: Value,
    lowest: Value,
    highest: Value,
    outcomes: usize,
    omitted: f64,
}

/// The place of the first outcome by which `share` of the probability has been passed.
fn passing<'a>(probabilities: impl Iterator<Item = &'a f64>, share: f64) -> usize {
    let mut sum = 0.0;
    probabilities
        .take_while(|&p| {
            sum += p;
            sum < share - 1e-12
        })
        .count()
}

impl Distribution {
    pub(crate) fn summary(&self) -> Summary {
        let last = self.outcomes.len() - 1;
        let [lowest, median, highest] =
            [0, passing(self.probabilities.iter(), 0.5), last].map(|i| self.outcomes[i].clone());
        Summary {
            mean: self.mean,
            std_dev: self.std_dev,
            median,
            lowest,
            highest,
            outcomes: last + 1,
            omitted: self.omitted,
        }
    }

    pub(super) fn visible(&self) -> &[Value] {
        if self.outcomes.len() <= SHOWN_WHOLE && self.omitted == 0.0 {
            return &self.outcomes;
        }
        let low = passing(self.probabilities.iter(), HIDDEN_TAIL);
        &self.outcomes[low..self.outcomes.len() - passing(self.probabilities.iter().rev(), HIDDEN_TAIL)]
    }

    fn likeliest_texts(&self) -> impl Iterator<Item = &Value> {
        let first_text = self.outcomes.partition_point(|outcome| outcome.number().is_some());
        let mut places: Vec<_> = (first_text..self.outcomes.len()).collect();
        sort_by(&mut places, |&a, &b| self.probabilities[b].total_cmp(&self.probabilities[a]));
        places.into_iter().take(MOST_TEXTS).map(|place| &self.outcomes[place])
    }

    /// For each place, the probability of the outcomes before it, and of those from it on.
    pub(crate) fn tails(&self) -> [Vec<f64>; 2] {
        let sums = |probabilities: &mut dyn Iterator<Item = &f64>| -> Vec<f64> {
            let running = probabilities.scan(0.0, |sum, p| {
                *sum += p;
                Some(f64::min(*sum, 1.0))
            });
            [0.0].into_iter().chain(running).collect()
        };
        let mut onwards = sums(&mut self.probabilities.iter().rev());
        onwards.reverse();
        [sums(&mut self.probabilities.iter()), onwards]
    }

    pub(crate) fn series(&self, bins: &[Bin]) -> Series {
        let [before, onwards] = self.tails();
        let places = |Bin { from, to }: &Bin| {
            self.position(from).unwrap_or_else(|place| place)
                ..self.position(to).map_or_else(|place| place, |place| place + 1)
        };
        let places: Vec<_> = bins.iter().map(places).collect();
        Series {
            exactly: places
                .iter()
                .map(|places| self.probabilities[places.clone()].iter().sum::<f64>() + 0.0)
                .collect(),
            at_least: places.iter().map(|places| onwards[places.start]).collect(),
            at_most: places.iter().map(|places| before[places.end]).collect(),
        }
    }
}

/// Bins that serve all of these distributions on one chart.
pub fn bins(all: &[&Distribution]) -> Vec<Bin> {
    bins_up_to(MOST_BINS, all)
}

/// At most `most` bins of numbers, and then one for each of the likeliest texts.
pub fn bins_up_to(most: usize, all: &[&Distribution]) -> Vec<Bin> {
    let mut numbers: Vec<f64> =
        all.iter().flat_map(|odds| odds.visible()).filter_map(Value::number).collect();
    sort_by(&mut numbers, f64::total_cmp);
    numbers.dedup();
    let mut texts: Vec<_> = all.iter().flat_map(|odds| odds.likeliest_texts()).collect();
    sort_by(&mut texts, |a, b| outcome_order(a, b));
    texts.dedup();
    let numeric = ranges(&numbers, most)
        .into_iter()
        .map(|[from, to]| Bin { from: Value::Number(from), to: Value::Number(to) });
    numeric.chain(texts.into_iter().map(|text| Bin { from: text.clone(), to: text.clone() })).collect()
}

/// Numbers, then texts, then tuples by their parts.
fn outcome_order(a: &Value, b: &Value) -> Ordering {
    let by_parts = a.tuple_parts().partial_cmp(&b.tuple_parts());
    by_parts.unwrap_or(Ordering::Equal).then_with(|| a.order(b))
}

/// The place of the bin that holds `number`.
pub fn bin_of(bins: &[Bin], number: f64) -> Option<usize> {
    let number = Value::Number(number);
    let place = bins.partition_point(|bin| bin.to.order(&number).is_lt());
    bins.get(place)?.from.order(&number).is_le().then_some(place)
}

/// Evenly spaced ranges that cover the sorted `numbers`, or one for each where that shows them better.
fn ranges(numbers: &[f64], most: usize) -> Vec<[f64; 2]> {
    let one_each = || numbers.iter().map(|&number| [number; 2]).collect();
    let [first, .., last] = *numbers else { return one_each() };
    if numbers.iter().all(|number| number.fract() == 0.0) {
        let step = numbers.iter().fold(0, |step: i64, number| step.gcd(&((number - first) as i64))) as f64;
        let places = (last - first) / step + 1.0;
        let each = (places / most as f64).ceil();
        if each == 1.0 || numbers.len() > SHOWN_WHOLE.min(most) {
            let starts = (0..(places / each).ceil() as u32).map(|bin| first + f64::from(bin) * each * step);
            return starts.map(|start| [start, (start + (each - 1.0) * step).min(last)]).collect();
        }
    }
    if numbers.len() <= most {
        return one_each();
    }
    let edge = |bin: usize| first + (last - first) * bin as f64 / most as f64;
    (1..=most).map(|bin| [edge(bin - 1), if bin == most { last } else { edge(bin).next_down() }]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bins_are_few_and_hold_nearly_everything_once() {
        for text in
            ["2d6", "d1", "d6*10", "1000d1000", "d6!", "d200/d7", "10^d6", "if d2=1 then \"a\" else d300"]
        {
            let odds = crate::distribution(text).unwrap();
            let bins = bins(&[&odds]);
            let held: f64 = odds.series(&bins).exactly.iter().sum();
            assert!(
                bins.len() <= MOST_BINS + 1 && held > 1.0 - 2.0 * HIDDEN_TAIL && held < 1.0 + 1e-9,
                "{text}: {held}"
            );
        }
    }
}
