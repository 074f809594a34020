//! Whose dice are likelier to roll higher. Floats decide only where the gap is far beyond their error.

mod contender;
mod contest;

pub use contender::Contender;
pub use contest::parse_duel;

use crate::message::Place;
use crate::odds::value::Datum;
use crate::odds::{Budget, Odds, Weight, Wide, uncertain, versus};
use crate::{Code, Result};
use num_bigint::BigUint;
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;

/// A thousand times the relative error of any probability in floats.
const LEAST_RELATIVE_GAP: f64 = 1e-6;
/// Below this, floats may have underflowed.
const LEAST_GAP: f64 = 1e-290;

/// One side of a duel.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(untagged, expecting = "expected an expression, or a list of whole numbers of faces")]
pub enum Side {
    /// Any expression with numbers for outcomes.
    Text(String),
    /// Plain dice to add up, each given by its number of faces.
    Dice(Vec<u32>),
}

/// Who is likelier to roll higher.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "UPPERCASE")]
pub enum Verdict {
    /// The first side.
    Alice,
    /// The second side.
    Bob,
    /// Neither: their chances are exactly equal.
    Tied,
    /// Their chances differ by less than the cut-off of an explosion or a loop leaves out.
    Undecided,
}

/// The outcome of a duel. The chances are the first side's, and absent when too large to work out.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Duel {
    /// Who is likelier to roll higher.
    pub verdict: Verdict,
    /// The chance of rolling higher.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub win: Option<f64>,
    /// The chance of rolling the same.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tie: Option<f64>,
    /// The chance of rolling lower.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub loss: Option<f64>,
}

/// What a verdict rests on.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Argument {
    Symmetry,
    SameDice,
    WideGap,
    Weights,
    CutOff,
}

/// Decides whose dice are likelier to roll higher.
///
/// ```
/// use longrun::{Side, Verdict, duel};
/// let result = duel(&Side::Text("d{0,0,0,0,0,100}".into()), &Side::Dice(vec![6]))?;
/// assert_eq!(result.verdict, Verdict::Bob);
/// # Ok::<(), longrun::Error>(())
/// ```
pub fn duel(a: &Side, b: &Side) -> Result<Duel> {
    let (a, b) = contenders(a, b)?;
    Ok(settle(&a, &b, &Budget::default)?.0)
}

pub fn contenders(a: &Side, b: &Side) -> Result<(Contender, Contender)> {
    let a = Contender::new(a).map_err(|error| error.within(Place::FirstSide))?;
    let b = Contender::new(b).map_err(|error| error.within(Place::SecondSide))?;
    Ok((a, b))
}

/// The verdict, by the cheapest argument that gives one.
///
/// Each piece of work gets a new `budget`, so that neither side pays for the other.
pub fn settle<'a>(a: &Contender, b: &Contender, budget: &dyn Fn() -> Budget<'a>) -> Result<(Duel, Argument)> {
    let floats = Standing::in_floats(a, b, budget);
    if let Some((first, second)) = a.twice_mean().zip(b.twice_mean()) {
        // The difference is symmetric and has no gaps, so it leans the way its centre does.
        return Ok((Duel::new(Some(first.cmp(&second)), floats.ok().as_ref()), Argument::Symmetry));
    }
    let has_fault = floats.as_ref().is_err_and(|error| error.code() != Code::Budget);
    if !has_fault && a.is_same_as(b) {
        return Ok((Duel::new(Some(Ordering::Equal), floats.ok().as_ref()), Argument::SameDice));
    }
    let floats = floats?;
    if let Some(order) = floats.clear_order() {
        return Ok((Duel::new(Some(order), Some(&floats)), Argument::WideGap));
    }
    let integers = Standing::new(&solve_both(a, b, budget)?, floats.are_possible, &budget())?;
    let order = integers.exact_order();
    Ok((
        Duel::new(order, Some(&integers)),
        if order.is_some() { Argument::Weights } else { Argument::CutOff },
    ))
}

impl Duel {
    /// `order` is how the first side's wins compare with its losses.
    fn new<W: Weight>(order: Option<Ordering>, standing: Option<&Standing<W>>) -> Self {
        let verdict = match order {
            Some(Ordering::Greater) => Verdict::Alice,
            Some(Ordering::Less) => Verdict::Bob,
            Some(Ordering::Equal) => Verdict::Tied,
            None => Verdict::Undecided,
        };
        let [win, tie, loss] = standing.map_or([None; 3], |standing| standing.chances().map(Some));
        Self { verdict, win, tie, loss }
    }
}

/// The weights of the first side's results.
struct Standing<W> {
    win: W,
    tie: W,
    loss: W,
    total: W,
    omitted: f64,
    /// Whether each of a win, a tie and a loss can happen, even if only beyond a cut-off.
    are_possible: [bool; 3],
}

fn solve_both<'a, W: Weight>(
    a: &Contender,
    b: &Contender,
    budget: &dyn Fn() -> Budget<'a>,
) -> Result<[Odds<W>; 2]> {
    let solve = |side: &Contender, place| {
        side.solve(&budget()).and_then(numeric).map_err(|error| error.within(place))
    };
    Ok([solve(a, Place::FirstSide)?, solve(b, Place::SecondSide)?])
}

impl<W: Weight> Standing<W> {
    /// The results that `may_happen` count as possible even with no weight.
    fn new([a, b]: &[Odds<W>; 2], may_happen: [bool; 3], budget: &Budget) -> Result<Self> {
        let [loss, tie, win] = versus(a, b, budget)?;
        let are_possible =
            [0, 1, 2].map(|result| may_happen[result] || *[&win, &tie, &loss][result] != W::of(0));
        Ok(Self {
            win,
            tie,
            loss,
            total: a.total.times(&b.total),
            omitted: a.omitted + b.omitted,
            are_possible,
        })
    }

    /// Of a win, a tie and a loss. Each is 0 only if it is impossible, and 1 only if it is certain.
    fn chances(&self) -> [f64; 3] {
        if self.are_possible.iter().filter(|is_possible| **is_possible).count() == 1 {
            return self.are_possible.map(f64::from);
        }
        let shares = [&self.win, &self.tie, &self.loss].map(|weight| weight.share_of(&self.total));
        [0, 1, 2].map(|result| if self.are_possible[result] { uncertain(shares[result]) } else { 0.0 })
    }
}

/// Whether the ends of the two sides allow a win, a tie and a loss.
fn within_reach([a_lowest, a_highest]: [f64; 2], [b_lowest, b_highest]: [f64; 2]) -> [bool; 3] {
    [a_highest > b_lowest, a_highest >= b_lowest && b_highest >= a_lowest, b_highest > a_lowest]
}

fn numeric<W: Weight>(odds: Odds<W>) -> Result<Odds<W>> {
    odds.outcomes().last().map(Datum::number).transpose()?;
    Ok(odds)
}

impl Standing<Wide> {
    fn in_floats<'a>(a: &Contender, b: &Contender, budget: &dyn Fn() -> Budget<'a>) -> Result<Self> {
        let odds = solve_both(a, b, budget)?;
        let is_cut_off = odds.iter().any(|odds| odds.omitted > 0.0);
        let may_happen =
            if is_cut_off { within_reach(a.ends(&odds[0]), b.ends(&odds[1])) } else { [false; 3] };
        Self::new(&odds, may_happen, &budget())
    }

    /// How wins compare with losses, if neither rounding nor what was cut off could come near changing that.
    fn clear_order(&self) -> Option<Ordering> {
        let [win, _, loss] = self.chances();
        let doubt = LEAST_RELATIVE_GAP * (win + loss) + 2.0 * self.omitted + LEAST_GAP;
        ((win - loss).abs() > doubt).then(|| win.total_cmp(&loss))
    }
}

impl Standing<BigUint> {
    /// How wins compare with losses, unless what was cut off could change that.
    fn exact_order(&self) -> Option<Ordering> {
        let unknown = &self.total - &self.win - &self.tie - &self.loss;
        let at_worst = self.win.cmp(&(&self.loss + &unknown));
        let at_best = (&self.win + &unknown).cmp(&self.loss);
        (at_worst == at_best).then_some(at_worst)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_side_is_never_refused_for_what_the_other_spent() {
        let [a, b] =
            ["20d20kh10", "20d20kh10 + 1"].map(|text| Contender::new(&Side::Text(text.into())).unwrap());
        let is_enough =
            |effort: &f64| [&a, &b].iter().all(|side| side.solve::<Wide>(&Budget::new(*effort)).is_ok());
        let barely_enough = (0..).map(|step| 1e-7 * 1.2_f64.powi(step)).find(is_enough).unwrap();
        let verdict = |a, b| settle(a, b, &|| Budget::new(barely_enough)).unwrap().0.verdict;
        assert_eq!([verdict(&a, &b), verdict(&b, &a)], [Verdict::Bob, Verdict::Alice]);
    }
}
