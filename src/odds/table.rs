//! Weighted outcomes, and ways to gather them.

use super::budget::Budget;
use super::cost;
use super::weight::Weight;
use crate::Result;
use crate::odds::value::Datum;
use crate::sort::sort_by;
use std::rc::Rc;

/// Outcomes in ascending order, each once, with weights above zero.
pub type Weights<W> = Vec<(Datum, W)>;
pub type Shared<W> = Rc<Odds<W>>;

/// A distribution: each outcome's probability is its weight over `total`.
#[derive(Clone, PartialEq)]
pub struct Odds<W> {
    pub weights: Weights<W>,
    pub total: W,
    /// The probability that the cut-off of an explosion or a loop left out.
    pub omitted: f64,
}

/// An outcome that stands for none: a rank past the end of a pool, or a member left out. It sorts after numbers.
pub fn nothing() -> Datum {
    Datum::Tuple([].into())
}

pub fn is_nothing(outcome: &Datum) -> bool {
    outcome.parts().is_empty()
}

/// The probability of what is possible but not certain, which rounding must not turn into 0 or 1.
pub fn uncertain(probability: f64) -> f64 {
    probability.clamp(0f64.next_up(), 1f64.next_down())
}

/// The share omitted through a part that happens with this `chance` and omits `omitted`. Rounding must not lose it.
pub fn omitted_through(chance: f64, omitted: f64) -> f64 {
    if omitted == 0.0 { 0.0 } else { uncertain(chance * omitted) }
}

/// The share omitted from two independent throws that omit `a` and `b`.
pub fn either_omitted(a: f64, b: f64) -> f64 {
    a + b - a * b
}

/// The share omitted from `count` independent throws that each omit `omitted`.
pub fn any_omitted(omitted: f64, count: u32) -> f64 {
    if omitted == 0.0 { 0.0 } else { -((-omitted).ln_1p() * f64::from(count)).exp_m1() }
}

impl<W: Weight> Odds<W> {
    pub fn certain(outcome: Datum) -> Self {
        Self { weights: vec![(outcome, W::of(1))], total: W::of(1), omitted: 0.0 }
    }

    pub fn as_certain(&self) -> Option<&Datum> {
        match &self.weights[..] {
            [(outcome, _)] if self.omitted == 0.0 => Some(outcome),
            _ => None,
        }
    }

    pub fn outcomes(&self) -> impl Iterator<Item = &Datum> {
        self.weights.iter().map(|(outcome, _)| outcome)
    }

    /// Numbers sort first, so the last outcome tells.
    pub fn is_numeric(&self) -> bool {
        self.weights.last().is_some_and(|(outcome, _)| outcome.as_number().is_some())
    }

    /// The distribution given that the outcome is one of `weights`, if there are any.
    pub fn among(weights: Weights<W>) -> Option<Self> {
        let total = W::sum(weights.iter().map(|(_, weight)| weight));
        (!weights.is_empty()).then_some(Self { weights, total, omitted: 0.0 })
    }

    /// The distribution given that `holds`, if it ever does. All that was omitted is taken to hold.
    pub fn given(
        &self,
        budget: &Budget,
        mut holds: impl FnMut(&Datum) -> Result<bool>,
    ) -> Result<Option<Self>> {
        budget.table(self.weights.len() as f64, self.total.bits())?;
        let mut weights = vec![];
        for entry in &self.weights {
            if holds(&entry.0)? {
                weights.push(entry.clone());
            }
        }
        let Some(mut given) = Self::among(weights) else { return Ok(None) };
        if self.omitted > 0.0 {
            let known = W::sum(self.weights.iter().map(|(_, weight)| weight));
            let unknown = self.total.rest(&known, self.omitted);
            given.total.add(&unknown);
            given.omitted = unknown.share_of(&given.total);
        }
        Ok(Some(given))
    }

    pub fn map(&self, budget: &Budget, mut change: impl FnMut(&Datum) -> Result<Datum>) -> Result<Self> {
        let mut gathered = Gathered::new(budget);
        for (outcome, weight) in &self.weights {
            gathered.add(change(outcome)?, weight.clone())?;
        }
        Ok(Self { weights: gathered.finish(), total: self.total.clone(), omitted: self.omitted })
    }

    /// Throws this, and then whatever `next` gives for the outcome.
    pub fn then(
        &self,
        budget: &Budget,
        next: &mut dyn FnMut(&Datum) -> Result<Shared<W>>,
    ) -> Result<Shared<W>> {
        if let Some(outcome) = self.as_certain() {
            return next(outcome);
        }
        let mut mixture = Mixture::new(budget, self.omitted);
        for (outcome, weight) in &self.weights {
            mixture.add(weight, &self.total, &*next(outcome)?)?;
        }
        Ok(Rc::new(mixture.finish()))
    }

    /// Independent throws as one, whose outcomes are tuples.
    pub fn product(throws: &[Shared<W>], budget: &Budget) -> Result<Self> {
        let outcomes: f64 = throws.iter().map(|throw| throw.weights.len() as f64).product();
        let bits: f64 = throws.iter().map(|throw| throw.total.bits()).sum();
        let parts = throws.len() as f64;
        budget.table(outcomes, bits + 8.0 * parts * size_of::<Datum>() as f64)?;
        budget.spend(outcomes * (cost::SORT + parts * W::cost(bits / 2.0, bits / 2.0)))?;
        let mut weights = Vec::with_capacity(outcomes as usize);
        let mut places = vec![0; throws.len()];
        for _ in 0..outcomes as usize {
            let entries = || throws.iter().zip(&places).map(|(throw, &place)| &throw.weights[place]);
            let outcome = Datum::Tuple(entries().map(|(part, _)| part.clone()).collect());
            weights.push((outcome, W::product(entries().map(|(_, weight)| weight))));
            advance(&mut places, |part| throws[part].weights.len());
        }
        let total = W::product(throws.iter().map(|throw| &throw.total));
        Ok(Self {
            weights,
            total,
            omitted: throws.iter().map(|throw| throw.omitted).fold(0.0, either_omitted),
        })
    }
}

/// Turns `places` on like an odometer, the last one fastest. It is false once they have gone full circle.
pub fn advance(places: &mut [usize], length: impl Fn(usize) -> usize) -> bool {
    for (wheel, place) in places.iter_mut().enumerate().rev() {
        *place += 1;
        if *place < length(wheel) {
            return true;
        }
        *place = 0;
    }
    false
}

/// Unmerged entries are left alone up to this many, or as many as are merged.
const MOST_UNMERGED: usize = 64;

/// Adds up weights that arrive in any order.
pub struct Gathered<'a, W> {
    budget: &'a Budget<'a>,
    weights: Weights<W>,
    /// How many of the `weights` are in order and distinct. Those are found by binary search.
    merged: usize,
}

impl<'a, W: Weight> Gathered<'a, W> {
    pub fn new(budget: &'a Budget<'a>) -> Self {
        Self { budget, weights: vec![], merged: 0 }
    }

    pub fn add(&mut self, outcome: Datum, weight: W) -> Result<()> {
        self.budget.spend(cost::outcome(&outcome) + 4.0 * (W::cost(weight.bits(), 0.0) - 4.0))?;
        if weight.is_zero() {
            return Ok(());
        }
        let is_merged = self.merged == self.weights.len();
        if is_merged && self.weights.last().is_none_or(|(last, _)| *last < outcome) {
            self.merged += 1;
        } else if let Ok(place) =
            self.weights[..self.merged].binary_search_by(|(known, _)| known.cmp(&outcome))
        {
            self.weights[place].1.add(&weight);
            return Ok(());
        }
        self.weights.push((outcome, weight));
        if self.weights.len() - self.merged > self.merged.max(MOST_UNMERGED) {
            self.merge();
        }
        Budget::check_size(self.merged as f64, 0.0)
    }

    fn merge(&mut self) {
        if self.merged < self.weights.len() {
            sort_by(&mut self.weights, |a, b| a.0.cmp(&b.0));
            self.weights.dedup_by(|later, earlier| {
                let is_same = later.0 == earlier.0;
                if is_same {
                    earlier.1.add(&later.1);
                }
                is_same
            });
            self.merged = self.weights.len();
        }
    }

    pub fn finish(mut self) -> Weights<W> {
        self.merge();
        self.weights
    }
}

/// Gathers distributions that each happen with some probability, over one denominator.
pub struct Mixture<'a, W> {
    gathered: Gathered<'a, W>,
    total: W,
    omitted: f64,
}

impl<'a, W: Weight> Mixture<'a, W> {
    /// `omitted` is the probability that none of the parts happens.
    pub fn new(budget: &'a Budget<'a>, omitted: f64) -> Self {
        Self { gathered: Gathered::new(budget), total: W::of(1), omitted }
    }

    /// Adds `part`, which happens with probability `weight / out_of`.
    pub fn add(&mut self, weight: &W, out_of: &W, part: &Odds<W>) -> Result<()> {
        let budget = self.gathered.budget;
        let bits = out_of.bits() + part.total.bits();
        budget.spend(8.0 * W::cost(bits, self.total.bits() + out_of.bits()))?;
        let (growth, factor) = self.total.align(&out_of.times(&part.total));
        if growth != W::of(1) {
            self.rescale(&growth)?;
        }
        let factor = factor.times(weight);
        budget.spend(part.weights.len() as f64 * W::cost(part.total.bits(), factor.bits()))?;
        for (outcome, weight) in &part.weights {
            self.gathered.add(outcome.clone(), weight.times(&factor))?;
        }
        if part.omitted > 0.0 {
            self.omitted += omitted_through(weight.share_of(out_of), part.omitted);
        }
        Ok(())
    }

    fn rescale(&mut self, growth: &W) -> Result<()> {
        self.gathered.merge();
        let Gathered { budget, weights, .. } = &mut self.gathered;
        budget.spend(weights.len() as f64 * W::cost(self.total.bits(), growth.bits()))?;
        for (_, weight) in weights {
            *weight = weight.times(growth);
        }
        self.total = self.total.times(growth);
        Ok(())
    }

    pub fn finish(self) -> Odds<W> {
        Odds { weights: self.gathered.finish(), total: self.total, omitted: self.omitted }
    }
}
