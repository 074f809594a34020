//! One expression's odds, held so that the page can ask many things of them.

use super::chart::{Bin, Series, Summary, bins};
use crate::dice::{Budget, Program, parse, reading};
use crate::random::Uniform;
use crate::sort::sort_by;
use crate::stats::{Fairness, binomial_band, chi_square, margin};
use crate::{Distribution, Result, Value};
use num_integer::Integer;
use serde::Serialize;

/// Below this p-value the page calls throws unlikely. Fair dice get that one time in a hundred.
const UNLIKELY: f64 = 0.01;
/// Fractions with longer denominators than this help nobody, and are slow to reduce.
const MOST_FRACTION_BITS: u64 = 4000;

/// One roll of a line, as it is read.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Part {
    text: String,
    reading: String,
    notes: Vec<String>,
}

/// The different rolls of a line, and how many times it is repeated.
pub fn inspect(line: &str) -> Result<(Vec<Part>, u32)> {
    let (parsed, typed) = (parse::line(line)?, line.encode_utf16().collect::<Vec<_>>());
    let part = |program: &Program| Part {
        text: String::from_utf16_lossy(&typed[program.span[0] as usize..program.span[1] as usize]),
        reading: reading(program),
        notes: program.notes.clone(),
    };
    Ok((parsed.programs.iter().map(part).collect(), parsed.repeats))
}

pub struct Study {
    odds: Distribution,
    tails: [Vec<f64>; 2],
    /// For an estimate, the rolls that it rests on.
    sample: Option<f64>,
    /// Absent for an estimate, and once whole weights have been tried.
    program: Option<Program>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct View {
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
    /// Absent against an estimate.
    fit: Option<Fairness>,
    #[cfg_attr(target_arch = "wasm32", tsify(type = r#""few" | "consistent" | "unlikely" | undefined"#))]
    verdict: Option<&'static str>,
    impossible: Vec<Value>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Row {
    outcome: Value,
    exactly: f64,
    at_least: f64,
    at_most: f64,
    one_in: f64,
    fraction: Option<String>,
}

fn from_counts(counts: &[(Value, u64)]) -> (Distribution, f64) {
    let rolls: f64 = counts.iter().map(|(_, times)| *times as f64).sum();
    let mut sorted: Vec<_> = counts.iter().collect();
    sort_by(&mut sorted, |a, b| a.0.order(&b.0));
    let alike = sorted.chunk_by(|a, b| a.0 == b.0);
    let (outcomes, shares) =
        alike.map(|same| (same[0].0.clone(), same.iter().map(|c| c.1 as f64).sum::<f64>() / rolls)).unzip();
    (Distribution::new(outcomes, shares, 0.0), rolls)
}

impl Study {
    pub fn exact(text: &str, budget: &Budget) -> Result<Self> {
        let program = parse::program(text)?;
        let odds = Distribution::in_floats(&program, budget)?;
        Ok(Self { tails: odds.tails(), odds, sample: None, program: Some(program) })
    }

    /// From at least one simulated roll.
    pub fn estimate(counts: &[(Value, u64)]) -> Self {
        let (odds, rolls) = from_counts(counts);
        Self { tails: odds.tails(), odds, sample: Some(rolls), program: None }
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
        let observed =
            counts.iter().any(|(_, times)| *times > 0).then(|| self.observed(counts, &bins, &exact));
        View { summary: self.odds.summary(), bins, exact, estimate, observed }
    }

    fn observed(&self, counts: &[(Value, u64)], bins: &[Bin], exact: &Series) -> Observed {
        let (seen, rolls) = from_counts(counts);
        let is_impossible = |(value, times): &&(Value, u64)| {
            *times > 0 && self.sample.is_none() && self.odds.place(value).is_none()
        };
        let fit = self.odds.align(counts).ok().filter(|_| self.sample.is_none());
        let fit = fit.map(|seen| chi_square(&self.odds.probabilities, &seen));
        // Five for each outcome that is likely to matter.
        let enough = (5.0 / self.odds.probabilities.iter().map(|p| p * p).sum::<f64>()).min(500.0) - 1e-6;
        Observed {
            rolls,
            mean: seen.mean,
            series: seen.series(bins),
            bands: exact.exactly.iter().map(|&p| binomial_band(p, rolls).map(|hits| hits / rolls)).collect(),
            fit,
            verdict: fit.map(|fit| match fit {
                _ if fit.p_value < UNLIKELY => "unlikely",
                _ if fit.degrees == 0 || rolls < enough => "few",
                _ => "consistent",
            }),
            impossible: counts
                .iter()
                .filter(is_impossible)
                .take(10)
                .map(|(value, _)| value.clone())
                .collect(),
        }
    }

    /// Rows of the table of outcomes, with fractions where whole weights are within the budget.
    pub fn rows(&mut self, first: usize, count: usize) -> Vec<Row> {
        let exact = self
            .program
            .take()
            .and_then(|program| Distribution::in_integers(&program, &Budget::default()).ok());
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
        self.odds.position(value).ok().map(|place| self.row(place))
    }

    fn row(&self, place: usize) -> Row {
        let fraction =
            self.odds.weights.as_ref().zip(self.odds.denominator.as_ref()).map(|(weights, denominator)| {
                let divisor = weights[place].gcd(denominator);
                format!("{}/{}", &weights[place] / &divisor, denominator / &divisor)
            });
        let (exactly, [before, onwards]) = (self.odds.probabilities[place], &self.tails);
        let outcome = self.odds.outcomes[place].clone();
        Row {
            outcome,
            exactly,
            at_least: onwards[place],
            at_most: before[place + 1],
            one_in: 1.0 / exactly,
            fraction,
        }
    }
}

/// What taking a random word modulo a die's faces would do, if no word were rejected.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Bias {
    words: u64,
    /// The words that every face gets.
    each: u64,
    /// How many faces get one more. It is also how many words the roller rejects.
    spare: u64,
}

pub fn modulo_bias(faces: u32) -> Bias {
    let words = Uniform::new(faces).words();
    Bias { words, each: words / u64::from(faces), spare: words % u64::from(faces) }
}
