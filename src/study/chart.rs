//! Distributions cut into few enough bins to draw.

mod summary;

pub use summary::{Summary, Tails};

use crate::odds::uncertain;
use crate::sort::sort_by;
use crate::{Distribution, Value};
use num_integer::Integer;
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;
use std::ops::Range;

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

/// A value, after its parts if it is a tuple.
type Outcome<'a> = (Option<&'a Vec<f64>>, &'a Value);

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
    pub(super) fn visible(&self) -> &[Value] {
        if self.outcomes.len() <= SHOWN_WHOLE && self.omitted == 0.0 {
            return &self.outcomes;
        }
        let low = passing(self.probabilities.iter(), HIDDEN_TAIL);
        &self.outcomes[low..self.outcomes.len() - passing(self.probabilities.iter().rev(), HIDDEN_TAIL)]
    }

    fn outcome(&self, place: usize) -> Outcome<'_> {
        (self.parts.as_ref().map(|parts| &parts[place]), &self.outcomes[place])
    }

    fn likeliest_texts(&self) -> impl Iterator<Item = Outcome<'_>> {
        let first_text = self.outcomes.partition_point(|outcome| outcome.number().is_some());
        let mut places: Vec<_> = (first_text..self.outcomes.len()).collect();
        sort_by(&mut places, |&a, &b| self.probabilities[b].total_cmp(&self.probabilities[a]));
        places.into_iter().take(MOST_TEXTS).map(|place| self.outcome(place))
    }

    /// The chance of an event that holds for the outcomes at these `places`, and perhaps beyond either end of them all.
    /// Their probabilities add up to `sum`. It is 0 only if that is impossible, and 1 only if it is certain.
    pub(super) fn chance(&self, places: &Range<usize>, beyond: [bool; 2], sum: f64) -> f64 {
        let beyond_an_open_end = |holds: bool| (0..2).any(|end| self.open_ends[end] && beyond[end] == holds);
        let can_hold = !places.is_empty() || beyond_an_open_end(true);
        let can_fail = places.len() < self.outcomes.len() || beyond_an_open_end(false);
        if can_hold && can_fail { uncertain(sum) } else { f64::from(can_hold) }
    }

    /// The chances of the outcomes at these `places`, of those or higher, and of those or lower.
    pub(super) fn chances(&self, places: Range<usize>, [before, onwards]: &Tails) -> [f64; 3] {
        let all = self.outcomes.len();
        let [is_below, is_above] = [places.end == 0, places.start == all];
        [
            self.chance(&places, [is_below, is_above], self.probabilities[places.clone()].iter().sum()),
            self.chance(&(places.start..all), [false, true], onwards[places.start]),
            self.chance(&(0..places.end), [true, false], before[places.end]),
        ]
    }

    pub(crate) fn series(&self, bins: &[Bin]) -> Series {
        let (tails, lookup) = (self.tails(), self.lookup());
        let of_bin = |Bin { from, to }: &Bin| {
            let start = lookup.position(from).unwrap_or_else(|gap| gap);
            let end = lookup.position(to).map_or_else(|gap| gap, |place| place + 1);
            self.chances(start..end, &tails)
        };
        let chances: Vec<_> = bins.iter().map(of_bin).collect();
        let [exactly, at_least, at_most] =
            [0, 1, 2].map(|kind| chances.iter().map(|chances| chances[kind]).collect());
        Series { exactly, at_least, at_most }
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
    let numeric = ranges(&numbers, most)
        .into_iter()
        .map(|[from, to]| Bin { from: Value::Number(from), to: Value::Number(to) });
    numeric.chain(one_each(all.iter().flat_map(|odds| odds.likeliest_texts()).collect())).collect()
}

/// A bin for each outcome that any of these distributions has.
pub fn every_outcome(all: &[&Distribution]) -> Vec<Bin> {
    one_each(all.iter().flat_map(|odds| (0..odds.outcomes.len()).map(|place| odds.outcome(place))).collect())
}

/// A bin for each that differs: numbers, then texts, then tuples by their parts.
fn one_each(mut outcomes: Vec<Outcome>) -> Vec<Bin> {
    sort_by(&mut outcomes, |a, b| a.0.partial_cmp(&b.0).unwrap_or(Ordering::Equal).then(a.1.order(b.1)));
    outcomes.dedup();
    outcomes.into_iter().map(|(_, value)| Bin { from: value.clone(), to: value.clone() }).collect()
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

    #[test]
    fn only_the_impossible_is_0_and_only_the_certain_is_1() {
        let kinds = |text: &str, outcome: f64| {
            let bin = Bin { from: Value::Number(outcome), to: Value::Number(outcome) };
            let Series { exactly, at_least, at_most } = crate::distribution(text).unwrap().series(&[bin]);
            [exactly[0], at_least[0], at_most[0]].map(|p| if p == 0.0 || p == 1.0 { p } else { 0.5 })
        };
        assert_eq!(kinds("1000d6", 1000.0), [0.5, 1.0, 0.5]);
        assert_eq!(kinds("1000d6", 5999.0), [0.5, 0.5, 0.5]);
        assert_eq!(kinds("1000d6", 6000.0), [0.5, 0.5, 1.0]);
        assert_eq!(kinds("1000d6", 6001.0), [0.0, 0.0, 1.0]);
        assert_eq!(kinds("d6!", 1.0), [0.5, 1.0, 0.5]);
        assert_eq!(kinds("d6!", 6.0), [0.0, 0.5, 0.5]);
        assert_eq!(kinds("d6!", 601.0), [0.5, 0.5, 0.5]);
        assert_eq!(kinds("d6! > 0", 1.0), [1.0, 1.0, 1.0]);
    }
}
