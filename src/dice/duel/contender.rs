use super::Side;
use crate::dice::compiled::Compiled;
use crate::dice::program::Expr;
use crate::dice::roll::{Record, Roller};
use crate::message::OddsFault;
use crate::odds::value::{Datum, Faces, MAX_DICE, Number, Op};
use crate::odds::{Budget, Odds, Weight, Wide, combine, sum_of_dice};
use crate::random::Source;
use crate::sort::sort;
use crate::{Distribution, Result};

/// One side of a duel, ready to be solved or rolled.
pub enum Contender {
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
        Ok(match side {
            Side::Text(text) => Self::Text(Compiled::new(text)?),
            Side::Dice(sides) => Self::Plain(kinds_of_dice(sides)?),
        })
    }

    /// The lowest and highest that it can roll, given its odds. An end that is not known is infinite.
    pub fn ends(&self, odds: &Odds<Wide>) -> [f64; 2] {
        match self {
            Self::Text(compiled) if odds.omitted > 0.0 => Distribution::of_sample(compiled, odds).ends(),
            _ => Distribution::of(odds).ends(),
        }
    }

    pub fn solve<W: Weight>(&self, budget: &Budget) -> Result<Odds<W>> {
        let kinds = match self {
            Self::Text(compiled) => return compiled.solve(budget),
            Self::Plain(kinds) => kinds,
        };
        let mut sum = Odds::certain(Datum::ZERO);
        for (count, faces) in kinds {
            sum = combine(Op::Add, &sum, &sum_of_dice(*count, faces, budget)?, budget)?;
        }
        Ok(sum)
    }

    /// Twice the mean, if this is only plain dice and whole numbers, added and subtracted.
    pub fn twice_mean(&self) -> Option<i128> {
        match self {
            Self::Plain(kinds) => {
                Some(kinds.iter().map(|(count, faces)| twice_mean_of_dice(*count, faces)).sum())
            }
            Self::Text(compiled) => {
                let signed =
                    |(minus, term)| twice_mean_of_term(term).map(|twice| if minus { -twice } else { twice });
                compiled.plan.body.terms().into_iter().map(signed).sum()
            }
        }
    }

    pub fn is_same_as(&self, other: &Self) -> bool {
        matches!((self, other), (Self::Text(a), Self::Text(b)) if a.plan.key() == b.plan.key())
    }

    /// One throw. Adds the work that it took to `steps`.
    pub fn roll(&self, source: &mut Source, steps: &mut usize) -> Result<Number> {
        let kinds = match self {
            Self::Text(compiled) => {
                let mut roller = Roller::new(source, Record::default());
                let value = roller.run(&compiled.program)?;
                *steps += roller.steps;
                return value.number();
            }
            Self::Plain(kinds) => kinds,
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
