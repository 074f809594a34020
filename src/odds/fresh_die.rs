//! What rerolls, clamps and explosions do to a single die.

use super::budget::Budget;
use super::closed_forms::combine;
use super::cost;
use super::table::{Gathered, Mixture, Odds, Shared};
use super::weight::Weight;
use crate::Result;
use crate::odds::pool::{Explosion, Modifier, Test, any_passes};
use crate::odds::value::{Datum, Faces, Number, Op};
use std::rc::Rc;

/// Some of a die's faces: the die given that it shows one of them, and the weight of that.
#[derive(Clone)]
pub struct Portion<W> {
    pub die: Shared<W>,
    pub weight: W,
}

/// A die's faces that pass a test and those that do not, as far as there are any.
pub struct Split<W> {
    pub hit: Option<Portion<W>>,
    pub miss: Option<Portion<W>>,
}

impl<W: Weight> Split<W> {
    pub fn new(die: &Odds<W>, budget: &Budget, is_hit: impl Fn(&Datum) -> bool) -> Result<Self> {
        budget.table(die.weights.len() as f64, die.total.bits())?;
        budget.spend(cost::OBJECT)?;
        let (hits, misses) = die.weights.iter().cloned().partition(|(face, _)| is_hit(face));
        let portion = |weights| {
            Odds::among(weights).map(|die: Odds<W>| Portion { weight: die.total.clone(), die: Rc::new(die) })
        };
        Ok(Self { hit: portion(hits), miss: portion(misses) })
    }
}

/// Turns a die into the odds of what it adds to the result.
pub type Contribution<'a, W> = dyn Fn(&Shared<W>) -> Result<Shared<W>> + 'a;

/// How many extra throws explode again.
pub struct Repeats<W> {
    /// The probability of 0, 1, 2... repeats, each as a weight and its denominator.
    pub chances: Vec<(W, W)>,
    pub omitted: f64,
}

/// The kind of die that a pool throws, and throws again.
#[derive(Clone)]
pub struct FreshDie<'a, W> {
    /// An unmodified throw.
    pub odds: Shared<W>,
    top: Number,
    /// The probability that one die's explosions may leave out.
    pub tolerance: f64,
    budget: &'a Budget<'a>,
}

impl<'a, W: Weight> FreshDie<'a, W> {
    pub fn new(faces: &Faces, tolerance: f64, budget: &'a Budget<'a>) -> Result<Self> {
        budget.table(faces.runs().map(|run| run.length as f64).sum(), 0.0)?;
        let each = faces.with_copies().map(|(face, copies)| (face, W::of(copies)));
        let weights = if faces.as_range().is_some() {
            each.collect()
        } else {
            let mut gathered = Gathered::new(budget);
            for (face, weight) in each {
                gathered.add(face, weight)?;
            }
            gathered.finish()
        };
        let odds = Rc::new(Odds { weights, total: W::of(faces.count), omitted: 0.0 });
        Ok(Self { odds, top: faces.top, tolerance, budget })
    }

    pub fn split(&self, die: &Odds<W>, tests: &[Test]) -> Result<Split<W>> {
        self.budget.spend(cost::VISIT * (die.weights.len() * tests.len()) as f64)?;
        Split::new(die, self.budget, |face| any_passes(tests, face, self.top))
    }

    /// What an explosion's extra throws are worth: those that would explode again, and those that would not.
    pub fn extras(&self, explosion: Explosion, test: Test) -> Result<Split<W>> {
        let mut extras = self.split(&self.odds, &[test])?;
        for portion in [&mut extras.hit, &mut extras.miss].into_iter().flatten() {
            portion.die = Rc::new(portion.die.map(self.budget, |face| explosion.score(face))?);
        }
        Ok(extras)
    }

    /// About how many extra throws of one die are followed, if any of the `modifiers` explodes without end.
    pub fn longest_chain(&self, modifiers: &[Modifier]) -> Result<Option<f64>> {
        let mut longest = None;
        for modifier in modifiers {
            if let Modifier::Explode(Explosion { most: None, .. }, test) = modifier {
                let again = self
                    .split(&self.odds, &[*test])?
                    .hit
                    .map_or(0.0, |hit| hit.weight.share_of(&self.odds.total));
                longest = Some(f64::max(longest.unwrap_or(0.0), 1.0 + self.tolerance.ln() / again.ln()));
            }
        }
        Ok(longest)
    }

    /// The die after a modifier that neither adds dice to the pool nor drops any.
    pub fn altered(&self, die: &Shared<W>, modifier: &Modifier) -> Result<Shared<W>> {
        let unchanged = |die: &Shared<W>| Ok(die.clone());
        match modifier {
            Modifier::Clamp(op, bound) => {
                die.map(self.budget, |face| op.apply(face, &(*bound).into())).map(Rc::new)
            }
            Modifier::Explode(explosion, test) => self.exploded(die, *explosion, *test, &unchanged),
            Modifier::Reroll { tests, once } => {
                let replacement = match self.split(&self.odds, tests)?.miss {
                    Some(settled) if !once => settled.die,
                    _ => self.odds.clone(),
                };
                self.by_test(die, tests, &|_| Ok(replacement.clone()), &unchanged)
            }
            Modifier::Keep(..) => unchanged(die),
        }
    }

    /// The sum of what a die and all its extra dice contribute, after `modifiers` that keep every die.
    pub fn contribution(
        &self,
        die: &Shared<W>,
        modifiers: &[Modifier],
        of_each: &Contribution<W>,
    ) -> Result<Shared<W>> {
        match modifiers {
            [] => of_each(die),
            [Modifier::Explode(explosion, test), rest @ ..] if explosion.adds_dice() => {
                self.exploded(die, *explosion, *test, &|die| self.contribution(die, rest, of_each))
            }
            [modifier, rest @ ..] => self.contribution(&self.altered(die, modifier)?, rest, of_each),
        }
    }

    /// What `on_hit` makes of the die where it passes one of `tests`, and `on_miss` where it does not.
    fn by_test(
        &self,
        die: &Odds<W>,
        tests: &[Test],
        on_hit: &Contribution<W>,
        on_miss: &Contribution<W>,
    ) -> Result<Shared<W>> {
        let Split { hit, miss } = self.split(die, tests)?;
        let mut mixture = Mixture::new(self.budget, die.omitted);
        for (portion, result) in [(hit, on_hit), (miss, on_miss)] {
            if let Some(portion) = portion {
                mixture.add(&portion.weight, &die.total, &*result(&portion.die)?)?;
            }
        }
        Ok(Rc::new(mixture.finish()))
    }

    /// The sum of what a die and its chain of explosions contribute.
    fn exploded(
        &self,
        die: &Odds<W>,
        explosion: Explosion,
        test: Test,
        of_each: &Contribution<W>,
    ) -> Result<Shared<W>> {
        let with_chain = |hit: &Shared<W>| {
            let chain = self.chain(explosion, test, of_each)?;
            combine(Op::Add, &*of_each(hit)?, &chain, self.budget).map(Rc::new)
        };
        self.by_test(die, &[test], &with_chain, of_each)
    }

    /// The sum of what the extra throws of one explosion contribute.
    fn chain(&self, explosion: Explosion, test: Test, of_each: &Contribution<W>) -> Result<Shared<W>> {
        if explosion.most.is_some() {
            return match explosion.next() {
                Some(next) => self.exploded(&self.odds, next, test, of_each),
                None => of_each(&self.odds),
            };
        }
        let (again, last) = match self.extras(explosion, test)? {
            Split { hit: Some(again), miss: Some(last) } => (again, last),
            Split { hit, miss } => {
                return of_each(miss.or(hit).as_ref().map_or(&self.odds, |only| &only.die));
            }
        };
        let repeats = self.repeats(1, &again.weight, &last.weight)?;
        let each_repeat = of_each(&again.die)?;
        let mut sum = of_each(&last.die)?;
        let mut mixture = Mixture::new(self.budget, repeats.omitted);
        for (weight, out_of) in &repeats.chances {
            mixture.add(weight, out_of, &sum)?;
            sum = Rc::new(combine(Op::Add, &sum, &each_repeat, self.budget)?);
        }
        Ok(Rc::new(mixture.finish()))
    }

    /// How many throws explode before `chains` of them have not: a negative binomial, cut off.
    pub fn repeats(&self, chains: u32, again: &W, last: &W) -> Result<Repeats<W>> {
        let total = &self.odds.total;
        let mut chances = vec![(self.budget.power(last, chains)?, self.budget.power(total, chains)?)];
        loop {
            let so_far = chances.len() as u32;
            let (weight, out_of) = &chances[so_far as usize - 1];
            // Later terms fall at least as fast as the next does, so a geometric series bounds them.
            let ratio = again.share_of(total) * f64::from(chains + so_far - 1) / f64::from(so_far);
            let omitted = weight.share_of(out_of) * ratio / (1.0 - ratio);
            if ratio < 1.0 && omitted <= self.tolerance * f64::from(chains) {
                return Ok(Repeats { chances, omitted });
            }
            self.budget
                .spend(cost::OBJECT / 2.0 + cost::DIVISION * W::cost(out_of.bits(), cost::WORD_BITS))?;
            let next_weight = weight.times(again).scaled(chains + so_far - 1, so_far);
            chances.push((next_weight, out_of.times(total)));
        }
    }
}
