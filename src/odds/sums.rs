use super::{Budget, Weight, cost};
use crate::Result;

/// The weight of each value of a running sum, as a dense array.
///
/// Such a sum never steers the sweep or loop that makes it, so all its values move from state to state together.
pub struct Sums<W> {
    first: i64,
    weights: Vec<W>,
}

impl<W: Weight> Sums<W> {
    pub fn empty() -> Self {
        Self { first: 0, weights: vec![] }
    }

    pub fn zero_for_certain() -> Self {
        Self { first: 0, weights: vec![W::of(1)] }
    }

    /// Adds `other`, with `gain` added to each of its values and each weight multiplied by `factor`.
    #[inline(always)]
    pub fn add(&mut self, other: &Self, gain: i64, factor: &W, bits: f64, budget: &Budget) -> Result<()> {
        let (first, length) = (other.first + gain, other.weights.len());
        budget.spend(length as f64 * 2.0 * W::cost(bits / 2.0, factor.bits()))?;
        if first < self.first || first + length as i64 > self.first + self.weights.len() as i64 {
            self.cover(first, length, bits, budget)?;
        }
        for (sum, weight) in self.weights[(first - self.first) as usize..].iter_mut().zip(&other.weights) {
            sum.add(&weight.times(factor));
        }
        Ok(())
    }

    /// Grows to hold `length` values from `first` on.
    fn cover(&mut self, first: i64, length: usize, bits: f64, budget: &Budget) -> Result<()> {
        if self.weights.is_empty() {
            self.first = first;
        }
        let before = (self.first - first).max(0);
        let after = (first + length as i64 - self.first - self.weights.len() as i64).max(0);
        budget.table((before + after) as f64, bits / 2.0)?;
        if before > 0 {
            let mut later = std::mem::replace(&mut self.weights, vec![W::of(0); before as usize]);
            self.weights.append(&mut later);
            self.first -= before;
        }
        self.weights.resize(self.weights.len() + after as usize, W::of(0));
        Ok(())
    }

    pub fn scale(&mut self, factor: &W, bits: f64, budget: &Budget) -> Result<()> {
        budget.spend(cost::VISIT + self.weights.len() as f64 * W::cost(bits, factor.bits()))?;
        for weight in &mut self.weights {
            *weight = weight.times(factor);
        }
        Ok(())
    }

    /// Takes off the values at each end whose weights are `negligible`, and gives their total weight.
    pub fn trim(&mut self, negligible: impl Fn(&W) -> bool) -> W {
        let end = self.weights.iter().rposition(|weight| !negligible(weight)).map_or(0, |last| last + 1);
        let start = self.weights[..end].iter().position(|weight| !negligible(weight)).unwrap_or(0);
        let mut trimmed = W::sum(&self.weights[..start]);
        trimmed.add(&W::sum(&self.weights[end..]));
        self.weights.truncate(end);
        self.weights.drain(..start);
        self.first += start as i64;
        trimmed
    }

    pub fn clear(&mut self) {
        self.weights.clear();
    }

    pub fn is_empty(&self) -> bool {
        self.weights.is_empty()
    }

    pub fn total(&self) -> W {
        W::sum(&self.weights)
    }

    pub fn entries(&self) -> impl Iterator<Item = (i64, &W)> {
        (self.first..).zip(&self.weights).filter(|(_, weight)| !weight.is_zero())
    }
}
