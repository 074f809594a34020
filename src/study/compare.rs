//! Entries, or the outputs of a program, side by side.

pub mod duel;
mod matrix;

use super::chart::{Bin, Series, Summary, bins, bins_up_to, every_outcome};
use super::form::Traits;
use crate::dice::Compiled;
use crate::message::AnyDiceNote;
use crate::odds::Budget;
use crate::{Distribution, Error, Result, Value};
use matrix::Matrix;
use serde::Serialize;
use std::cell::OnceCell;
use std::rc::Rc;

/// Up to this many curves, each result has a point of its own, as far as a chart has pixels for them.
const FEW_CURVES: usize = 8;
const MOST_POINTS: usize = 500;

/// Holds the odds of what is compared, so that choosing among them solves nothing again.
#[derive(Default)]
pub struct Workbench {
    outputs: Vec<Rc<Output>>,
    outcomes: OnceCell<Vec<Bin>>,
}

struct Output {
    /// An entry's text. A program's output has none.
    text: Option<String>,
    is_test: bool,
    odds: Result<Distribution>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Comparison {
    rows: Vec<ComparedRow>,
    /// Only a program names its outputs, or has notes. These are in English, and as data for other languages.
    names: Vec<String>,
    notes: Vec<String>,
    note_kinds: Vec<AnyDiceNote>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
struct ComparedRow {
    summary: Option<Summary>,
    /// The chance of a yes, if all that is compared is yes-or-no.
    yes: Option<f64>,
    error: Option<Error>,
}

/// The chosen outputs on one chart.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Overlay {
    /// The places of the chosen outputs that have odds. The rest follows their order.
    places: Vec<usize>,
    bins: Vec<Bin>,
    series: Vec<Series>,
    matrix: Option<Matrix>,
}

/// Some of the outcomes, against every output that has odds.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct OutcomePage {
    /// How many outcomes there are in all.
    total: usize,
    outcomes: Vec<Value>,
    series: Vec<Series>,
}

impl Output {
    fn solve(text: &str, budget: &Budget) -> Self {
        let compiled = Compiled::new(text);
        let is_test = compiled.as_ref().is_ok_and(|compiled| Traits::of(compiled).is_test);
        let odds = compiled.and_then(|compiled| Distribution::in_floats(&compiled, budget));
        Self { text: Some(text.into()), is_test, odds }
    }
}

/// A program has no tests as such, so these are outputs of only 0 and 1, with at least one that gives both.
fn are_tests(outputs: &[&Distribution]) -> bool {
    let is_binary = |odds: &&Distribution| {
        let is_bit = |outcome: &Value| matches!(outcome.number(), Some(0.0 | 1.0));
        !odds.outcomes.is_empty() && odds.outcomes.iter().all(is_bit)
    };
    outputs.iter().all(is_binary) && outputs.iter().any(|odds| odds.outcomes.len() == 2)
}

impl Workbench {
    /// Each text that is new since the last call is solved, with the usual budget times `effort`.
    pub fn set_entries(&mut self, texts: &[String], effort: f64, progress: &dyn Fn(f64)) -> Comparison {
        let output = |(done, text): (usize, &String)| {
            let known = self.outputs.iter().find(|output| output.text.as_ref() == Some(text));
            let report = |share: f64| progress((done as f64 + share) / texts.len() as f64);
            let solve = || Rc::new(Output::solve(text, &Budget::new(effort).reporting_to(&report)));
            known.cloned().unwrap_or_else(solve)
        };
        *self = Self { outputs: texts.iter().enumerate().map(output).collect(), ..Self::default() };
        self.comparison()
    }

    pub fn set_program(&mut self, program: &str, budget: &Budget) -> Result<Comparison> {
        let run = crate::anydice::run(program, budget)?;
        let is_test = are_tests(&run.outputs.iter().map(|output| &output.odds).collect::<Vec<_>>());
        let names = run.outputs.iter().map(|output| output.name.clone()).collect();
        let outputs =
            run.outputs.into_iter().map(|output| Output { text: None, is_test, odds: Ok(output.odds) });
        *self = Self { outputs: outputs.map(Rc::new).collect(), ..Self::default() };
        Ok(Comparison { names, notes: run.notes, note_kinds: run.note_kinds, ..self.comparison() })
    }

    fn comparison(&self) -> Comparison {
        let is_yes_or_no = self.outputs.iter().all(|output| output.is_test || output.odds.is_err());
        let row = |output: &Rc<Output>| {
            let odds = output.odds.as_ref().ok();
            ComparedRow {
                summary: odds.map(Distribution::summary),
                yes: odds.filter(|_| is_yes_or_no).map(|odds| odds.chance_of(&Value::Number(1.0))),
                error: output.odds.as_ref().err().cloned(),
            }
        };
        let rows = self.outputs.iter().map(row).collect();
        Comparison { rows, names: vec![], notes: vec![], note_kinds: vec![] }
    }

    fn odds_at(&self, place: usize) -> Option<&Distribution> {
        self.outputs.get(place)?.odds.as_ref().ok()
    }

    pub fn overlay(&self, chosen: &[usize]) -> Overlay {
        let (places, all): (Vec<_>, Vec<_>) =
            chosen.iter().filter_map(|&place| Some((place, self.odds_at(place)?))).unzip();
        let bins = if all.len() <= FEW_CURVES { bins_up_to(MOST_POINTS, &all) } else { bins(&all) };
        let series = all.iter().map(|odds| odds.series(&bins)).collect();
        Overlay { places, series, bins, matrix: Matrix::of(&all) }
    }

    pub fn outcome_page(&self, first: usize, count: usize) -> OutcomePage {
        let all: Vec<_> = (0..self.outputs.len()).filter_map(|place| self.odds_at(place)).collect();
        let outcomes = self.outcomes.get_or_init(|| every_outcome(&all));
        let rest = outcomes.get(first..).unwrap_or_default();
        let page = &rest[..count.min(rest.len())];
        OutcomePage {
            total: outcomes.len(),
            outcomes: page.iter().map(|bin| bin.from.clone()).collect(),
            series: all.iter().map(|odds| odds.series(page)).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chances_of_yes(comparison: &Comparison) -> Vec<Option<f64>> {
        comparison.rows.iter().map(|row| row.yes).collect()
    }

    fn entries(bench: &mut Workbench, texts: &[&str]) -> Comparison {
        bench.set_entries(&texts.iter().map(|text| text.to_string()).collect::<Vec<_>>(), 1.0, &|_| {})
    }

    #[test]
    fn entries_are_yes_or_no_only_if_all_that_have_odds_are() {
        let bench = &mut Workbench::default();
        assert_eq!(chances_of_yes(&entries(bench, &["d4+0 >= 4", "2d"])), [Some(0.25), None]);
        assert_eq!(chances_of_yes(&entries(bench, &["d4+0 >= 4", "d2-1"])), [None, None]);
    }

    #[test]
    fn outputs_are_yes_or_no_if_all_are_zero_or_one() {
        let yes =
            |program| chances_of_yes(&Workbench::default().set_program(program, &Budget::default()).unwrap());
        assert_eq!(yes("output d4 > 3 output d4 > 0"), [Some(0.25), Some(1.0)]);
        assert_eq!(yes("output d4 > 3 output d2"), [None, None]);
        assert_eq!(yes("output 1"), [None]);
    }

    #[test]
    fn the_outcomes_are_those_of_the_latest_entries() {
        let bench = &mut Workbench::default();
        entries(bench, &["d6"]);
        assert_eq!(bench.outcome_page(0, 2).total, 6);
        entries(bench, &["d2", "hello", "d4*2"]);
        let page = bench.outcome_page(1, 2);
        assert_eq!((page.total, page.outcomes), (5, vec![Value::Number(2.0), Value::Number(4.0)]));
        assert_eq!(page.series[0].exactly, [0.5, 0.0]);
        assert_eq!(page.series[1].at_least, [1.0, 0.75]);
        assert_eq!(bench.overlay(&[1, 2, 9]).places, [2]);
    }

    #[test]
    fn the_empty_die_has_no_curve_and_beats_nothing() {
        let bench = &mut Workbench::default();
        bench.set_program("output d{} output d2", &Budget::default()).unwrap();
        assert_eq!(bench.overlay(&[0, 1]).series[0].exactly, [0.0, 0.0]);
        assert!(bench.overlay(&[0]).bins.is_empty());
    }
}
