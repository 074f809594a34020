//! Rolls solved for each value of one name or two, and where their curves cross.

mod crossings;

use super::form::Traits;
use crate::dice::{Compiled, Text};
use crate::odds::Budget;
use crate::sort::sort;
use crate::{Absence, Distribution, Error, Result, Span, Value};
use crossings::{Crossing, crossings};
use serde::{Deserialize, Serialize};

/// A roll with more different texts than this gets no curves.
const MOST_TEXT_CURVES: usize = 8;
/// More rolls than this would cross too often to read.
const MOST_CROSSING_ROLLS: usize = 8;

#[derive(Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct VariationQuestion {
    /// A roll that lacks a name is the same at every value of it.
    texts: Vec<String>,
    /// One or two. A point is one value of each, and the last name's changes fastest.
    names: Vec<VariedName>,
    /// The work budgets that each point may spend.
    effort: f64,
}

#[derive(Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
struct VariedName {
    name: String,
    values: Vec<i32>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Variation {
    curves: Vec<VariationCurve>,
    crossings: Vec<Crossing>,
    gaps: Vec<VariationGap>,
}

/// What a curve is of.
#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
enum Measure {
    Mean,
    /// The chance that a test passes.
    Pass,
    /// The chance of a text.
    Text {
        text: String,
    },
    /// The mean of one part of a tuple.
    Part {
        index: usize,
        name: Option<String>,
    },
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
struct VariationCurve {
    entry: usize,
    measure: Measure,
    /// One for each point.
    figures: Vec<Option<f64>>,
    /// The points at which the roll has odds but no mean, since what was cut off could move it.
    unsettled: Vec<usize>,
}

/// The points at which a roll has no odds: how many, and the first with its reason.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
struct VariationGap {
    entry: usize,
    count: usize,
    first: Vec<i32>,
    error: Error,
}

/// A roll's figures at one point. A mean may be absent.
type Figures = Result<Vec<(Measure, Option<f64>)>>;

pub fn variation(question: &VariationQuestion, progress: &dyn Fn(f64)) -> Variation {
    let points = points_of(&question.names);
    let (mut curves, mut gaps) = (vec![], vec![]);
    for (entry, text) in question.texts.iter().enumerate() {
        let entry_progress = |share| progress((entry as f64 + share) / question.texts.len() as f64);
        let all = figures_at_each(&points, text, question, &entry_progress);
        curves.extend(curves_of(entry, &all));
        gaps.extend(gap_in(entry, &all, &points));
    }
    let crossings = match &question.names[..] {
        [only] if question.texts.len() <= MOST_CROSSING_ROLLS => crossings(&curves, &only.values),
        _ => vec![],
    };
    Variation { curves, crossings, gaps }
}

fn points_of(names: &[VariedName]) -> Vec<Vec<i32>> {
    let Some((last, others)) = names.split_last() else { return vec![vec![]] };
    let mut points = vec![];
    for start in points_of(others) {
        points.extend(last.values.iter().map(|&value| [&start[..], &[value]].concat()));
    }
    points
}

/// Where the value of each name is written. Of several leading names that are alike, the last hides the others.
fn spans_of(names: &[VariedName], text: &str) -> Vec<Option<Span>> {
    let parameters = Compiled::new(text).map(|compiled| compiled.program.parameters()).unwrap_or_default();
    let parameter_of =
        |varied: &VariedName| parameters.iter().rfind(|parameter| *parameter.name == varied.name);
    names.iter().map(|varied| Some(parameter_of(varied)?.span)).collect()
}

fn figures_at_each(
    points: &[Vec<i32>],
    text: &str,
    question: &VariationQuestion,
    progress: &dyn Fn(f64),
) -> Vec<Figures> {
    let spans = spans_of(&question.names, text);
    if spans.iter().all(Option::is_none) {
        return vec![figures(text, question.effort); points.len()];
    }
    let text = Text::new(text);
    let solve = |(done, point): (usize, &Vec<i32>)| {
        progress(done as f64 / points.len() as f64);
        let edit = |(span, value): (&Option<Span>, &i32)| Some(((*span)?, value.to_string()));
        let mut edits: Vec<_> = spans.iter().zip(point).filter_map(edit).collect();
        sort(&mut edits);
        figures(&text.edited(&edits), question.effort)
    };
    points.iter().enumerate().map(solve).collect()
}

fn figures(text: &str, effort: f64) -> Figures {
    let compiled = Compiled::new(text)?;
    let odds = Distribution::in_floats(&compiled, &Budget::checked(effort)?)?;
    let Traits { is_test, part_names } = Traits::of(&compiled);
    let of_part = |(index, name)| (Measure::Part { index, name }, odds.mean_of_part(index));
    let of_text = |(outcome, &chance): (&Value, &f64)| match outcome {
        Value::Text(text) => Some((Measure::Text { text: text.clone() }, Some(chance))),
        Value::Number(_) => None,
    };
    Ok(if is_test {
        vec![(Measure::Pass, Some(odds.chance_of(&Value::Number(1.0))))]
    } else if !part_names.is_empty() {
        part_names.into_iter().enumerate().map(of_part).collect()
    } else if odds.absence == Some(Absence::Text) {
        odds.outcomes.iter().zip(&odds.probabilities).filter_map(of_text).take(MOST_TEXT_CURVES + 1).collect()
    } else {
        vec![(Measure::Mean, odds.mean)]
    })
}

fn curves_of(entry: usize, all: &[Figures]) -> Vec<VariationCurve> {
    let mut measures: Vec<&Measure> = vec![];
    for (measure, _) in all.iter().flatten().flatten() {
        if !measures.contains(&measure) {
            measures.push(measure);
        }
    }
    let is_text = |measure: &Measure| matches!(measure, Measure::Text { .. });
    if measures.iter().filter(|measure| is_text(measure)).count() > MOST_TEXT_CURVES {
        return vec![];
    }
    let curve = |measure: &Measure| {
        let (mut figures, mut unsettled) = (vec![], vec![]);
        for (point, at_point) in all.iter().enumerate() {
            let found = at_point.iter().flatten().find(|(other, _)| other == measure);
            // A text that is not among the outcomes has no chance.
            let otherwise = (at_point.is_ok() && is_text(measure)).then_some(0.0);
            figures.push(found.map_or(otherwise, |(_, figure)| *figure));
            if matches!(found, Some((_, None))) {
                unsettled.push(point);
            }
        }
        VariationCurve { entry, measure: measure.clone(), figures, unsettled }
    };
    measures.into_iter().map(curve).collect()
}

fn gap_in(entry: usize, all: &[Figures], points: &[Vec<i32>]) -> Option<VariationGap> {
    let mut refused =
        all.iter().zip(points).filter_map(|(figures, point)| Some((figures.as_ref().err()?, point)));
    let (error, first) = refused.next()?;
    Some(VariationGap { entry, count: 1 + refused.count(), first: first.clone(), error: error.clone() })
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::ops::RangeInclusive;

    fn varied_over(texts: &[&str], names: &[(&str, RangeInclusive<i32>)]) -> Variation {
        let texts = texts.iter().map(|text| text.to_string()).collect();
        let names = names
            .iter()
            .cloned()
            .map(|(name, values)| VariedName { name: name.into(), values: values.collect() });
        variation(&VariationQuestion { texts, names: names.collect(), effort: 1.0 }, &|_| {})
    }

    pub fn varied(texts: &[&str], values: RangeInclusive<i32>) -> Variation {
        varied_over(texts, &[("n", values)])
    }

    #[test]
    fn two_names_give_a_table_whichever_is_written_first() {
        let texts = ["let k = 1 in let n = 1 in count((n)d10, >=8) >= k", "let k = 1 in k"];
        let Variation { curves, .. } = varied_over(&texts, &[("n", 1..=10), ("k", 1..=5)]);
        let at = |curve: usize, n: usize, k: usize| curves[curve].figures[(n - 1) * 5 + k - 1].unwrap();
        assert!((at(0, 5, 2) - 0.47178).abs() < 1e-12);
        assert_eq!((at(0, 2, 3), at(1, 10, 4)), (0.0, 4.0));
    }

    #[test]
    fn a_mean_that_the_cut_off_could_move_is_absent_and_marked() {
        let text = "let n = 1 in let s = 1 while d2 = 1 do s*n in s";
        let Variation { curves, gaps, .. } = varied(&[text], 1..=2);
        assert_figures(&curves[0], &[Some(1.0), None]);
        assert_eq!((&curves[0].unsettled[..], gaps.len()), (&[1][..], 0));
    }

    fn assert_figures(curve: &VariationCurve, expected: &[Option<f64>]) {
        let rounded = |figure: &Option<f64>| figure.map(|figure| (figure * 1e9).round());
        assert!(curve.figures.iter().map(rounded).eq(expected.iter().map(rounded)), "{:?}", curve.figures);
    }

    #[test]
    fn negative_values_keep_their_meaning_and_only_the_name_in_force_is_varied() {
        let Variation { curves, .. } = varied(&["let n = 9 in let k = 2 in let n = -4 in n^k", "d6"], -2..=0);
        assert_figures(&curves[0], &[Some(4.0), Some(1.0), Some(0.0)]);
        assert_figures(&curves[1], &[Some(3.5); 3]);
    }

    #[test]
    fn a_value_with_no_odds_breaks_the_curve_and_nothing_crosses_there() {
        let Variation { curves, gaps, crossings } = varied(&["let n = 1 in 1/n", "0"], -1..=1);
        assert_figures(&curves[0], &[Some(-1.0), None, Some(1.0)]);
        assert!(matches!(gaps[..], [VariationGap { entry: 0, count: 1, .. }]));
        assert_eq!(gaps[0].first, [0]);
        assert!(crossings.is_empty());
    }

    #[test]
    fn each_text_and_each_part_has_a_curve() {
        let Variation { curves, .. } = varied(&["let n = 1 in if d2 > n then \"hit\" else \"miss\""], 0..=2);
        assert_figures(&curves[0], &[Some(1.0), Some(0.5), Some(0.0)]);
        assert_figures(&curves[1], &[Some(0.0), Some(0.5), Some(1.0)]);
        let Variation { curves, .. } = varied(&["let n = 1 in (d3, n + d2)"], 0..=1);
        assert_figures(&curves[1], &[Some(1.5), Some(2.5)]);
    }
}
