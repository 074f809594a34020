//! Whose dice are likelier to roll higher. The verdict never rests on comparing floats.

use super::faces::{Faces, MAX_DICE, too_many_dice};
use super::odds::{Budget, Odds, Weight, Wide, combine, solve, sum_of, versus};
use super::parse;
use super::pool::{Modifier, Pool, Test};
use super::reading::{Reader, attachments, reading};
use super::record::Record;
use super::roller::Roller;
use super::scalar::Scalar;
use super::syntax::{Op, Program};
use crate::message::Place;
use crate::random::Source;
use crate::sort::sort;
use crate::{Code, Result};
use num_bigint::BigUint;
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;
use std::collections::HashMap;

/// One side of a duel.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(untagged, expecting = "expected an expression, or a list of whole numbers of faces")]
pub enum Side {
    /// Any expression with numbers for outcomes.
    Text(String),
    /// Plain dice to add up, each given by its number of faces.
    Dice(Vec<u32>),
}

/// Who is likelier to roll higher.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "UPPERCASE")]
pub enum Verdict {
    /// The first side.
    Alice,
    /// The second side.
    Bob,
    /// Neither: their chances are exactly equal.
    Tied,
    /// Their chances differ by less than an explosion's cut-off leaves out.
    Undecided,
}

/// The outcome of a duel. The chances are the first side's, and absent when too large to work out.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Duel {
    /// Who is likelier to roll higher.
    pub verdict: Verdict,
    /// The chance of rolling higher.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub win: Option<f64>,
    /// The chance of rolling the same.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tie: Option<f64>,
    /// The chance of rolling lower.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub loss: Option<f64>,
}

/// The argument that gave a verdict.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Argument {
    Symmetry,
    Weights,
    SameDice,
    CutOff,
}

/// Decides whose dice are likelier to roll higher.
///
/// ```
/// use longrun::{Side, Verdict, duel};
/// let result = duel(&Side::Text("d{0,0,0,0,0,100}".into()), &Side::Dice(vec![6]))?;
/// assert_eq!(result.verdict, Verdict::Bob);
/// # Ok::<(), longrun::Error>(())
/// ```
pub fn duel(a: &Side, b: &Side) -> Result<Duel> {
    Ok(argued(a, b)?.0)
}

pub fn argued(a: &Side, b: &Side) -> Result<(Duel, Argument)> {
    let (a, b) = (Fighter::new(a, Place::FirstSide)?, Fighter::new(b, Place::SecondSide)?);
    let floats = || Score::<Wide>::new(&a, &b).ok().map(|score| score.chances());
    let (order, chances, argument) = match a.twice_mean().zip(b.twice_mean()) {
        // The difference is symmetric and has no gaps, so it leans the way its centre does.
        Some((a, b)) => (Some(a.cmp(&b)), floats(), Argument::Symmetry),
        None => match (Score::<BigUint>::new(&a, &b), a.signature() == b.signature()) {
            (Ok(score), is_same) => match score.order() {
                Some(order) => (Some(order), Some(score.chances()), Argument::Weights),
                None if is_same => (Some(Ordering::Equal), Some(score.chances()), Argument::SameDice),
                None => (None, Some(score.chances()), Argument::CutOff),
            },
            (Err(error), true) if error.code() == Code::Budget => {
                (Some(Ordering::Equal), floats(), Argument::SameDice)
            }
            (Err(error), _) => return Err(error),
        },
    };
    let verdict = match order {
        Some(Ordering::Greater) => Verdict::Alice,
        Some(Ordering::Less) => Verdict::Bob,
        Some(Ordering::Equal) => Verdict::Tied,
        None => Verdict::Undecided,
    };
    let [loss, tie, win] = [0, 1, 2].map(|index| chances.map(|chances| chances[index]));
    Ok((Duel { verdict, win, tie, loss }, argument))
}

/// The weights of the first side's loss, tie and win.
struct Score<W> {
    weights: [W; 3],
    total: W,
}

impl<W: Weight> Score<W> {
    fn new(a: &Fighter, b: &Fighter) -> Result<Self> {
        let budget = Budget::default();
        let (a, b) = (a.odds::<W>(&budget)?, b.odds::<W>(&budget)?);
        Ok(Self { weights: versus(&a, &b, &budget)?, total: a.total.times(&b.total) })
    }

    fn chances(&self) -> [f64; 3] {
        self.weights.each_ref().map(|weight| weight.share_of(&self.total).min(1.0))
    }
}

impl Score<BigUint> {
    /// How wins compare with losses, unless what was cut off could change that.
    fn order(&self) -> Option<Ordering> {
        let [loss, tie, win] = &self.weights;
        let unknown = &self.total - loss - tie - win;
        let (at_worst, at_best) = (win.cmp(&(loss + &unknown)), (win + &unknown).cmp(loss));
        (at_worst == at_best).then_some(at_worst)
    }
}

pub struct Fighter {
    name: Place,
    dice: Dice,
}

enum Dice {
    Program(Program),
    /// Each kind of plain die, and how many there are of it.
    Plain(Vec<(u32, Faces)>),
}

impl Fighter {
    pub fn new(side: &Side, name: Place) -> Result<Self> {
        let dice = match side {
            Side::Text(text) => parse::program(text).map(Dice::Program),
            Side::Dice(sides) if sides.len() > MAX_DICE as usize => Err(too_many_dice()),
            Side::Dice(sides) => {
                let mut sides = sides.clone();
                sort(&mut sides);
                let kinds = sides
                    .chunk_by(u32::eq)
                    .map(|alike| Ok((alike.len() as u32, Faces::plain(alike[0].into())?)));
                kinds.collect::<Result<_>>().map(Dice::Plain)
            }
        };
        Ok(Self { dice: dice.map_err(|error| error.within(name.clone()))?, name })
    }

    /// One throw. Adds the work it took to `steps`.
    pub fn roll(&self, source: &mut Source, steps: &mut usize) -> Result<Scalar> {
        match &self.dice {
            Dice::Program(program) => {
                let mut roller = Roller::new(source, Record::default());
                roller.run(program).inspect(|_| *steps += roller.steps)
            }
            Dice::Plain(kinds) => {
                let mut total = 0;
                for faces in
                    kinds.iter().flat_map(|(count, faces)| std::iter::repeat_n(faces, *count as usize))
                {
                    total += faces.whole_at(faces.uniform.draw(source)?);
                    *steps += 1;
                }
                Scalar::whole(total)
            }
        }
    }

    /// Twice the mean, if this is only plain dice and whole numbers, added and subtracted.
    fn twice_mean(&self) -> Option<i128> {
        let of_dice = |count: u32, faces: &Faces| i128::from(count) * (i128::from(faces.count) + 1);
        let program = match &self.dice {
            Dice::Plain(kinds) => {
                return Some(kinds.iter().map(|(count, faces)| of_dice(*count, faces)).sum());
            }
            Dice::Program(program) => Some(program).filter(|program| program.bindings.is_empty())?,
        };
        let terms = program.body.terms().into_iter().map(|(minus, term)| {
            let twice = match term.as_pool() {
                Some(pool) => pool
                    .unmodified_dice()
                    .filter(|(_, faces)| faces.is_plain())
                    .map(|(n, f)| of_dice(n, f))?,
                None => 2 * i128::from(term.as_literal()?.as_whole()?),
            };
            Some(if minus { -twice } else { twice })
        });
        terms.sum()
    }

    fn odds<W: Weight>(&self, budget: &Budget) -> Result<Odds<W>> {
        let odds = match &self.dice {
            Dice::Program(program) => solve::<W>(program, budget).and_then(|odds| {
                odds.weights.last().map(|(value, _)| value.number()).transpose()?;
                Ok(odds)
            }),
            Dice::Plain(kinds) => {
                kinds.iter().try_fold(Odds::certain(Scalar::ZERO), |sum, (count, faces)| {
                    combine(Op::Add, &sum, &sum_of(*count, faces, budget)?, budget)
                })
            }
        };
        odds.map_err(|error| error.within(self.name.clone()))
    }

    /// The terms of the sum, with like dice gathered: equal for the same dice in any order or spelling.
    fn signature(&self) -> HashMap<(bool, String), u64> {
        let program = match &self.dice {
            Dice::Plain(kinds) => {
                return kinds
                    .iter()
                    .map(|(n, faces)| ((false, faces.name.to_string()), u64::from(*n)))
                    .chain([((false, "0".into()), 1)])
                    .collect();
            }
            Dice::Program(program) if program.bindings.is_empty() => program,
            Dice::Program(program) => return HashMap::from([((false, reading(program)), 1)]),
        };
        let (mut terms, mut constant) = (HashMap::new(), 0);
        for (minus, term) in program.body.terms() {
            if let Some(number) = term.as_literal().and_then(Scalar::as_whole) {
                constant += i128::from(if minus { -number } else { number });
                continue;
            }
            let separable =
                term.as_pool().filter(|pool| !pool.modifiers.iter().any(|m| matches!(m, Modifier::Keep(..))));
            let (words, count) = match separable.and_then(|pool| Some((pool, pool.fixed_dice()?))) {
                Some((pool, (count, faces))) => (die_signature(pool, faces), count),
                None => (Reader(program).steps(term), 1),
            };
            *terms.entry((minus, words)).or_insert(0) += u64::from(count);
        }
        terms.insert((constant < 0, constant.to_string()), 1);
        terms
    }
}

/// One die of the pool in words, the same for `d6!`, `d6!>5` and `d{1..6}!6`.
fn die_signature(pool: &Pool, faces: &Faces) -> String {
    let name = if faces.is_plain() { format!("d{}", faces.count) } else { faces.name.to_string() };
    let is_top_face = |test: &Test| {
        let telling = faces.representatives(test.threshold.as_slice());
        telling.iter().all(|&face| test.passes(face, faces.top) == (face == faces.top))
    };
    match (&pool.modifiers[..], &pool.tallies[..]) {
        ([Modifier::Explode(kind, test)], []) if is_top_face(test) => format!("{name}!{}", *kind as u8),
        _ => name + &attachments(pool),
    }
}
