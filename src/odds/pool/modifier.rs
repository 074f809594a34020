use super::{Explosion, ExplosionStyle, Keep};
use crate::Result;
use crate::message::OddsFault;
use crate::odds::value::{Datum, Faces, Number, Op, Relation};
use std::fmt;
use std::ops::Range;

#[derive(Clone, Copy, PartialEq)]
pub enum Sort {
    Ascending,
    Descending,
}

#[derive(Clone, PartialEq)]
pub enum Modifier {
    Keep(Keep, u32),
    Reroll {
        tests: Vec<Test>,
        once: bool,
    },
    Explode(Explosion, Test),
    /// `Op::Max` raises each die to the bound, and `Op::Min` lowers it.
    Clamp(Op, Number),
}

impl Modifier {
    pub fn tests(&self) -> &[Test] {
        match self {
            Self::Reroll { tests, .. } => tests,
            Self::Explode(_, test) => std::slice::from_ref(test),
            Self::Keep(..) | Self::Clamp(..) => &[],
        }
    }

    pub fn is_keep(&self) -> bool {
        matches!(self, Self::Keep(..))
    }

    pub fn adds_dice(&self) -> bool {
        matches!(self, Self::Explode(explosion, _) if explosion.adds_dice())
    }

    /// How many dice there are after it, if that is known.
    pub fn size_after(&self, size: Option<u32>) -> Option<u32> {
        match self {
            Self::Keep(keep, n) => Some(keep.narrow(*n, 0..size?).len() as u32),
            _ => size.filter(|_| !self.adds_dice()),
        }
    }

    /// Refuses a reroll or explosion that every face would set off again.
    pub fn check_ends(&self, faces: &Faces) -> Result<()> {
        let fault = match self {
            Self::Reroll { once: false, .. } => OddsFault::EndlessReroll,
            Self::Explode(Explosion { most: None, .. }, _) => OddsFault::EndlessExplosion,
            _ => return Ok(()),
        };
        let thresholds: Vec<_> = self.tests().iter().filter_map(|test| test.threshold).collect();
        let sets_off = |face: Number| any_passes(self.tests(), &face.into(), faces.top);
        if faces.representatives(&thresholds).into_iter().all(sets_off) { Err(fault.into()) } else { Ok(()) }
    }
}

impl Keep {
    /// Which of the `ranks` stay kept. Rank 0 is the highest die.
    pub(crate) fn narrow(self, n: u32, ranks: Range<u32>) -> Range<u32> {
        let size = ranks.end - ranks.start;
        let n = n.min(size);
        let (off_top, off_bottom) = match self {
            Self::Highest => (0, size - n),
            Self::Lowest => (size - n, 0),
            Self::Middle => ((size - n).div_ceil(2), (size - n) / 2),
            Self::AllButLowest => (0, n),
            Self::AllButHighest => (n, 0),
        };
        ranks.start + off_top..ranks.end - off_bottom
    }
}

/// A face that passes the test sets off an extra throw, which is tested in turn as it fell.
impl Explosion {
    /// Whether each extra throw is a die of its own, or adds to the one that exploded.
    pub(crate) fn adds_dice(self) -> bool {
        self.style != ExplosionStyle::Compound
    }

    /// What an extra throw of `face` is worth.
    pub(crate) fn score(self, face: &Datum) -> Result<Datum> {
        match self.style {
            ExplosionStyle::Penetrate => Op::Subtract.apply(face, &1.into()),
            _ => Ok(face.clone()),
        }
    }

    /// How an extra throw explodes, if it may.
    pub(crate) fn next(self) -> Option<Self> {
        (self.most != Some(1)).then(|| Self { most: self.most.map(|most| most - 1), ..self })
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Test {
    pub relation: Relation,
    /// `None` is the die's top face, which is not known until rolled sides are.
    pub threshold: Option<Number>,
}

impl Test {
    pub const TOP_FACE: Self = Self { relation: Relation::Equal, threshold: None };

    #[inline]
    pub fn passes(self, value: &Datum, top: Number) -> bool {
        let threshold = self.threshold.unwrap_or(top);
        value.as_number().is_some_and(|value| self.relation.holds(value.cmp(&threshold)))
    }
}

/// As it is written in a rewrite: `>= 8`.
impl fmt::Display for Test {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {}", self.relation.symbol(), self.threshold.unwrap_or(Number::ZERO))
    }
}

pub fn any_passes(tests: &[Test], value: &Datum, top: Number) -> bool {
    tests.iter().any(|test| test.passes(value, top))
}

/// One tally: each die that passes adds 1, or takes 1 off.
#[derive(Clone, Copy, PartialEq)]
pub struct Counter {
    pub test: Test,
    pub succeeds: bool,
}

/// A pool's tallies, once its top face is known.
#[derive(Clone, PartialEq)]
pub struct Tallies {
    pub counters: Vec<Counter>,
    pub top: Number,
}

impl Tallies {
    /// Absent without any counters, since the pool's value is then its sum.
    pub fn new(counters: &[Counter], top: Number) -> Option<Self> {
        (!counters.is_empty()).then(|| Self { counters: counters.to_vec(), top })
    }

    pub fn passed_by(&self, value: &Datum) -> impl Iterator<Item = &Counter> {
        self.counters.iter().filter(move |counter| counter.test.passes(value, self.top))
    }

    /// What one kept die adds to the pool's value.
    pub fn score(&self, value: &Datum) -> Result<Number> {
        Number::whole(self.passed_by(value).map(|counter| if counter.succeeds { 1 } else { -1 }).sum())
    }
}
