//! Pools of dice in the syntax tree, and the meaning of their parts.

use super::faces::Faces;
use super::scalar::Scalar;
use super::syntax::{Expr, Op, Relation};
use crate::{Code, Error, Result, Span};
use std::ops::Range;

pub struct Pool {
    pub members: Members,
    pub modifiers: Vec<Modifier>,
    pub tallies: Vec<Tally>,
    pub sort: Option<Sort>,
    pub span: Span,
}

pub enum Members {
    Dice {
        count: Expr,
        sides: Sides,
    },
    /// `{a, b, c}`: each total is one member.
    Totals(Vec<Expr>),
    /// `{2d6+1d8}`: the kept dice of a sum of pools.
    Pooled(Box<Expr>),
}

pub enum Sides {
    Fixed(Faces),
    Rolled(Expr),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Sort {
    Ascending,
    Descending,
}

pub enum Modifier {
    Keep(Keep, u32),
    Reroll {
        tests: Vec<Test>,
        once: bool,
    },
    Explode(Explosion, Test),
    /// `Op::Max` raises each die to the bound, and `Op::Min` lowers it.
    Clamp(Op, Scalar),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Keep {
    Highest,
    Lowest,
    Middle,
    AllButLowest,
    AllButHighest,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Explosion {
    Repeat,
    Once,
    Compound,
    Penetrate,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Test {
    pub relation: Relation,
    /// `None` is the die's top face, which is not known until rolled sides are.
    pub threshold: Option<Scalar>,
}

pub struct Tally {
    pub test: Test,
    pub succeeds: bool,
    /// Where it stands, if written as a comparison alone, which could be meant for the total.
    pub bare: Option<Span>,
}

/// A question about a pool's kept dice.
#[derive(Clone, Copy, PartialEq)]
pub enum Query {
    /// The pool's own value: its sum, or its tally.
    Total,
    Count(Test),
    Highest(u32),
    Lowest(u32),
    Nth(u32),
    Matches,
    Straight,
    /// Every kept die, for when the question itself is rolled.
    Dice,
}

impl Keep {
    /// Which of the `ranks` stay kept. Rank 0 is the highest die.
    pub fn narrow(self, n: u32, ranks: Range<u32>) -> Range<u32> {
        let size = ranks.end - ranks.start;
        let n = n.min(size);
        let (top, bottom) = match self {
            Self::Highest => (0, size - n),
            Self::Lowest => (size - n, 0),
            Self::Middle => ((size - n).div_ceil(2), (size - n) / 2),
            Self::AllButLowest => (0, n),
            Self::AllButHighest => (n, 0),
        };
        ranks.start + top..ranks.end - bottom
    }
}

impl Test {
    pub const TOP_FACE: Self = Self { relation: Relation::Equal, threshold: None };

    #[inline]
    pub fn passes(self, value: Scalar, top: Scalar) -> bool {
        self.relation.holds(value.cmp(&self.threshold.unwrap_or(top)))
    }
}

pub fn any_passes(tests: &[Test], value: Scalar, top: Scalar) -> bool {
    tests.iter().any(|test| test.passes(value, top))
}

impl Modifier {
    pub fn tests(&self) -> &[Test] {
        match self {
            Self::Reroll { tests, .. } => tests,
            Self::Explode(_, test) => std::slice::from_ref(test),
            Self::Keep(..) | Self::Clamp(..) => &[],
        }
    }

    pub fn adds_dice(&self) -> bool {
        matches!(self, Self::Explode(explosion, _) if *explosion != Explosion::Compound)
    }

    /// Refuses a reroll or explosion that every face would set off again.
    pub fn check_ends(&self, faces: &Faces) -> Result<()> {
        let verb = match self {
            Self::Reroll { once: false, .. } => "is rerolled",
            Self::Explode(explosion, _) if *explosion != Explosion::Once => "explodes",
            _ => return Ok(()),
        };
        let thresholds: Vec<_> = self.tests().iter().filter_map(|test| test.threshold).collect();
        if faces.representatives(&thresholds).iter().all(|&face| any_passes(self.tests(), face, faces.top)) {
            return Err(Error::new(Code::NoValue, format!("Every face {verb}, so this roll never ends.")));
        }
        Ok(())
    }
}

impl Pool {
    /// What one kept die adds to the pool's value.
    #[inline]
    pub fn score(&self, value: Scalar, top: Scalar) -> Scalar {
        if self.tallies.is_empty() {
            return value;
        }
        let passed = self.tallies.iter().filter(|tally| tally.test.passes(value, top));
        Scalar::whole(passed.map(|tally| if tally.succeeds { 1 } else { -1 }).sum()).expect("tallies are few")
    }

    /// The die for a rolled number of sides, checked as the parser checks a written one.
    pub fn rolled_faces(&self, sides: Scalar) -> Result<Faces> {
        let faces = Faces::plain(sides)?;
        self.modifiers.iter().try_for_each(|modifier| modifier.check_ends(&faces))?;
        Ok(faces)
    }

    /// The number and faces of the dice, where neither is rolled.
    pub fn fixed_dice(&self) -> Option<(u32, &Faces)> {
        match &self.members {
            Members::Dice { count, sides: Sides::Fixed(faces) } => {
                Some((count.as_literal()?.as_whole()? as u32, faces))
            }
            _ => None,
        }
    }

    /// As `fixed_dice`, where the pool's value is simply their sum.
    pub fn unmodified_dice(&self) -> Option<(u32, &Faces)> {
        self.fixed_dice().filter(|_| self.modifiers.is_empty() && self.tallies.is_empty())
    }
}

impl Query {
    /// The same question with another `n`, as in `highest(p, n)`.
    pub fn with_rank(self, rank: Scalar) -> Result<Self> {
        let least = i64::from(matches!(self, Self::Nth(_)));
        let Some(rank) = rank.as_whole().filter(|&rank| rank >= least) else {
            return Err(Error::new(Code::NoValue, format!("This must be a whole number, {least} or more.")));
        };
        let rank = u32::try_from(rank).unwrap_or(u32::MAX);
        Ok(match self {
            Self::Highest(_) => Self::Highest(rank),
            Self::Lowest(_) => Self::Lowest(rank),
            _ => Self::Nth(rank),
        })
    }

    /// A pool function's answer for `dice`, which are sorted from the highest down.
    pub fn answer(self, dice: &[Scalar]) -> Result<Scalar> {
        let size = |n: usize| Ok(Scalar::from(n as u32));
        match self {
            Self::Total | Self::Dice => unreachable!("no function asks this"),
            Self::Count(test) => size(dice.iter().filter(|&&die| test.passes(die, die)).count()),
            Self::Highest(n) => sum(dice.iter().copied().take(n as usize)),
            Self::Lowest(n) => sum(dice.iter().copied().rev().take(n as usize)),
            Self::Nth(rank) => dice.get(rank as usize - 1).copied().ok_or_else(past_the_pool),
            Self::Matches => size(dice.chunk_by(|a, b| a == b).map(<[_]>::len).max().unwrap_or(0)),
            Self::Straight => {
                let mut faces: Vec<i64> = dice.iter().filter_map(|die| die.as_whole()).collect();
                faces.dedup();
                size(faces.chunk_by(|a, b| a - b == 1).map(<[_]>::len).max().unwrap_or(0))
            }
        }
    }
}

pub fn sum(mut values: impl Iterator<Item = Scalar>) -> Result<Scalar> {
    values.try_fold(Scalar::ZERO, Scalar::add)
}

pub fn past_the_pool() -> Error {
    Error::new(Code::NoValue, "nth asks for a die past the end of the pool.")
}
