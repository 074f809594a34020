//! The interpreter that throws dice.

use super::faces::{Faces, MAX_DICE, dice_count, too_many_dice};
use super::pool::{Explosion, Keep, Members, Modifier, Pool, Query, Sides, Test, any_passes, sum};
use super::record::{Fate, Record};
use super::scalar::Scalar;
use super::syntax::{Expr, Kind, Program};
use crate::random::Source;
use crate::sort::{ranked, sort_by};
use crate::{Code, Error, Result};
use std::ops::Range;

/// Dice times the modifiers and functions that go through them. Keeps any roll well under a second.
const MAX_STEPS: usize = 20_000_000;

/// Decides where dice land.
pub trait Throws {
    /// The position of the next die's face, from 0.
    fn next(&mut self, faces: &Faces) -> Result<u32>;
}

impl Throws for Source {
    #[inline]
    fn next(&mut self, faces: &Faces) -> Result<u32> {
        faces.uniform.draw(self)
    }
}

/// A kept die of a pool, or a total in braces.
struct Member {
    value: Scalar,
    /// Its dice in the record.
    dice: Range<usize>,
    is_kept: bool,
}

/// A named roll.
struct Bound {
    total: Scalar,
    /// Its kept dice from the highest down, if it is a pool.
    dice: Vec<Scalar>,
}

pub struct Roller<'a> {
    throws: &'a mut dyn Throws,
    pub record: Record,
    bound: Vec<Bound>,
    /// The dice thrown so far, and the steps taken with them.
    pub thrown: u32,
    pub steps: usize,
}

impl<'a> Roller<'a> {
    pub fn new(throws: &'a mut dyn Throws, record: Record) -> Self {
        Self { throws, record, bound: vec![], thrown: 0, steps: 0 }
    }

    pub fn run(&mut self, program: &Program) -> Result<Scalar> {
        self.bound.clear();
        for binding in &program.bindings {
            let bound = self.bind(program, &binding.value)?;
            self.bound.push(bound);
        }
        self.value(program, &program.body)
    }

    fn bind(&mut self, program: &Program, expr: &Expr) -> Result<Bound> {
        if expr.as_pool().is_none() {
            return Ok(Bound { total: self.value(program, expr)?, dice: vec![] });
        }
        let (members, total) = self.pool_in(program, expr)?;
        let mut dice: Vec<_> = members.iter().map(|member| member.value).collect();
        self.spend(4 * dice.len())?;
        sort_by(&mut dice, |a, b| b.cmp(a));
        Ok(Bound { total, dice })
    }

    fn value(&mut self, program: &Program, expr: &Expr) -> Result<Scalar> {
        self.steps += 1;
        self.evaluate(program, expr).map_err(|error| error.at(expr.span))
    }

    fn evaluate(&mut self, program: &Program, expr: &Expr) -> Result<Scalar> {
        match &expr.kind {
            Kind::Literal(value) => Ok(*value),
            Kind::Name(binding) => Ok(self.bound[*binding].total),
            Kind::Brackets(inner) => self.value(program, inner),
            Kind::Labelled(inner, label) => {
                let start = self.record.len();
                self.value(program, inner).inspect(|_| self.record.label_from(start, label))
            }
            Kind::Unary(op, inner) => op.apply(self.value(program, inner)?),
            Kind::Chain(first, rest) => {
                let first = self.value(program, first)?;
                rest.iter().try_fold(first, |left, (op, term)| op.apply(left, self.value(program, term)?))
            }
            Kind::If(branches, otherwise) => {
                for (condition, result) in branches {
                    if self.value(program, condition)?.is_true().map_err(|error| error.at(condition.span))? {
                        return self.value(program, result);
                    }
                }
                self.value(program, otherwise)
            }
            Kind::Pool(pool) => Ok(self.pool(program, pool)?.1),
            Kind::Ask { query, subject, rolled_rank } => {
                self.ask(program, *query, subject, rolled_rank.as_deref())
            }
        }
    }

    fn ask(
        &mut self,
        program: &Program,
        query: Query,
        subject: &Expr,
        rank: Option<&Expr>,
    ) -> Result<Scalar> {
        let dice = match subject.inner().kind {
            Kind::Name(binding) => self.bound[binding].dice.clone(),
            _ => self.bind(program, subject)?.dice,
        };
        self.spend(dice.len())?;
        let query = match rank {
            Some(rank) => query.with_rank(self.value(program, rank)?).map_err(|error| error.at(rank.span))?,
            None => query,
        };
        query.answer(&dice)
    }

    /// The kept members and the value of a pool, or of a sum of pools, under any brackets and labels.
    fn pool_in(&mut self, program: &Program, expr: &Expr) -> Result<(Vec<Member>, Scalar)> {
        let start = self.record.len();
        match &expr.kind {
            Kind::Pool(pool) => self.pool(program, pool).map_err(|error| error.at(expr.span)),
            Kind::Brackets(inner) => self.pool_in(program, inner),
            Kind::Labelled(inner, label) => {
                self.pool_in(program, inner).inspect(|_| self.record.label_from(start, label))
            }
            Kind::Chain(first, rest) => {
                let (mut members, total) = self.pool_in(program, first)?;
                for (_, term) in rest {
                    members.append(&mut self.pool_in(program, term)?.0);
                }
                Ok((members, total))
            }
            _ => unreachable!("the parser lets only pools be pooled, named as pools or asked about"),
        }
    }

    fn pool(&mut self, program: &Program, pool: &Pool) -> Result<(Vec<Member>, Scalar)> {
        let mut start = self.record.len();
        let rolled_faces;
        let (mut members, faces) = match &pool.members {
            Members::Dice { count, sides } => {
                let count = dice_count(self.value(program, count)?).map_err(|error| error.at(count.span))?;
                let faces = match sides {
                    Sides::Fixed(faces) => faces,
                    Sides::Rolled(sides) => {
                        rolled_faces = pool.rolled_faces(self.value(program, sides)?)?;
                        &rolled_faces
                    }
                };
                start = self.record.len();
                let mut members = Vec::with_capacity(count as usize);
                for _ in 0..count {
                    members.push(self.new_die(faces)?);
                }
                (members, Some(faces))
            }
            Members::Totals(totals) => {
                (totals.iter().map(|e| self.total(program, e)).collect::<Result<_>>()?, None)
            }
            Members::Pooled(sum) => (self.pool_in(program, sum)?.0, None),
        };
        for modifier in &pool.modifiers {
            self.spend(members.len() * modifier.tests().len().max(4))?;
            members = match (modifier, faces) {
                (Modifier::Keep(keep, n), _) => self.keep(members, *keep, *n),
                (_, Some(faces)) => self.alter(members, modifier, faces)?,
                (_, None) => unreachable!("the parser lets braces only keep and drop"),
            };
        }
        if let Some(sort) = pool.sort {
            self.record.sort_from(start, sort);
        }
        let total = self.score(pool, &members, faces.map_or(Scalar::ZERO, |faces| faces.top))?;
        Ok((members, total))
    }

    fn score(&mut self, pool: &Pool, members: &[Member], top: Scalar) -> Result<Scalar> {
        self.spend(members.len() * (1 + pool.tallies.len()))?;
        for tally in &pool.tallies {
            for member in members.iter().filter(|member| tally.test.passes(member.value, top)) {
                self.record.mark(&member.dice, if tally.succeeds { Fate::Success } else { Fate::Failure });
            }
        }
        sum(members.iter().map(|member| pool.score(member.value, top)))
    }

    fn total(&mut self, program: &Program, expr: &Expr) -> Result<Member> {
        let start = self.record.len();
        let value = self.value(program, expr)?.number().map_err(|error| error.at(expr.span))?;
        Ok(Member { value, dice: start..self.record.len(), is_kept: true })
    }

    /// Of equal members, the earlier ranks higher.
    fn keep(&mut self, mut members: Vec<Member>, keep: Keep, n: u32) -> Vec<Member> {
        let order = ranked(members.len(), &|a, b| members[b].value.cmp(&members[a].value));
        let kept = keep.narrow(n, 0..members.len() as u32);
        for &index in order[..kept.start as usize].iter().chain(&order[kept.end as usize..]) {
            members[index as usize].is_kept = false;
            self.record.mark(&members[index as usize].dice, Fate::Dropped);
        }
        members.retain(|member| member.is_kept);
        members
    }

    /// Applies a modifier to one die after another. Extra dice follow the one that exploded.
    fn alter(&mut self, members: Vec<Member>, modifier: &Modifier, faces: &Faces) -> Result<Vec<Member>> {
        let mut altered = Vec::with_capacity(members.len());
        for mut die in members {
            match modifier {
                Modifier::Reroll { tests, once } => {
                    while any_passes(tests, die.value, faces.top) {
                        die.value = self.throw_again(&die, faces, Fate::Rerolled)?;
                        if *once {
                            break;
                        }
                    }
                }
                Modifier::Explode(Explosion::Compound, test) => {
                    let mut face = die.value;
                    while test.passes(face, faces.top) {
                        face = self.throw_again(&die, faces, Fate::Exploded)?;
                        die.value = die.value.add(face)?;
                    }
                }
                Modifier::Explode(explosion, test) => {
                    die = self.explode(die, *explosion, *test, faces, &mut altered)?
                }
                Modifier::Clamp(op, bound) if op.apply(die.value, *bound)? != die.value => {
                    die.value = *bound;
                    self.record.mark(&die.dice, Fate::Clamped);
                }
                Modifier::Clamp(..) | Modifier::Keep(..) => {}
            }
            self.record.set_value(&die.dice, die.value);
            altered.push(die);
        }
        Ok(altered)
    }

    /// Moves each die that explodes to `pool`, and gives back the one that ends the chain.
    fn explode(
        &mut self,
        mut die: Member,
        explosion: Explosion,
        test: Test,
        faces: &Faces,
        pool: &mut Vec<Member>,
    ) -> Result<Member> {
        let mut explodes = test.passes(die.value, faces.top);
        while explodes {
            self.record.mark(&die.dice, Fate::Exploded);
            pool.push(std::mem::replace(&mut die, self.new_die(faces)?));
            self.record.mark(&die.dice, Fate::Extra);
            explodes = explosion != Explosion::Once && test.passes(die.value, faces.top);
            if explosion == Explosion::Penetrate {
                die.value = die.value.subtract(Scalar::ONE)?;
                self.record.set_value(&die.dice, die.value);
            }
        }
        Ok(die)
    }

    fn new_die(&mut self, faces: &Faces) -> Result<Member> {
        let value = self.throw(faces)?;
        Ok(Member { value, dice: self.record.add(faces, value), is_kept: true })
    }

    fn throw_again(&mut self, die: &Member, faces: &Faces, why: Fate) -> Result<Scalar> {
        let face = self.throw(faces)?;
        self.record.mark(&die.dice, why);
        self.record.show_face(&die.dice, face);
        Ok(face)
    }

    fn throw(&mut self, faces: &Faces) -> Result<Scalar> {
        if self.thrown == MAX_DICE {
            return Err(too_many_dice());
        }
        self.thrown += 1;
        Ok(faces.at(self.throws.next(faces)?))
    }

    fn spend(&mut self, steps: usize) -> Result<()> {
        self.steps = self.steps.saturating_add(steps);
        if self.steps > MAX_STEPS {
            let message =
                "A roll takes at most 20,000,000 steps, and this has too many dice for its modifiers.";
            return Err(Error::new(Code::Limit, message));
        }
        Ok(())
    }
}
