//! One expression's odds, held so that the page can ask many things of them.

use super::chart::{Bin, Series, Summary, Tails, bins};
use super::fairness::{Verdict, judge};
use super::form::{Form, Traits};
use crate::dice::Compiled;
use crate::odds::Budget;
use crate::sort::sort_by;
use crate::stats::{binomial_band, margin};
use crate::{Distribution, Result, Value};
use num_integer::Integer;
use serde::Serialize;

/// Fractions with longer denominators than this help nobody, and are slow to reduce.
const MOST_FRACTION_BITS: u64 = 4000;

pub struct Study {
    odds: Distribution,
    traits: Traits,
    tails: Tails,
    /// For an estimate, the rolls that it rests on.
    sample: Option<f64>,
    /// Absent for an estimate, and once whole weights have been tried.
    compiled: Option<Compiled>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct View {
    form: Form,
    summary: Summary,
    bins: Vec<Bin>,
    exact: Series,
    estimate: Option<Estimate>,
    observed: Option<Observed>,
}

/// The 95% margins of a simulated estimate.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
struct Estimate {
    rolls: f64,
    mean_margin: Option<f64>,
    /// The widest that any probability has.
    margin: f64,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
struct Observed {
    rolls: f64,
    mean: Option<f64>,
    series: Series,
    /// For each bin, the shares that chance allows 95% of the time.
    bands: Vec<[f64; 2]>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Row {
    outcome: Value,
    exactly: f64,
    at_least: f64,
    at_most: f64,
    /// Absent where it is too large for a float.
    one_in: Option<f64>,
    fraction: Option<String>,
}

/// The shares of the values in `counts`, and the number of rolls. Tuples are told by their places among the `odds`.
fn from_counts(counts: &[(Value, u64)], odds: &Distribution) -> (Distribution, f64) {
    let rolls: f64 = counts.iter().map(|(_, times)| *times as f64).sum();
    let lookup = odds.lookup();
    let placed = counts.iter().filter(|(_, times)| *times > 0).filter_map(|(value, times)| {
        let place = if odds.parts.is_some() { Some(lookup.find(value)?) } else { None };
        Some((place, place.map_or(value, |place| &odds.outcomes[place]), *times as f64))
    });
    let mut sorted: Vec<_> = placed.collect();
    sort_by(&mut sorted, |a, b| a.0.cmp(&b.0).then(a.1.order(b.1)));
    let alike = || sorted.chunk_by(|a, b| a.1 == b.1);
    let outcomes = alike().map(|same| same[0].1.clone()).collect();
    let shares = alike().map(|same| same.iter().map(|count| count.2).sum::<f64>() / rolls).collect();
    let parts = alike().map(|same| Some(odds.parts.as_ref()?[same[0].0?].clone())).collect();
    (Distribution::new(outcomes, shares, 0.0).with_parts(parts), rolls)
}

impl Observed {
    fn new((seen, rolls): (Distribution, f64), bins: &[Bin], exact: &Series) -> Self {
        let bands = exact.exactly.iter().map(|&p| binomial_band(p, rolls).map(|hits| hits / rolls)).collect();
        Self { rolls, mean: seen.mean, series: seen.series(bins), bands }
    }
}

impl Study {
    pub fn exact(text: &str, effort: f64, progress: &dyn Fn(f64)) -> Result<Self> {
        let compiled = Compiled::new(text)?;
        let odds = Distribution::in_floats(&compiled, &Budget::checked(effort)?.reporting_to(progress))?;
        Ok(Self {
            tails: odds.tails(),
            odds,
            traits: Traits::of(&compiled),
            sample: None,
            compiled: Some(compiled),
        })
    }

    /// From simulated rolls: one, and more while `wants_more` than so many.
    pub fn estimate(text: &str, wants_more: &dyn Fn(u32) -> bool) -> Result<Self> {
        let compiled = Compiled::new(text)?;
        let (sample, rolls) = compiled.sample(wants_more)?;
        let odds = Distribution::of_sample(&compiled, &sample);
        Ok(Self {
            tails: odds.tails(),
            odds,
            traits: Traits::of(&compiled),
            sample: Some(rolls.into()),
            compiled: None,
        })
    }

    /// The odds as a chart, with any `counts` of real throws held against them.
    pub fn view(&self, counts: &[(Value, u64)]) -> View {
        let bins = bins(&[&self.odds]);
        let exact = self.odds.series(&bins);
        let estimate = self.sample.map(|rolls| Estimate {
            rolls,
            mean_margin: self.odds.std_dev.map(|spread| margin(spread * spread, rolls)),
            margin: margin(0.25, rolls),
        });
        let seen = counts.iter().any(|(_, times)| *times > 0).then(|| from_counts(counts, &self.odds));
        let form = Form::new(&self.traits, &self.odds, &bins, seen.as_ref().map(|(shares, _)| shares));
        let observed = seen.map(|seen| Observed::new(seen, &bins, &exact));
        View { form, summary: self.odds.summary(), bins, exact, estimate, observed }
    }

    /// What `counts` of real throws say of the dice. The odds must be exact.
    pub fn judge(&self, counts: &[(Value, u64)]) -> Verdict {
        judge(&self.odds, counts)
    }

    /// Rows of the table of outcomes, with fractions where whole weights are within the budget.
    pub fn rows(&mut self, first: usize, count: usize) -> Vec<Row> {
        let exact = self
            .compiled
            .take()
            .and_then(|compiled| Distribution::in_integers(&compiled, &Budget::default()).ok());
        let is_useful = |exact: &Distribution| {
            exact.omitted == 0.0 && exact.denominator.as_ref().is_some_and(|d| d.bits() <= MOST_FRACTION_BITS)
        };
        if let Some(exact) = exact.filter(is_useful) {
            self.odds = exact;
        }
        (first..self.odds.outcomes.len()).take(count).map(|place| self.row(place)).collect()
    }

    /// How lucky it is to roll `value`.
    pub fn luck(&self, value: &Value) -> Option<Row> {
        self.odds.lookup().find(value).map(|place| self.row(place))
    }

    fn row(&self, place: usize) -> Row {
        let fraction =
            self.odds.weights.as_ref().zip(self.odds.denominator.as_ref()).map(|(weights, denominator)| {
                let divisor = weights[place].gcd(denominator);
                format!("{}/{}", &weights[place] / &divisor, denominator / &divisor)
            });
        let [exactly, at_least, at_most] = self.odds.chances(place..place + 1, &self.tails);
        let outcome = self.odds.outcomes[place].clone();
        Row {
            outcome,
            exactly,
            at_least,
            at_most,
            one_in: exactly.is_normal().then(|| 1.0 / exactly),
            fraction,
        }
    }
}
