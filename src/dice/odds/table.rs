//! Weighted outcomes, and ways to gather them.

use super::budget::Budget;
use super::weight::Weight;
use crate::Result;
use crate::dice::scalar::Scalar;
use crate::sort::sort_by;

/// Outcomes in ascending order, each once, with weights above zero.
pub type Weights<W, K = Scalar> = Vec<(K, W)>;

/// A distribution: each outcome's probability is its weight over `total`.
#[derive(Clone, PartialEq)]
pub struct Odds<W, K = Scalar> {
    pub weights: Weights<W, K>,
    pub total: W,
    /// The probability that an explosion's cut-off left out.
    pub lost: f64,
}

/// The share lost from two independent throws that lose `a` and `b`.
pub fn either_lost(a: f64, b: f64) -> f64 {
    a + b - a * b
}

/// The share lost from `count` independent throws that each lose `lost`.
pub fn any_lost(lost: f64, count: u32) -> f64 {
    if lost == 0.0 { 0.0 } else { -((-lost).ln_1p() * f64::from(count)).exp_m1() }
}

pub trait Key: Ord + Clone {
    /// The steps needed to make one and sort it into place.
    fn price(&self) -> f64;
}

impl Key for Scalar {
    fn price(&self) -> f64 {
        90.0
    }
}

impl Key for Vec<Scalar> {
    fn price(&self) -> f64 {
        500.0 + 130.0 * self.len() as f64
    }
}

impl<W: Weight, K: Key> Odds<W, K> {
    pub fn certain(outcome: K) -> Self {
        Self { weights: vec![(outcome, W::of(1))], total: W::of(1), lost: 0.0 }
    }

    /// The distribution given that the outcome is one of `weights`, if there are any.
    pub fn among(weights: Weights<W, K>) -> Option<Self> {
        let total = W::sum(weights.iter().map(|(_, weight)| weight));
        (!weights.is_empty()).then_some(Self { weights, total, lost: 0.0 })
    }

    pub fn map<L: Key>(&self, budget: &Budget, change: impl Fn(&K) -> Result<L>) -> Result<Odds<W, L>> {
        let mut gathered = Gathered::new(budget);
        for (outcome, weight) in &self.weights {
            gathered.add(change(outcome)?, weight.clone())?;
        }
        Ok(Odds { weights: gathered.finish(), total: self.total.clone(), lost: self.lost })
    }

    /// Throws this, and then whatever `next` gives for the outcome.
    pub fn then<L: Key, O: std::borrow::Borrow<Odds<W, L>>>(
        &self,
        budget: &Budget,
        mut next: impl FnMut(&K) -> Result<O>,
    ) -> Result<Odds<W, L>> {
        let mut mixture = Mixture::new(budget, self.lost);
        for (outcome, weight) in &self.weights {
            mixture.add(weight, &self.total, next(outcome)?.borrow())?;
        }
        Ok(mixture.finish())
    }
}

/// Adds up weights that arrive in any order.
pub struct Gathered<'a, W, K> {
    budget: &'a Budget<'a>,
    weights: Weights<W, K>,
    /// The length at which to merge equal outcomes again.
    next_merge: usize,
}

impl<'a, W: Weight, K: Key> Gathered<'a, W, K> {
    pub fn new(budget: &'a Budget<'a>) -> Self {
        Self { budget, weights: vec![], next_merge: 4096 }
    }

    pub fn add(&mut self, outcome: K, weight: W) -> Result<()> {
        self.budget.spend(outcome.price() + 4.0 * (W::price(weight.bits(), 0.0) - 4.0))?;
        match self.weights.last_mut() {
            _ if weight.is_nothing() => {}
            Some((last, sum)) if *last == outcome => sum.add(&weight),
            _ => self.weights.push((outcome, weight)),
        }
        if self.weights.len() >= self.next_merge {
            self.merge();
            self.budget.table(self.weights.len() as f64, 0.0)?;
            self.next_merge = self.next_merge.max(2 * self.weights.len());
        }
        Ok(())
    }

    fn merge(&mut self) {
        sort_by(&mut self.weights, |a, b| a.0.cmp(&b.0));
        self.weights.dedup_by(|later, earlier| {
            let is_same = later.0 == earlier.0;
            if is_same {
                earlier.1.add(&later.1);
            }
            is_same
        });
    }

    pub fn finish(mut self) -> Weights<W, K> {
        self.merge();
        self.weights
    }
}

/// Gathers distributions that each happen with some probability, over one denominator.
pub struct Mixture<'a, W, K> {
    gathered: Gathered<'a, W, K>,
    total: W,
    lost: f64,
}

impl<'a, W: Weight, K: Key> Mixture<'a, W, K> {
    /// `lost` is the probability that none of the parts happens.
    pub fn new(budget: &'a Budget<'a>, lost: f64) -> Self {
        Self { gathered: Gathered::new(budget), total: W::of(1), lost }
    }

    /// Adds `part`, which happens with probability `weight / out_of`.
    pub fn add(&mut self, weight: &W, out_of: &W, part: &Odds<W, K>) -> Result<()> {
        let budget = self.gathered.budget;
        let bits = out_of.bits() + part.total.bits();
        budget.spend(8.0 * W::price(bits, self.total.bits() + out_of.bits()))?;
        let (growth, factor) = self.total.align(&out_of.times(&part.total));
        if growth != W::of(1) {
            self.gathered.merge();
            budget.spend(self.gathered.weights.len() as f64 * W::price(self.total.bits(), growth.bits()))?;
            self.gathered.weights.iter_mut().for_each(|(_, weight)| *weight = weight.times(&growth));
            self.total = self.total.times(&growth);
        }
        let factor = factor.times(weight);
        budget.spend(part.weights.len() as f64 * W::price(part.total.bits(), factor.bits()))?;
        for (outcome, weight) in &part.weights {
            self.gathered.add(outcome.clone(), weight.times(&factor))?;
        }
        if part.lost > 0.0 {
            self.lost += weight.share_of(out_of) * part.lost;
        }
        Ok(())
    }

    pub fn finish(self) -> Odds<W, K> {
        Odds { weights: self.gathered.finish(), total: self.total, lost: self.lost }
    }
}
