//! Rolls solved for each value of a name, and where their curves cross.

use super::form::Traits;
use crate::dice::{Compiled, Text};
use crate::odds::Budget;
use crate::{Distribution, Error, Result, Span, Value};
use serde::{Deserialize, Serialize};

/// A roll with more different texts than this gets no curves.
const MOST_TEXT_CURVES: usize = 8;
/// Figures are right to 1e-9 relative, so any closer than this are level.
const LEVEL: f64 = 2e-9;

#[derive(Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct VariationQuestion {
    /// A roll that lacks the name is the same at every value.
    texts: Vec<String>,
    name: String,
    values: Vec<i32>,
    /// The work budgets that each value may spend.
    effort: f64,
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
    /// One for each value.
    figures: Vec<Option<f64>>,
}

/// One curve passing another, each given by its place in `curves`.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
struct Crossing {
    rising: usize,
    falling: usize,
    /// The last value at which it is below, and the first at which it is above.
    between: [i32; 2],
    /// The value and the figure at which the drawn lines meet.
    point: [f64; 2],
}

/// The values at which a roll has no odds: how many, and the first with its reason.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
struct VariationGap {
    entry: usize,
    count: usize,
    first: i32,
    error: Error,
}

/// A roll's figures at one value.
type Figures = Result<Vec<(Measure, f64)>>;

pub fn variation(question: &VariationQuestion, progress: &dyn Fn(f64)) -> Variation {
    let (mut curves, mut gaps) = (vec![], vec![]);
    for (entry, text) in question.texts.iter().enumerate() {
        let entry_progress = |share| progress((entry as f64 + share) / question.texts.len() as f64);
        let all = figures_at_each_value(text, question, &entry_progress);
        curves.extend(curves_of(entry, &all));
        gaps.extend(gap_in(entry, &all, &question.values));
    }
    Variation { crossings: crossings(&curves, &question.values), curves, gaps }
}

/// Of several leading names that are alike, the last hides the others.
fn span_of(name: &str, text: &str) -> Option<Span> {
    let parameters = Compiled::new(text).ok()?.program.parameters();
    parameters.iter().rfind(|parameter| *parameter.name == *name).map(|parameter| parameter.span)
}

fn figures_at_each_value(text: &str, question: &VariationQuestion, progress: &dyn Fn(f64)) -> Vec<Figures> {
    let VariationQuestion { name, values, effort, .. } = question;
    let Some(span) = span_of(name, text) else {
        return vec![figures(text, *effort); values.len()];
    };
    let text = Text::new(text);
    let solve = |(done, value): (usize, &i32)| {
        progress(done as f64 / values.len() as f64);
        figures(&text.splice(span, &value.to_string()), *effort)
    };
    values.iter().enumerate().map(solve).collect()
}

fn figures(text: &str, effort: f64) -> Figures {
    let compiled = Compiled::new(text)?;
    let odds = Distribution::in_floats(&compiled, &Budget::checked(effort)?)?;
    let Traits { is_test, part_names } = Traits::of(&compiled);
    let of_part = |(index, name)| (Measure::Part { index, name }, odds.part_mean(index));
    let of_text = |(outcome, &chance): (&Value, &f64)| match outcome {
        Value::Text(text) => Some((Measure::Text { text: text.clone() }, chance)),
        Value::Number(_) => None,
    };
    Ok(match odds.mean {
        Some(_) if is_test => vec![(Measure::Pass, odds.chance_of(&Value::Number(1.0)))],
        Some(mean) => vec![(Measure::Mean, mean)],
        None if !part_names.is_empty() => part_names.into_iter().enumerate().map(of_part).collect(),
        None => odds
            .outcomes
            .iter()
            .zip(&odds.probabilities)
            .filter_map(of_text)
            .take(MOST_TEXT_CURVES + 1)
            .collect(),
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
    let figure = |wanted: &Measure, figures: &Figures| {
        let found = figures.as_ref().ok()?.iter().find(|(measure, _)| measure == wanted);
        // A text that is not among the outcomes has no chance.
        found.map(|(_, figure)| *figure).or(is_text(wanted).then_some(0.0))
    };
    let curve = |measure: &Measure| {
        let figures = all.iter().map(|figures| figure(measure, figures)).collect();
        VariationCurve { entry, measure: measure.clone(), figures }
    };
    measures.into_iter().map(curve).collect()
}

fn gap_in(entry: usize, all: &[Figures], values: &[i32]) -> Option<VariationGap> {
    let mut refused =
        all.iter().zip(values).filter_map(|(figures, value)| Some((figures.as_ref().err()?, *value)));
    let (error, first) = refused.next()?;
    Some(VariationGap { entry, count: 1 + refused.count(), first, error: error.clone() })
}

/// Between the curves of different rolls that measure the same thing.
fn crossings(curves: &[VariationCurve], values: &[i32]) -> Vec<Crossing> {
    let pairs = (0..curves.len()).flat_map(|a| (0..curves.len()).map(move |b| (a, b)));
    let rivals = pairs.filter(|&(a, b)| a != b && curves[a].measure == curves[b].measure);
    let mut all: Vec<_> =
        rivals.flat_map(|(rising, falling)| overtakings(curves, rising, falling, values)).collect();
    crate::sort::sort_by(&mut all, |a, b| a.point[0].total_cmp(&b.point[0]));
    all
}

/// Each time that `rising` goes from below `falling` to above it. They may be level in between, but not broken.
fn overtakings(curves: &[VariationCurve], rising: usize, falling: usize, values: &[i32]) -> Vec<Crossing> {
    let at = |place: usize| {
        let (figure, other) = curves[rising].figures[place].zip(curves[falling].figures[place])?;
        // A mean near zero can be the difference of large sums, and a cut-off leaves out up to 1e-12.
        let is_level = (figure - other).abs() <= LEVEL * figure.abs().max(other.abs()).max(1.0);
        Some((figure, if is_level { 0.0 } else { figure - other }))
    };
    let overtaking = |start: usize| {
        let (figure, lead) = at(start).filter(|(_, lead)| *lead < 0.0)?;
        let end = (start + 1..values.len()).find(|&place| at(place).is_none_or(|(_, lead)| lead != 0.0))?;
        at(end).filter(|(_, lead)| *lead > 0.0)?;
        let (next_figure, next_lead) = at(start + 1)?;
        let interpolated = |from: f64, to: f64| from + (to - from) * lead / (lead - next_lead);
        let value = interpolated(values[start].into(), values[start + 1].into());
        let point = [value, interpolated(figure, next_figure)];
        Some(Crossing { rising, falling, between: [values[start], values[end]], point })
    };
    (0..values.len()).filter_map(overtaking).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::ops::RangeInclusive;

    fn varied(texts: &[&str], values: RangeInclusive<i32>) -> Variation {
        let texts = texts.iter().map(|text| text.to_string()).collect();
        variation(
            &VariationQuestion { texts, name: "n".into(), values: values.collect(), effort: 1.0 },
            &|_| {},
        )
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
        assert!(matches!(gaps[..], [VariationGap { entry: 0, count: 1, first: 0, .. }]));
        assert!(crossings.is_empty());
    }

    #[test]
    fn curves_that_touch_or_differ_by_rounding_do_not_cross() {
        assert!(varied(&["let n = 1 in n*n", "0"], -2..=2).crossings.is_empty());
        assert!(varied(&["let n = 1 in (n)d6", "let n = 1 in n * d6"], 1..=60).crossings.is_empty());
        let Variation { crossings, .. } = varied(&["d5", "let n = 1 in n"], 0..=5);
        assert!(matches!(
            crossings[..],
            [Crossing { rising: 1, falling: 0, between: [2, 4], point: [3.0, _] }]
        ));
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
