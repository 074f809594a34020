use super::{Evaluator, Order, Tallies};
use crate::Result;
use crate::message::OddsFault;
use crate::odds::value::{Datum, Members, Op, Relation};
use std::sync::Arc;

/// A function of pools as written, before its other arguments are rolled.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Query {
    Total,
    /// With a relation, it takes the value to compare with.
    Count(Option<Relation>),
    Highest,
    Lowest,
    Nth,
    Matches,
    Straight,
    Product,
    Beats,
}

impl Query {
    /// Refuses a rank that makes no sense.
    pub fn check_argument(self, argument: &Datum) -> Result<()> {
        let least = match self {
            Self::Highest | Self::Lowest => 0,
            Self::Nth => 1,
            _ => return Ok(()),
        };
        match argument.as_whole() {
            Some(rank) if rank >= least.into() => Ok(()),
            _ => Err(OddsFault::RankNotWhole { least }.into()),
        }
    }

    /// The question, given checked `arguments`. `total` tells how this kind of pool adds up.
    pub fn question(self, arguments: &[Datum], total: impl FnOnce() -> Question) -> Question {
        let rank = |argument: &Datum| argument.as_whole().and_then(|n| n.try_into().ok()).unwrap_or(u32::MAX);
        let amount = || arguments.first().map_or(1, rank);
        match self {
            Self::Total => total(),
            Self::Count(relation) => Question::Count(relation.zip(arguments.first().cloned())),
            Self::Highest => Question::Highest(amount()),
            Self::Lowest => Question::Lowest(amount()),
            Self::Nth => Question::Nth(arguments.iter().map(rank).collect()),
            Self::Matches => Question::Matches,
            Self::Straight => Question::Straight,
            Self::Product => Question::Product,
            Self::Beats => Question::Beats,
        }
    }
}

/// A question about a pool, or for `Beats` about two. [`Evaluator`] answers it.
#[derive(Clone, PartialEq)]
pub enum Question {
    /// The sum of the members, starting from this zero: a number, or a tuple.
    Sum(Datum),
    Tally(Tallies),
    /// The total of a pool that may hold texts, which are listed in this order.
    Listing(Arc<[Arc<str>]>),
    Count(Option<(Relation, Datum)>),
    Highest(u32),
    Lowest(u32),
    /// The sum of these ranks, where 1 is the highest.
    Nth(Vec<u32>),
    Matches,
    Straight,
    Product,
    Beats,
    /// The pool itself.
    Members,
}

impl Question {
    /// Whether the answer is the sum of each member's `score`, whatever its rank.
    pub fn is_plain_sum(&self) -> bool {
        matches!(self, Self::Sum(_) | Self::Tally(_) | Self::Count(_))
    }

    /// What an answer that is a sum starts from.
    pub fn zero(&self) -> Datum {
        if let Self::Sum(zero) = self { zero.clone() } else { Datum::ZERO }
    }

    /// What a member adds to an answer that is a sum.
    #[inline]
    pub fn score(&self, member: &Datum) -> Result<Datum> {
        match self {
            Self::Sum(_) => Ok(member.clone()),
            Self::Tally(tallies) => tallies.score(member).map(Datum::Number),
            Self::Count(Some((relation, threshold))) => Op::Compare(*relation).apply(member, threshold),
            Self::Count(None) => Ok(1.into()),
            _ => member.number().map(Datum::Number),
        }
    }

    /// A comprehension may count a pool once for each member of each throw, so this spares it the evaluator.
    fn count(&self, pool: &Members) -> Result<Datum> {
        let mut count = 0;
        for (value, members) in pool.runs() {
            count += members * u32::from(self.score(value)?.is_true()?);
        }
        Ok(count.into())
    }

    /// The answer for pools that have been thrown. It is absent for a rank past the end.
    pub fn answer(&self, pool: &Members, other: Option<&Members>) -> Result<Option<Datum>> {
        if let Self::Count(_) = self {
            return self.count(pool).map(Some);
        }
        let evaluator = Evaluator::new(self, Order::Descending, Some(pool.size()));
        let mut progress = evaluator.start();
        let mut others = other.iter().flat_map(|other| other.runs()).peekable();
        for (value, count) in pool.runs() {
            while let Some((higher, count)) = others.next_if(|(other, _)| other > value) {
                evaluator.step(&mut progress, higher, [0, *count])?;
            }
            let equal = others.next_if(|(other, _)| other == value).map_or(0, |(_, count)| *count);
            evaluator.step(&mut progress, value, [*count, equal])?;
        }
        for (lower, count) in others {
            evaluator.step(&mut progress, lower, [0, *count])?;
        }
        evaluator.finish(progress)
    }
}
