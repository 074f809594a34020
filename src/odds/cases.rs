//! Odds of things that are not outcomes, and so are never sorted or merged.

use super::table::{Mixture, Odds, Shared, advance, either_omitted, omitted_through};
use super::value::Datum;
use super::{Budget, Weight, cost};
use crate::Result;
use std::rc::Rc;

/// What happens with probability `weight / out_of`.
#[derive(Clone)]
pub struct Case<T, W> {
    pub what: T,
    pub weight: W,
    pub out_of: W,
}

/// Cases that exclude each other, and the probability that a cut-off left out.
#[derive(Clone)]
pub struct Cases<T, W> {
    pub cases: Vec<Case<T, W>>,
    pub omitted: f64,
}

impl<W: Weight> Cases<Datum, W> {
    pub fn of(odds: &Odds<W>, budget: &Budget) -> Result<Self> {
        budget.table(odds.weights.len() as f64, 2.0 * odds.total.bits())?;
        let case = |(what, weight): (Datum, W)| Case { what, weight, out_of: odds.total.clone() };
        Ok(Self { cases: odds.weights.iter().cloned().map(case).collect(), omitted: odds.omitted })
    }
}

impl<T, W: Weight> Cases<T, W> {
    pub fn certain(what: T) -> Self {
        Self { cases: vec![Case { what, weight: W::of(1), out_of: W::of(1) }], omitted: 0.0 }
    }

    pub fn as_certain(&self) -> Option<&T> {
        match &self.cases[..] {
            [only] if self.omitted == 0.0 => Some(&only.what),
            _ => None,
        }
    }

    pub fn map<U>(self, change: impl Fn(T) -> U) -> Cases<U, W> {
        let changed = |Case { what, weight, out_of }| Case { what: change(what), weight, out_of };
        Cases { cases: self.cases.into_iter().map(changed).collect(), omitted: self.omitted }
    }

    /// One of these, and then one of the cases that `next` gives for it.
    pub fn split<U>(
        &self,
        budget: &Budget,
        next: &mut dyn FnMut(&T) -> Result<Cases<U, W>>,
    ) -> Result<Cases<U, W>> {
        if let Some(only) = self.as_certain() {
            return next(only);
        }
        let mut all = Cases { cases: vec![], omitted: self.omitted };
        for first in &self.cases {
            let rest = next(&first.what)?;
            all.omitted += omitted_through(first.weight.share_of(&first.out_of), rest.omitted);
            for Case { what, weight, out_of } in rest.cases {
                budget.spend(cost::OBJECT + 8.0 * W::cost(first.out_of.bits(), out_of.bits()))?;
                let (weight, out_of) = (first.weight.times(&weight), first.out_of.times(&out_of));
                all.cases.push(Case { what, weight, out_of });
            }
        }
        Ok(all)
    }

    /// One of these, and then the throw that `next` gives for it.
    pub fn then(&self, budget: &Budget, next: &mut dyn FnMut(&T) -> Result<Shared<W>>) -> Result<Shared<W>> {
        if let Some(only) = self.as_certain() {
            return next(only);
        }
        let mut mixture = Mixture::new(budget, self.omitted);
        for Case { what, weight, out_of } in &self.cases {
            mixture.add(weight, out_of, &*next(what)?)?;
        }
        Ok(Rc::new(mixture.finish()))
    }
}

impl<T: Clone, W: Weight> Cases<T, W> {
    /// One case of each, where all are independent.
    pub fn product(each: &[Self], budget: &Budget) -> Result<Cases<Vec<T>, W>> {
        let omitted = each.iter().map(|one| one.omitted).fold(0.0, either_omitted);
        let (mut all, mut places) = (Cases { cases: vec![], omitted }, vec![0; each.len()]);
        loop {
            let chosen = || each.iter().zip(&places).map(|(one, &place)| &one.cases[place]);
            let out_of = W::product(chosen().map(|case| &case.out_of));
            let half = out_of.bits() / 2.0;
            budget.spend(each.len() as f64 * (cost::SORT + 2.0 * W::cost(half, half)))?;
            let what = chosen().map(|case| case.what.clone()).collect();
            all.cases.push(Case { what, weight: W::product(chosen().map(|case| &case.weight)), out_of });
            Budget::check_size(0.0, all.cases.len() as f64 * cost::OBJECT)?;
            if !advance(&mut places, |place| each[place].cases.len()) {
                return Ok(all);
            }
        }
    }
}
