//! Where one curve overtakes another.

use super::VariationCurve;
use crate::sort::sort_by;
use serde::Serialize;

/// Figures are right to 1e-9 relative, so any closer than this are level.
const LEVEL: f64 = 2e-9;

/// One curve passing another, each given by its place in `curves`.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Crossing {
    rising: usize,
    falling: usize,
    /// The last value at which it is below, and the first at which it is above.
    between: [i32; 2],
    /// The value and the figure at which the drawn lines meet.
    point: [f64; 2],
}

/// Between the curves of different rolls that measure the same thing.
pub(super) fn crossings(curves: &[VariationCurve], values: &[i32]) -> Vec<Crossing> {
    let pairs = (0..curves.len()).flat_map(|a| (0..curves.len()).map(move |b| (a, b)));
    let rivals = pairs.filter(|&(a, b)| a != b && curves[a].measure == curves[b].measure);
    let mut all: Vec<_> =
        rivals.flat_map(|(rising, falling)| overtakings(curves, rising, falling, values)).collect();
    sort_by(&mut all, |a, b| a.point[0].total_cmp(&b.point[0]));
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
    use super::super::tests::varied;
    use super::*;

    #[test]
    fn curves_that_touch_or_differ_by_rounding_do_not_cross() {
        assert!(varied(&["let n = 1 in n*n", "0"], -2..=2).crossings.is_empty());
        assert!(varied(&["let n = 1 in (n)d6", "let n = 1 in n * d6"], 1..=60).crossings.is_empty());
        let crossings = varied(&["d5", "let n = 1 in n"], 0..=5).crossings;
        assert!(matches!(
            crossings[..],
            [Crossing { rising: 1, falling: 0, between: [2, 4], point: [3.0, _] }]
        ));
    }
}
