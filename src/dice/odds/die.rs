//! What rerolls, clamps and explosions do to a single die.

use super::budget::Budget;
use super::combine::combine;
use super::table::{Gathered, Mixture, Odds};
use super::weight::Weight;
use crate::Result;
use crate::dice::faces::Faces;
use crate::dice::pool::{Explosion, Modifier, Test, any_passes};
use crate::dice::scalar::Scalar;
use crate::dice::syntax::Op;
use std::rc::Rc;

pub type Die<W> = Rc<Odds<W>>;

/// One side of a split: the die given that it is on that side, and the weight of that.
pub type Side<W> = Option<(Die<W>, W)>;

/// The kind of die that a pool throws.
pub struct Kit<'a, W> {
    /// An unmodified throw.
    pub fresh: Die<W>,
    pub top: Scalar,
    /// The probability that one die's explosions may leave out.
    pub tolerance: f64,
    pub budget: &'a Budget<'a>,
}

impl<'a, W: Weight> Kit<'a, W> {
    pub fn new(faces: &Faces, tolerance: f64, budget: &'a Budget<'a>) -> Result<Self> {
        budget.table(faces.count.into(), 0.0)?;
        let weights = if faces.is_plain() {
            faces.all().map(|face| (face, W::of(1))).collect()
        } else {
            let mut gathered = Gathered::new(budget);
            faces.all().try_for_each(|face| gathered.add(face, W::of(1)))?;
            gathered.finish()
        };
        let fresh = Rc::new(Odds { weights, total: W::of(faces.count), lost: 0.0 });
        Ok(Self { fresh, top: faces.top, tolerance, budget })
    }

    /// The part of `die` that passes one of `tests`, and the part that does not.
    pub fn split(&self, die: &Odds<W>, tests: &[Test]) -> Result<[Side<W>; 2]> {
        self.budget.table(die.weights.len() as f64, die.total.bits())?;
        self.budget.spend(500.0 + 5.0 * (die.weights.len() * tests.len()) as f64)?;
        let (hit, miss) =
            die.weights.iter().cloned().partition(|(value, _)| any_passes(tests, *value, self.top));
        Ok([hit, miss].map(|weights| {
            Odds::among(weights).map(|side| (side.total.clone(), side)).map(|(w, side)| (Rc::new(side), w))
        }))
    }

    /// An explosion's extra dice: those that explode again, and those that do not.
    pub fn extras(&self, explosion: Explosion, test: Test) -> Result<[Side<W>; 2]> {
        let mut sides = self.split(&self.fresh, &[test])?;
        for (die, _) in sides.iter_mut().flatten().filter(|_| explosion == Explosion::Penetrate) {
            *die = Rc::new(die.map(self.budget, |face| face.subtract(Scalar::ONE))?);
        }
        Ok(sides)
    }

    /// The die after a modifier that adds no dice to the pool.
    pub fn alter(&self, die: &Die<W>, modifier: &Modifier) -> Result<Die<W>> {
        match modifier {
            Modifier::Clamp(op, bound) => die.map(self.budget, |&value| op.apply(value, *bound)).map(Rc::new),
            Modifier::Explode(explosion, test) => {
                self.exploded(die, *explosion, *test, &|die| Ok(die.clone()))
            }
            Modifier::Reroll { tests, once } => {
                let replacement = match self.split(&self.fresh, tests)? {
                    [_, Some((settled, _))] if !once => settled,
                    _ => self.fresh.clone(),
                };
                self.branch(die, tests, &|_| Ok(replacement.clone()), &|miss| Ok(miss.clone()))
            }
            Modifier::Keep(..) => unreachable!("keeping is a matter for the whole pool"),
        }
    }

    /// The total `score` of a die and all that it spawns, through `modifiers` that keep every die.
    pub fn scores(&self, die: &Die<W>, modifiers: &[Modifier], score: &Score<W>) -> Result<Die<W>> {
        match modifiers {
            [] => score(die),
            [modifier @ Modifier::Explode(explosion, test), rest @ ..] if modifier.adds_dice() => {
                self.exploded(die, *explosion, *test, &|die| self.scores(die, rest, score))
            }
            [modifier, rest @ ..] => self.scores(&self.alter(die, modifier)?, rest, score),
        }
    }

    fn branch(&self, die: &Odds<W>, tests: &[Test], hit: &Score<W>, miss: &Score<W>) -> Result<Die<W>> {
        let mut mixture = Mixture::new(self.budget, die.lost);
        for (side, result) in self.split(die, tests)?.into_iter().zip([hit, miss]) {
            if let Some((side, weight)) = side {
                mixture.add(&weight, &die.total, &*result(&side)?)?;
            }
        }
        Ok(Rc::new(mixture.finish()))
    }

    /// The sum of `score` over a die and its chain of explosions.
    fn exploded(&self, die: &Odds<W>, explosion: Explosion, test: Test, score: &Score<W>) -> Result<Die<W>> {
        let with_extras = |hit: &Die<W>| {
            let extras = match self.extras(explosion, test)? {
                [Some((again, again_weight)), Some((last, last_weight))] if explosion != Explosion::Once => {
                    self.chain(
                        &*score(&again)?,
                        score(&last)?,
                        &self.repeats(1, &again_weight, &last_weight)?,
                    )?
                }
                [None, Some((last, _))] => score(&last)?,
                _ => score(&self.fresh)?,
            };
            combine(Op::Add, &*score(hit)?, &extras, self.budget).map(Rc::new)
        };
        self.branch(die, &[test], &with_extras, score)
    }

    fn chain(&self, again: &Odds<W>, mut sum: Die<W>, repeats: &Repeats<W>) -> Result<Die<W>> {
        let mut mixture = Mixture::new(self.budget, repeats.lost);
        for (weight, out_of) in &repeats.chances {
            mixture.add(weight, out_of, &sum)?;
            sum = Rc::new(combine(Op::Add, &sum, again, self.budget)?);
        }
        Ok(Rc::new(mixture.finish()))
    }

    /// How many throws explode before `chains` of them have not: a negative binomial, cut off.
    pub fn repeats(&self, chains: u32, again: &W, last: &W) -> Result<Repeats<W>> {
        let total = &self.fresh.total;
        let mut chances = vec![(self.budget.power(last, chains)?, self.budget.power(total, chains)?)];
        loop {
            let so_far = chances.len() as u32;
            let (weight, out_of) = &chances[so_far as usize - 1];
            // Later terms fall at least as fast as the next does, so a geometric series bounds them.
            let fall = again.share_of(total) * f64::from(chains + so_far - 1) / f64::from(so_far);
            let lost = weight.share_of(out_of) * fall / (1.0 - fall);
            if fall < 1.0 && lost <= self.tolerance * f64::from(chains) {
                return Ok(Repeats { chances, lost });
            }
            // Dear, because both numbers are kept and long division is slow in WebAssembly.
            self.budget.spend(200.0 + 50.0 * W::price(out_of.bits(), 32.0))?;
            chances.push((weight.times(again).scaled(chains + so_far - 1, so_far), out_of.times(total)));
        }
    }
}

/// Turns a die into the odds of what it adds to the result.
pub type Score<'a, W> = dyn Fn(&Die<W>) -> Result<Die<W>> + 'a;

pub struct Repeats<W> {
    /// The probability of 0, 1, 2... repeats, each as a weight and its denominator.
    pub chances: Vec<(W, W)>,
    pub lost: f64,
}
