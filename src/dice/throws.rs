//! Dice as a board sees them: a whole total, and whether it was a double.

use super::distribution::Distribution;
use super::faces::Faces;
use super::odds::{Budget, Weight};
use super::parse;
use super::record::{Die, Record};
use super::roller::Roller;
use super::scalar::Scalar;
use super::syntax::Program;
use crate::random::Source;
use crate::{Code, Error, Result};
use num_bigint::BigUint;
use std::collections::HashMap;

const MAX_TOTALS: usize = 10_000;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Throw {
    pub total: i64,
    pub double: bool,
}

pub struct BoardDice {
    program: Program,
    /// Each die and the constant, where the expression is no more than their sum. Only then are there doubles.
    sum: Option<(Vec<Faces>, i64)>,
    /// Every possible throw, with its weight.
    pub throws: Vec<(Throw, BigUint)>,
}

/// The dice and the constant of a sum of unmodified dice with whole faces.
fn as_sum(program: &Program) -> Option<(Vec<Faces>, i64)> {
    let (mut dice, mut constant) = (vec![], 0);
    for (minus, term) in program.body.terms() {
        match term.as_pool() {
            Some(pool) => {
                let (count, faces) = pool.unmodified_dice().filter(|_| !minus)?;
                faces.representatives(&[]).iter().try_for_each(|face| face.as_whole().map(drop))?;
                dice.extend(std::iter::repeat_n(faces.clone(), count as usize));
            }
            None => constant += term.as_literal()?.as_whole()? * if minus { -1 } else { 1 },
        }
    }
    program.bindings.is_empty().then_some((dice, constant))
}

/// The weight of each total as a double, over the product of the numbers of faces.
fn doubles(dice: &[Faces], constant: i64) -> HashMap<i64, BigUint> {
    let mut ways: Option<HashMap<i64, BigUint>> = None;
    for faces in dice.iter().filter(|_| dice.len() > 1) {
        let mut next = HashMap::new();
        for face in faces.all().filter_map(Scalar::as_whole) {
            let so_far = ways.as_ref().map_or(Some(BigUint::of(1)), |ways| ways.get(&face).cloned());
            so_far.into_iter().for_each(|weight| *next.entry(face).or_default() += weight);
        }
        ways = Some(next);
    }
    ways.into_iter().flatten().map(|(face, weight)| (face * dice.len() as i64 + constant, weight)).collect()
}

impl BoardDice {
    pub fn new(text: &str) -> Result<Self> {
        let program = parse::program(text)?;
        let odds = Self::odds(&program).map_err(|error| error.at(program.span))?;
        let mut weights = odds.weights.unwrap_or_else(|| {
            // Where whole weights are too much work, floats serve as well.
            odds.probabilities.iter().map(|p| BigUint::from((p * 2f64.powi(120)) as u128 + 1)).collect()
        });
        let sum = as_sum(&program);
        let mut doubles = HashMap::new();
        if let Some((dice, constant)) = &sum {
            doubles = self::doubles(dice, *constant);
            let all: BigUint = dice.iter().map(|faces| BigUint::of(faces.count)).product();
            let (for_doubles, for_totals) = all.align(&weights.iter().sum());
            doubles.values_mut().for_each(|weight| *weight *= &for_doubles);
            weights.iter_mut().for_each(|weight| *weight *= &for_totals);
        }
        let mut throws = vec![];
        for (value, weight) in odds.outcomes.iter().zip(weights) {
            let Some(total) = value.number().filter(|total| total.fract() == 0.0).map(|total| total as i64)
            else {
                let message = format!("A board's dice must give whole numbers, but these can give {value}.");
                return Err(Error::argument(message).at(program.span));
            };
            let as_double = doubles.remove(&total).unwrap_or_default().min(weight.clone());
            throws.push((Throw { total, double: false }, weight - &as_double));
            throws.push((Throw { total, double: true }, as_double));
        }
        throws.retain(|(_, weight)| !weight.is_nothing());
        Ok(Self { program, sum, throws })
    }

    fn odds(program: &Program) -> Result<Distribution> {
        let too_many = || Error::new(Code::Limit, "A board's dice give at most 10,000 different totals.");
        let pools =
            program.body.terms().into_iter().filter_map(|(_, term)| term.as_pool()?.unmodified_dice());
        let (dice, faces) = pools
            .fold((0, 0), |(dice, most), (count, faces)| (dice + u64::from(count), faces.count.max(most)));
        if faces as usize > MAX_TOTALS {
            return Err(too_many());
        }
        if dice > 1000 {
            return Err(Error::new(Code::Limit, "A board's throw adds up at most 1,000 dice."));
        }
        let floats = Distribution::in_floats(program, &Budget::default())?;
        if floats.outcomes.len() > MAX_TOTALS {
            return Err(too_many());
        }
        Ok(Distribution::in_integers(program, &Budget::default()).unwrap_or(floats))
    }

    /// Roughly how many throws of two plain dice take as long as one of these.
    pub fn cost(&self) -> u64 {
        self.sum.as_ref().map_or(20, |(dice, _)| (dice.len() as u64 / 2).max(1))
    }

    /// Throws the dice, drawing exactly as `roll` would.
    #[inline(always)]
    pub fn throw(&self, source: &mut Source) -> Result<Throw> {
        let Some((dice, constant)) = &self.sum else {
            return Ok(self.throw_with(source, Record::default())?.0);
        };
        let (mut total, mut first, mut double) = (*constant, None, dice.len() > 1);
        for faces in dice {
            let face = faces.whole_at(faces.uniform.draw(source)?);
            total += face;
            double &= *first.get_or_insert(face) == face;
        }
        Ok(Throw { total, double })
    }

    /// As `throw`, and tells each die.
    pub fn throw_shown(&self, source: &mut Source) -> Result<(Throw, Vec<Die>)> {
        self.throw_with(source, Record::on())
    }

    fn throw_with(&self, source: &mut Source, record: Record) -> Result<(Throw, Vec<Die>)> {
        let mut roller = Roller::new(source, record);
        let total = roller.run(&self.program)?.to_f64() as i64;
        let dice = roller.record.take();
        let double =
            self.sum.is_some() && dice.len() > 1 && dice.iter().all(|die| die.value == dice[0].value);
        Ok((Throw { total, double }, dice))
    }
}
