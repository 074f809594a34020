//! Dice as a board sees them: a whole total, and whether it was a double.

use super::compiled::Compiled;
use super::program::Program;
use super::roll::{Die, Record, Roller};
use crate::Result;
use crate::dice::Distribution;
use crate::dice::Value;
use crate::message::DiceFault;
use crate::odds::value::Faces;
use crate::odds::{Budget, Weight};
use crate::random::{Source, Uniform};
use crate::sort::sort;
use num_bigint::BigUint;

const MAX_TOTALS: usize = 10_000;
const MAX_DICE: u64 = 1000;
const MAX_WRITTEN_FACES: u32 = 256;
/// Where whole weights are too much work, floats times this serve as well.
const FLOAT_SCALE: f64 = (1u128 << 120) as f64;
/// A throw through the roller takes about as long as this many of two plain dice.
const ROLLER_COST: u64 = 20;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Throw {
    pub total: i64,
    pub double: bool,
}

/// One die of a plain sum, written out.
pub struct PlainDie {
    pub uniform: Uniform,
    /// The face for each choice.
    pub faces: Vec<i64>,
}

/// Unmodified dice with whole faces, and a constant. Only such a sum has doubles.
struct PlainSum {
    dice: Vec<Faces>,
    /// For each die.
    copies: Vec<Copies>,
    constant: i64,
}

impl PlainSum {
    fn of(program: &Program) -> Option<Self> {
        let mut sum = Self { dice: vec![], copies: vec![], constant: 0 };
        for (minus, term) in program.body.terms() {
            match term.as_dice() {
                Some(dice) => {
                    let (count, faces) = dice.unmodified().filter(|(_, faces)| !minus && faces.is_whole())?;
                    sum.dice.extend(std::iter::repeat_n(faces.clone(), count as usize));
                    sum.copies.extend(std::iter::repeat_n(Copies::new(faces), count as usize));
                }
                None => sum.constant += term.as_literal()?.as_whole()? * if minus { -1 } else { 1 },
            }
        }
        Some(sum)
    }

    /// The ways to throw `total` as a double, out of `ways`.
    fn ways_to_double(&self, total: i64) -> BigUint {
        let (pips, dice) = (total - self.constant, self.dice.len() as i64);
        if dice < 2 || pips % dice != 0 {
            return BigUint::ZERO;
        }
        self.copies.iter().map(|copies| BigUint::of(copies.of(pips / dice))).product()
    }

    /// The ways to show `faces` in any order. Each die in turn takes one of those that are left.
    fn ways_to_show(&self, faces: &[i64]) -> BigUint {
        if faces.len() != self.dice.len() {
            return BigUint::ZERO;
        }
        // For each set of faces as a bit mask, the ways for the first dice to take them.
        let mut ways = vec![BigUint::of(1)];
        for taken in 1..1_usize << faces.len() {
            let last_die = &self.copies[taken.count_ones() as usize - 1];
            let is_taken = |index: usize| taken >> index & 1 == 1;
            // Equal faces are one choice, not several.
            let is_repeated =
                |index: usize| (0..index).any(|other| is_taken(other) && faces[other] == faces[index]);
            let choices = (0..faces.len()).filter(|&index| is_taken(index) && !is_repeated(index));
            ways.push(choices.map(|index| &ways[taken - (1 << index)] * last_die.of(faces[index])).sum());
        }
        ways.swap_remove(ways.len() - 1)
    }

    fn ways(&self) -> BigUint {
        self.dice.iter().map(|faces| BigUint::of(faces.count)).product()
    }
}

/// A die's faces in ascending order, each with its copies. A face may be listed more than once.
#[derive(Clone)]
struct Copies(Vec<(i64, u32)>);

impl Copies {
    fn new(faces: &Faces) -> Self {
        let mut listed: Vec<_> =
            faces.with_copies().map(|(face, copies)| (face.as_whole().unwrap_or(0), copies)).collect();
        sort(&mut listed);
        Self(listed)
    }

    fn of(&self, face: i64) -> u32 {
        let from_face = &self.0[self.0.partition_point(|&(other, _)| other < face)..];
        from_face.iter().take_while(|&&(other, _)| other == face).map(|(_, copies)| copies).sum()
    }
}

pub struct BoardDice {
    program: Program,
    sum: Option<PlainSum>,
    /// Every possible throw, with its weight.
    pub throws: Vec<(Throw, BigUint)>,
}

impl BoardDice {
    pub fn new(text: &str) -> Result<Self> {
        let compiled = Compiled::new(text)?;
        let totals = totals(&compiled).map_err(|error| error.at(compiled.program.span))?;
        let sum = PlainSum::of(&compiled.program);
        let all_totals: BigUint = totals.iter().map(|(_, weight)| weight).sum();
        let (for_doubles, for_totals) =
            sum.as_ref().map_or(all_totals.clone(), PlainSum::ways).align(&all_totals);
        let mut throws = vec![];
        for (total, weight) in totals {
            let weight = weight * &for_totals;
            let doubles = sum.as_ref().map(|sum| sum.ways_to_double(total)).unwrap_or_default();
            let as_double = (doubles * &for_doubles).min(weight.clone());
            throws.push((Throw { total, double: false }, weight - &as_double));
            throws.push((Throw { total, double: true }, as_double));
        }
        throws.retain(|(_, weight)| !weight.is_zero());
        Ok(Self { program: compiled.program, sum, throws })
    }

    /// What `faces` in any order come to, and their weight beside those of `throws`. `None` unless these
    /// dice are a plain sum.
    pub fn weigh(&self, faces: &[i64]) -> Option<(Throw, BigUint)> {
        let sum = self.sum.as_ref().filter(|sum| !sum.dice.is_empty())?;
        let all_throws: BigUint = self.throws.iter().map(|(_, weight)| weight).sum();
        Some((self.throw_of(faces)?, sum.ways_to_show(faces) * all_throws / sum.ways()))
    }

    /// What `faces` come to. `None` unless these dice are a plain sum.
    pub fn throw_of(&self, faces: &[i64]) -> Option<Throw> {
        let total = faces.iter().sum::<i64>() + self.sum.as_ref()?.constant;
        let double = faces.len() > 1 && faces.iter().all(|&face| face == faces[0]);
        Some(Throw { total, double })
    }

    /// The dice in the order of their draws. `None` unless they are a plain sum of small dice.
    pub fn plain_dice(&self) -> Option<Vec<PlainDie>> {
        let written_out = |die: &Faces| {
            let faces = (0..die.count).map(|choice| die.whole_at(choice));
            (die.count <= MAX_WRITTEN_FACES)
                .then(|| PlainDie { uniform: die.uniform, faces: faces.collect() })
        };
        self.sum.as_ref()?.dice.iter().map(written_out).collect()
    }

    /// Roughly how many throws of two plain dice take as long as one of these.
    pub fn cost(&self) -> u64 {
        self.sum.as_ref().map_or(ROLLER_COST, |sum| (sum.dice.len() as u64 / 2).max(1))
    }

    /// Throws the dice, drawing exactly as `roll` would.
    #[inline(always)]
    pub fn throw(&self, source: &mut Source) -> Result<Throw> {
        self.throw_noting(source, |_| {})
    }

    /// As `throw`, and tells `note` each face of a plain sum.
    #[inline(always)]
    pub fn throw_noting(&self, source: &mut Source, mut note: impl FnMut(i64)) -> Result<Throw> {
        let Some(PlainSum { dice, constant, .. }) = &self.sum else {
            return Ok(self.throw_with(source, Record::default())?.0);
        };
        let (mut total, mut first, mut double) = (*constant, None, dice.len() > 1);
        for faces in dice {
            let face = faces.whole_at(faces.uniform.draw(source)?);
            note(face);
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
        let total = roller.run(&self.program)?.number()?.to_f64() as i64;
        let dice = Vec::from_iter(roller.record.take().into_iter().map(Die::from));
        let double =
            self.sum.is_some() && dice.len() > 1 && dice.iter().all(|die| die.value == dice[0].value);
        Ok((Throw { total, double }, dice))
    }
}

/// Each total, with its weight.
fn totals(compiled: &Compiled) -> Result<Vec<(i64, BigUint)>> {
    check_size(&compiled.program)?;
    let floats = Distribution::in_floats(compiled, &Budget::default())?;
    if floats.outcomes.len() > MAX_TOTALS {
        return Err(DiceFault::BoardDiceTooVaried.into());
    }
    let odds = Distribution::in_integers(compiled, &Budget::default()).unwrap_or(floats);
    let from_floats =
        || odds.probabilities.iter().map(|p| BigUint::from((p * FLOAT_SCALE) as u128 + 1)).collect();
    let weights = odds.weights.unwrap_or_else(from_floats);
    let with_total = |(value, weight): (&Value, BigUint)| match value.number() {
        Some(total) if total.fract() == 0.0 => Ok((total as i64, weight)),
        _ => Err(DiceFault::BoardDiceNotWhole { outcome: value.to_string() }.into()),
    };
    odds.outcomes.iter().zip(weights).map(with_total).collect()
}

/// Refuses plain dice that are too many or too large before any odds are worked out.
fn check_size(program: &Program) -> Result<()> {
    let terms = program.body.terms();
    let plain = || terms.iter().filter_map(|(_, term)| term.as_dice()?.unmodified());
    if plain().any(|(_, faces)| faces.runs().map(|run| run.length).sum::<u64>() > MAX_TOTALS as u64) {
        return Err(DiceFault::BoardDiceTooVaried.into());
    }
    if plain().map(|(count, _)| u64::from(count)).sum::<u64>() > MAX_DICE {
        return Err(DiceFault::BoardDiceTooMany.into());
    }
    Ok(())
}
