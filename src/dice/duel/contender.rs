use super::Side;
use crate::Result;
use crate::dice::compiled::Compiled;
use crate::dice::program::Expr;
use crate::dice::roll::{Record, Roller};
use crate::message::OddsFault;
use crate::odds::value::{Datum, Faces, MAX_DICE, Number, Op};
use crate::odds::{Budget, Odds, Weight, Wide, combine, sum_of_dice};
use crate::random::Source;
use crate::sort::sort;
use num_bigint::BigUint;
use std::cell::OnceCell;

/// One side, whose odds are worked out at most once however many duels it is in.
pub struct Contender {
    dice: Dice,
    floats: OnceCell<Result<Odds<Wide>>>,
    integers: OnceCell<Result<Odds<BigUint>>>,
}

enum Dice {
    Text(Compiled),
    /// Each kind of plain die, and how many there are of it.
    Plain(Vec<(u32, Faces)>),
}

fn twice_mean_of_dice(count: u32, faces: &Faces) -> i128 {
    i128::from(count) * (i128::from(faces.count) + 1)
}

fn twice_mean_of_term(term: &Expr) -> Option<i128> {
    let Some(dice) = term.as_dice() else {
        return Some(2 * i128::from(term.as_literal()?.as_whole()?));
    };
    let (count, faces) = dice.unmodified()?;
    faces.is_plain().then(|| twice_mean_of_dice(count, faces))
}

fn kinds_of_dice(sides: &[u32]) -> Result<Vec<(u32, Faces)>> {
    if sides.len() > MAX_DICE as usize {
        return Err(OddsFault::TooManyDice.into());
    }
    let mut sides = sides.to_vec();
    sort(&mut sides);
    sides.chunk_by(u32::eq).map(|alike| Ok((alike.len() as u32, Faces::plain(&alike[0].into())?))).collect()
}

impl Contender {
    pub fn new(side: &Side) -> Result<Self> {
        let dice = match side {
            Side::Text(text) => Dice::Text(Compiled::new(text)?),
            Side::Dice(sides) => Dice::Plain(kinds_of_dice(sides)?),
        };
        Ok(Self { dice, floats: OnceCell::new(), integers: OnceCell::new() })
    }

    pub fn floats(&self, budget: &Budget) -> Result<&Odds<Wide>> {
        self.floats.get_or_init(|| self.solve(budget)).as_ref().map_err(Clone::clone)
    }

    pub fn integers(&self, budget: &Budget) -> Result<&Odds<BigUint>> {
        self.integers.get_or_init(|| self.solve(budget)).as_ref().map_err(Clone::clone)
    }

    fn solve<W: Weight>(&self, budget: &Budget) -> Result<Odds<W>> {
        let kinds = match &self.dice {
            Dice::Text(compiled) => return compiled.solve(budget),
            Dice::Plain(kinds) => kinds,
        };
        let mut sum = Odds::certain(Datum::ZERO);
        for (count, faces) in kinds {
            sum = combine(Op::Add, &sum, &sum_of_dice(*count, faces, budget)?, budget)?;
        }
        Ok(sum)
    }

    /// Twice the mean, if this is only plain dice and whole numbers, added and subtracted.
    pub fn twice_mean(&self) -> Option<i128> {
        match &self.dice {
            Dice::Plain(kinds) => {
                Some(kinds.iter().map(|(count, faces)| twice_mean_of_dice(*count, faces)).sum())
            }
            Dice::Text(compiled) => {
                let signed =
                    |(minus, term)| twice_mean_of_term(term).map(|twice| if minus { -twice } else { twice });
                compiled.plan.body.terms().into_iter().map(signed).sum()
            }
        }
    }

    pub fn is_same_as(&self, other: &Self) -> bool {
        matches!((&self.dice, &other.dice), (Dice::Text(a), Dice::Text(b)) if a.plan.key() == b.plan.key())
    }

    /// One throw. Adds the work that it took to `steps`.
    pub fn roll(&self, source: &mut Source, steps: &mut usize) -> Result<Number> {
        let kinds = match &self.dice {
            Dice::Text(compiled) => {
                let mut roller = Roller::new(source, Record::default());
                let value = roller.run(&compiled.program)?;
                *steps += roller.steps;
                return value.number();
            }
            Dice::Plain(kinds) => kinds,
        };
        let mut total = 0;
        for (count, faces) in kinds {
            for _ in 0..*count {
                total += faces.whole_at(faces.uniform.draw(source)?);
            }
            *steps += *count as usize;
        }
        Number::whole(total)
    }
}
