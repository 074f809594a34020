//! Which picture suits a roll's outcomes, and the figures that it needs beyond the bins.

use super::chart::{Bin, bin_of, bins_up_to};
use crate::dice::Compiled;
use crate::odds::uncertain;
use crate::sort::sort_by;
use crate::{Distribution, Value};
use serde::Serialize;

/// Numbers mixed with texts get a labelled bar each, up to this many outcomes.
const MOST_MIXED_BARS: usize = 16;
const MOST_GRID_BINS: usize = 21;
/// How far "2 in 5" may be from the chance that it stands for, as a share of that chance.
const RATIO_TOLERANCE: f64 = 0.04;
/// A chance is stated only if it is this many times what the cut-off leaves out.
const LEAST_OVER_OMITTED: f64 = 1000.0;

/// What the text of a roll says about its result.
pub struct Traits {
    pub is_test: bool,
    /// Empty unless the result is a tuple.
    pub part_names: Vec<Option<String>>,
}

impl Traits {
    pub fn of(compiled: &Compiled) -> Self {
        let names = compiled.program.part_names();
        let part_names = names.iter().map(|name| name.as_deref().map(String::from)).collect();
        Self { is_test: compiled.plan.is_test(), part_names }
    }
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Form {
    Numbers,
    Test {
        pass: f64,
        fail: f64,
        /// The smaller of the two, roughly, as so many times in so many tries. Absent if it is too small to state.
        rarer: Option<[f64; 2]>,
    },
    #[serde(rename_all = "camelCase")]
    Texts {
        /// How many outcomes have no bin.
        left_out: usize,
    },
    Pair {
        parts: Vec<TuplePart>,
        /// The bins of the rows, then of the columns.
        axes: [Vec<Bin>; 2],
        exact: Grid,
        observed: Option<Grid>,
    },
    #[serde(rename_all = "camelCase")]
    Tuples {
        parts: Vec<TuplePart>,
        /// For each bin, its tuple's parts.
        rows: Vec<Vec<f64>>,
        left_out: usize,
    },
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct TuplePart {
    name: Option<String>,
    /// Absent if the tail could move it.
    mean: Option<f64>,
}

/// The odds of a pair, and in its margins those of each part alone.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Grid {
    cells: Vec<Vec<f64>>,
    rows: Vec<f64>,
    columns: Vec<f64>,
}

impl Form {
    pub fn new(traits: &Traits, odds: &Distribution, bins: &[Bin], seen: Option<&Distribution>) -> Self {
        let texts = odds.outcomes.iter().filter(|outcome| outcome.number().is_none()).count();
        let left_out = texts - bins.iter().filter(|bin| bin.from.number().is_none()).count();
        let named = |(index, name): (usize, &Option<String>)| TuplePart {
            name: name.clone(),
            mean: odds.mean_of_part(index),
        };
        let parts: Vec<_> = traits.part_names.iter().enumerate().map(named).collect();
        match parts.len() {
            0 if traits.is_test => test(odds),
            0 if texts == odds.outcomes.len() => Self::Texts { left_out },
            0 if texts > 0 && odds.outcomes.len() <= MOST_MIXED_BARS && odds.omitted == 0.0 => {
                Self::Texts { left_out }
            }
            0 => Self::Numbers,
            2 => {
                let axes = [0, 1].map(|part| bins_up_to(MOST_GRID_BINS, &[&odds.margin(part)]));
                let observed = seen.map(|seen| grid(seen, &axes));
                Self::Pair { parts, exact: grid(odds, &axes), observed, axes }
            }
            _ => {
                let lookup = odds.lookup();
                let parts_of = |bin: &Bin| Some(odds.parts.as_ref()?[lookup.find(&bin.from)?].clone());
                let rows = bins.iter().filter_map(parts_of).collect();
                Self::Tuples { parts, rows, left_out }
            }
        }
    }
}

fn test(odds: &Distribution) -> Form {
    let [fail, pass] = [0.0, 1.0].map(|result| odds.chance_of(&Value::Number(result)));
    let rarer = pass.min(fail);
    let is_known = rarer.is_normal() && rarer > LEAST_OVER_OMITTED * odds.omitted;
    Form::Test { pass, fail, rarer: is_known.then(|| simplest_ratio(rarer)).flatten() }
}

/// The ratio with the fewest times that comes close to `chance`, which is at most a half.
fn simplest_ratio(chance: f64) -> Option<[f64; 2]> {
    let mut ratios = (1..=10).map(f64::from).map(|times| [times, (times / chance).round()]);
    ratios.find(|[times, tries]| (times / tries - chance).abs() <= RATIO_TOLERANCE * chance)
}

fn grid(odds: &Distribution, [rows, columns]: &[Vec<Bin>; 2]) -> Grid {
    let mut cells = vec![vec![0.0; columns.len()]; rows.len()];
    for (parts, probability) in odds.tuples() {
        if let Some((row, column)) = bin_of(rows, parts[0]).zip(bin_of(columns, parts[1])) {
            cells[row][column] += if odds.outcomes.len() == 1 { probability } else { uncertain(probability) };
        }
    }
    Grid { cells, rows: odds.margin(0).series(rows).exactly, columns: odds.margin(1).series(columns).exactly }
}

impl Distribution {
    pub(super) fn chance_of(&self, value: &Value) -> f64 {
        self.series(&[Bin { from: value.clone(), to: value.clone() }]).exactly[0]
    }

    fn tuples(&self) -> impl Iterator<Item = (&[f64], f64)> {
        self.parts.iter().flatten().map(Vec::as_slice).zip(self.probabilities.iter().copied())
    }

    /// The odds of one part of a tuple.
    fn margin(&self, part: usize) -> Self {
        let mut shares: Vec<_> =
            self.tuples().map(|(parts, probability)| (parts[part], probability)).collect();
        sort_by(&mut shares, |a, b| a.0.total_cmp(&b.0));
        let alike = shares.chunk_by(|a, b| a.0 == b.0);
        let merged =
            alike.map(|same| (Value::Number(same[0].0), same.iter().map(|share| share.1).sum::<f64>()));
        let (outcomes, probabilities) = merged.unzip();
        Self::new(outcomes, probabilities, self.omitted)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::study::chart::bins;

    fn form(text: &str) -> Form {
        let odds = crate::distribution(text).unwrap();
        Form::new(&Traits::of(&Compiled::new(text).unwrap()), &odds, &bins(&[&odds]), None)
    }

    #[test]
    fn every_chance_has_a_ratio_and_common_ones_are_plain() {
        assert!((1..=5000).all(|step| simplest_ratio(f64::from(step) / 1e4).is_some()));
        for (chance, ratio) in [(0.4927, [1.0, 2.0]), (0.4049, [2.0, 5.0]), (1.0 / 1296.0, [1.0, 1296.0])] {
            assert_eq!(simplest_ratio(chance), Some(ratio));
        }
    }

    #[test]
    fn a_chance_near_the_cut_off_is_not_stated() {
        assert!(matches!(form("d6! > 100"), Form::Test { rarer: None, .. }));
        assert!(matches!(form("d6! > 6"), Form::Test { rarer: Some([1.0, 6.0]), .. }));
    }

    #[test]
    fn a_grid_of_independent_parts_is_the_product_of_its_margins() {
        for text in ["(d4, 2d6)", "(d100, d6!)", "(d30/7, -d25)", "(1, 2)"] {
            let Form::Pair { exact: Grid { cells, rows, columns }, .. } = form(text) else {
                panic!("{text}")
            };
            assert!(rows.len().max(columns.len()) <= MOST_GRID_BINS, "{text}");
            assert!((cells.iter().flatten().sum::<f64>() - 1.0).abs() < 1e-4, "{text}");
            for (cells, row) in cells.iter().zip(rows) {
                assert!(
                    cells.iter().zip(&columns).all(|(cell, column)| (cell - row * column).abs() < 1e-9),
                    "{text}"
                );
            }
        }
    }

    #[test]
    fn many_tuples_are_cut_to_the_likeliest() {
        let Form::Tuples { rows, left_out, .. } = form("(2d6, 2d6, 2d6)") else { panic!() };
        assert_eq!(rows.len() + left_out, 11 * 11 * 11);
        assert!(left_out > 0 && rows.contains(&vec![7.0; 3]));
    }
}
