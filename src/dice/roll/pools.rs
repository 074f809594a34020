//! Throws each kind of pool.

use super::die::Fate;
use super::roller::{Roller, STEPS_TO_SORT};
use crate::Result;
use crate::dice::program::{Dice, Each, Expr, Kind, Node, Scoring, Sides, rolled_faces};
use crate::message::OddsFault;
use crate::odds::pool::Modifier;
use crate::odds::pool::{Keep, Question, Tallies};
use crate::odds::value::{Datum, Faces, MAX_DICE, Members, Number, dice_count};
use crate::sort::sort_by;
use std::borrow::Cow;
use std::ops::Range;

/// A kept die of a pool, or a total in braces.
#[derive(Clone)]
pub struct Member {
    pub value: Datum,
    /// Its dice in the record. A member of a named pool has none, since the name may be used again.
    pub dice: Range<usize>,
}

/// A pool's kept members, in the order thrown.
pub struct Thrown {
    pub members: Vec<Member>,
    pub tally: Option<Number>,
}

impl Thrown {
    pub fn sorted(self) -> Members {
        let mut members = Members::new(self.members.into_iter().map(|member| member.value));
        members.tally = self.tally;
        members
    }
}

impl From<Vec<Member>> for Thrown {
    fn from(members: Vec<Member>) -> Self {
        Self { members, tally: None }
    }
}

pub(super) fn unrecorded(value: Datum) -> Member {
    Member { value, dice: 0..0 }
}

impl Roller<'_> {
    pub(super) fn pool(&mut self, expr: &Expr) -> Result<Thrown> {
        let thrown = self.within(expr, Self::pool).unwrap_or_else(|| self.new_pool(expr));
        thrown.map_err(|error| error.at(expr.span))
    }

    fn new_pool(&mut self, expr: &Expr) -> Result<Thrown> {
        let members = match &expr.kind {
            Kind::Dice(dice) => return self.dice(dice),
            Kind::Braces { members, keeps, scoring } => return self.braces(members, keeps, scoring),
            Kind::Draw { count, sides } => self.draw(count, sides)?,
            Kind::Faces(sides) => self.deck(sides)?,
            Kind::Deal { count, pool } => self.deal(count, pool)?,
            Kind::Totals(items) => self.totals(items)?,
            Kind::Union(parts) => {
                let mut members = vec![];
                for part in parts {
                    members.append(&mut self.pool(part)?.members);
                    check_size(members.len())?;
                }
                members
            }
            Kind::Each(each) => self.each(each)?,
            Kind::Range(first, last) => {
                let range = Members::range(&self.value(first)?, &self.value(last)?)?;
                self.spend(range.runs().len())?;
                range.each().cloned().map(unrecorded).collect()
            }
            Kind::Sets(pool) => {
                self.sorted_pool(pool)?.runs().iter().map(|(_, size)| unrecorded((*size).into())).collect()
            }
            Kind::Without(pool, other) => self.without(pool, other)?,
            _ => return self.known(expr),
        };
        Ok(members.into())
    }

    pub(super) fn sorted_pool(&mut self, pool: &Expr) -> Result<Members> {
        let thrown = self.pool(pool)?;
        self.spend(STEPS_TO_SORT * thrown.members.len())?;
        Ok(thrown.sorted())
    }

    /// The pool that a name holds.
    fn known(&mut self, name: &Expr) -> Result<Thrown> {
        match self.value(name)? {
            Datum::Pool(pool) => {
                self.spend(pool.size() as usize)?;
                Ok(Thrown { members: pool.each().cloned().map(unrecorded).collect(), tally: pool.tally })
            }
            single => Ok(vec![unrecorded(single)].into()),
        }
    }

    pub(super) fn count(&mut self, count: &Expr) -> Result<u32> {
        dice_count(&self.value(count)?).map_err(|error| error.at(count.span))
    }

    pub(super) fn faces<'e>(&mut self, sides: &'e Sides, modifiers: &[Modifier]) -> Result<Cow<'e, Faces>> {
        match sides {
            Sides::Fixed(faces) => Ok(Cow::Borrowed(faces)),
            Sides::Rolled(sides) => rolled_faces(&self.value(sides)?, modifiers).map(Cow::Owned),
        }
    }

    fn dice(&mut self, dice: &Dice) -> Result<Thrown> {
        let count = self.count(&dice.count)?;
        let faces = self.faces(&dice.sides, &dice.modifiers)?;
        self.make_room(count)?;
        let start = self.record.len();
        let mut members = Vec::with_capacity(count as usize);
        for _ in 0..count {
            members.push(self.new_die(&faces)?);
        }
        for modifier in &dice.modifiers {
            members = self.modify(members, modifier, &faces)?;
        }
        self.score(members, &dice.scoring, faces.top, start)
    }

    fn braces(&mut self, members: &Expr, keeps: &[(Keep, u32)], scoring: &Scoring) -> Result<Thrown> {
        let start = self.record.len();
        let mut members = self.pool(members)?.members;
        for &(keep, n) in keeps {
            members = self.keep(members, keep, n)?;
        }
        self.score(members, scoring, Number::ZERO, start)
    }

    /// Sorts and tallies a pool whose dice begin at `start` in the record.
    fn score(
        &mut self,
        members: Vec<Member>,
        scoring: &Scoring,
        top: Number,
        start: usize,
    ) -> Result<Thrown> {
        if let Some(sort) = scoring.sort {
            self.record.sort_from(start, sort);
        }
        let mut thrown = Thrown::from(members);
        if let Some(tallies) = Tallies::new(&scoring.counters, top) {
            self.spend(thrown.members.len() * scoring.counters.len())?;
            for member in &thrown.members {
                for counter in tallies.passed_by(&member.value) {
                    self.record
                        .mark(&member.dice, if counter.succeeds { Fate::Success } else { Fate::Failure });
                }
            }
            thrown.tally = self.total(&thrown, &Question::Tally(tallies))?.as_number();
        }
        Ok(thrown)
    }

    fn totals(&mut self, items: &[(Option<Node>, Node)]) -> Result<Vec<Member>> {
        let mut members = vec![];
        for (repeats, item) in items {
            let repeats = repeats.as_ref().map_or(Ok(1), |repeats| self.count(repeats))?;
            check_size(members.len() + repeats as usize)?;
            for _ in 0..repeats {
                members.push(self.member(item)?);
            }
        }
        Ok(members)
    }

    fn member(&mut self, expr: &Expr) -> Result<Member> {
        self.spend(1)?;
        let start = self.record.len();
        Ok(Member { value: self.value(expr)?, dice: start..self.record.len() })
    }

    fn each(&mut self, each: &Each) -> Result<Vec<Member>> {
        let mut source = self.pool(&each.source)?.members;
        self.spend(STEPS_TO_SORT * source.len())?;
        sort_by(&mut source, |a, b| a.value.cmp(&b.value));
        let mut members = vec![];
        for Member { value, dice } in source {
            self.spend(1)?;
            self.scope.values[each.name.slot] = value;
            if !each.filter.as_ref().map_or(Ok(true), |filter| self.holds(filter))? {
                self.record.mark(&dice, Fate::Dropped);
                continue;
            }
            let member = self.member(&each.body)?;
            members.push(if member.dice.is_empty() { Member { dice, ..member } } else { member });
        }
        Ok(members)
    }

    fn without(&mut self, pool: &Expr, other: &Expr) -> Result<Vec<Member>> {
        let mut members = self.pool(pool)?.members;
        let others = self.sorted_pool(other)?;
        self.spend(STEPS_TO_SORT * members.len())?;
        sort_by(&mut members, |a, b| a.value.cmp(&b.value));
        let mut kept = vec![];
        for alike in members.chunk_by(|a, b| a.value == b.value) {
            let (cancelled, left) =
                alike.split_at(alike.len().min(others.count_of(&alike[0].value) as usize));
            for member in cancelled {
                self.record.mark(&member.dice, Fate::Dropped);
            }
            kept.extend_from_slice(left);
        }
        Ok(kept)
    }
}

pub(super) fn check_size(members: usize) -> Result<()> {
    if members > MAX_DICE as usize { Err(OddsFault::TooManyDice.into()) } else { Ok(()) }
}
