//! One die, as the engine's odds. Unlike those, it may be empty.

use super::{Held, Meter, Tally};
use crate::Result;
use crate::odds::table::Weights;
use crate::odds::value::{Datum, Number, Op};
use crate::odds::{Odds, Weight, Wide, combine, cost};
use std::rc::Rc;

const OWN_BYTES: usize = 160;
/// A weight is never less than 2 to the minus this, so that squaring in a loop cannot overflow its exponent.
const MOST_HALVINGS: u32 = 1 << 24;

pub struct Die {
    /// The outcomes are whole numbers.
    pub odds: Rc<Odds<Wide>>,
    _held: Held,
}

impl Die {
    /// The total is the sum of the `weights`. So what was dropped is made up for, and rounding never builds up.
    pub fn new(mut weights: Weights<Wide>, meter: &Meter) -> Result<Rc<Self>> {
        meter.budget.spend(cost::OBJECT + 2.0 * cost::VISIT * weights.len() as f64)?;
        let held = meter.hold(OWN_BYTES + weights.capacity() * size_of::<(Datum, Wide)>())?;
        let sum = Wide::sum(weights.iter().map(|(_, weight)| weight));
        let scale = Some(sum).filter(|sum| sum.magnitude() != 0);
        for (_, weight) in &mut weights {
            *weight = Self::bounded(scale.map_or(*weight, |scale| weight.over(&scale)));
        }
        let total = if scale.is_some() { Wide::of(1) } else { sum };
        Ok(Rc::new(Self { odds: Rc::new(Odds { weights, total, omitted: 0.0 }), _held: held }))
    }

    #[inline]
    pub fn bounded(weight: Wide) -> Wide {
        let is_too_small = weight.magnitude() < -((MOST_HALVINGS / 256) as i32);
        if is_too_small { Wide::of(1).over(&Wide::of(2).power(MOST_HALVINGS)) } else { weight }
    }

    pub fn empty(meter: &Meter) -> Result<Rc<Self>> {
        Self::new(vec![], meter)
    }

    pub fn certain(face: i64, meter: &Meter) -> Result<Rc<Self>> {
        Self::plain(face, face, meter)
    }

    pub fn plain(lowest: i64, highest: i64, meter: &Meter) -> Result<Rc<Self>> {
        meter.budget.table(highest as f64 - lowest as f64 + 1.0, 0.0)?;
        let mut weights = Vec::with_capacity((highest - lowest + 1) as usize);
        for face in lowest..=highest {
            weights.push((Number::whole(face)?.into(), Wide::of(1)));
        }
        Self::new(weights, meter)
    }

    pub fn with_faces(faces: &[i64], meter: &Meter) -> Result<Rc<Self>> {
        Tally::pay(faces.len(), meter)?;
        let mut tally = Tally::new(meter)?;
        for &face in faces {
            tally.add(face, Wide::of(1))?;
        }
        tally.finish(meter)
    }

    pub fn len(&self) -> usize {
        self.odds.weights.len()
    }

    pub fn is_empty(&self) -> bool {
        self.odds.weights.is_empty()
    }

    /// The face at this `place` from the lowest, and its weight.
    #[inline]
    pub fn face(&self, place: usize) -> (i64, Wide) {
        let (face, weight) = &self.odds.weights[place];
        (face.as_whole().unwrap_or(0), *weight)
    }

    pub fn faces(&self) -> impl DoubleEndedIterator<Item = (i64, Wide)> {
        (0..self.len()).map(|place| self.face(place))
    }

    /// It is 0 for the empty die.
    pub fn highest(&self) -> i64 {
        self.faces().next_back().map_or(0, |(face, _)| face)
    }

    pub fn map(&self, change: &dyn Fn(i64) -> Result<i64>, meter: &Meter) -> Result<Rc<Self>> {
        Tally::pay(self.len(), meter)?;
        let mut tally = Tally::new(meter)?;
        for (face, weight) in self.faces() {
            tally.add(change(face)?, weight)?;
        }
        tally.finish(meter)
    }

    pub fn negated(&self, meter: &Meter) -> Result<Rc<Self>> {
        let mut weights = Vec::with_capacity(self.len());
        for (face, weight) in self.faces().rev() {
            weights.push((Number::whole(-face)?.into(), weight));
        }
        Self::new(weights, meter)
    }

    /// An operator that the engine has, on two independent dice.
    pub fn combined(&self, op: Op, other: &Self, meter: &Meter) -> Result<Rc<Self>> {
        if self.is_empty() || other.is_empty() {
            return Self::empty(meter);
        }
        Self::new(combine(op, &self.odds, &other.odds, meter.budget)?.weights, meter)
    }

    /// Any other operator, pair by pair.
    pub fn paired(
        &self,
        apply: &dyn Fn(i64, i64) -> Result<i64>,
        other: &Self,
        meter: &Meter,
    ) -> Result<Rc<Self>> {
        let mut tally = Tally::new(meter)?;
        for (left, left_weight) in self.faces() {
            Tally::pay(1 + 2 * other.len(), meter)?;
            for (right, right_weight) in other.faces() {
                tally.add(apply(left, right)?, left_weight.times(&right_weight))?;
            }
        }
        tally.finish(meter)
    }
}
