//! What each operator does to each kind of value.

use super::value::{Die, Meter, Pool, Tally, Value, fitting, sum};
use crate::Result;
use crate::message::{AnyDiceFault, OddsFault};
use crate::odds::value::{Op, Relation};
use std::rc::Rc;

/// What `set` changes.
#[derive(Clone, Copy, PartialEq)]
pub struct Settings {
    pub is_highest_first: bool,
    pub explode_depth: i64,
    pub function_depth: i64,
}

impl Settings {
    pub const USUAL: Self = Self { is_highest_first: true, explode_depth: 2, function_depth: 10 };
}

#[derive(Clone, Copy)]
pub enum Prefix {
    Negate,
    Not,
    Length,
}

impl Prefix {
    pub fn apply(self, value: &Value, meter: &Meter) -> Result<Value> {
        Ok(match (self, value) {
            (Self::Negate, Value::Dice(pool)) if pool.count > 1 => {
                Value::Dice(Pool::new(pool.count.into(), pool.die.negated(meter)?, meter)?)
            }
            (Self::Negate, Value::Dice(pool)) => pool.die.negated(meter)?.into(),
            (Self::Negate, _) => Value::Number(fitting(value.number(meter)?.checked_neg())?),
            (Self::Not, Value::Dice(pool)) => {
                pool.total(meter)?.map(&|face| Ok((face == 0).into()), meter)?.into()
            }
            (Self::Not, _) => Value::Number((value.number(meter)? == 0).into()),
            (Self::Length, Value::Dice(pool)) => Value::Number(pool.count.into()),
            (Self::Length, Value::Number(number)) => Value::Number(digit_count(*number).into()),
            (Self::Length, _) => Value::Number(value.members().len() as i64),
        })
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Operator {
    And,
    Or,
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
    At,
    Dice,
}

impl Operator {
    /// Whether it goes through `on_numbers`.
    #[inline]
    pub fn is_arithmetic(self) -> bool {
        !matches!(self, Self::At | Self::Dice)
    }

    #[inline(always)]
    pub fn on_numbers(self, a: i64, b: i64) -> Result<i64> {
        fitting(match self {
            Self::And => Some((a != 0 && b != 0).into()),
            Self::Or => Some((a != 0 || b != 0).into()),
            Self::Equal => Some((a == b).into()),
            Self::Unequal => Some((a != b).into()),
            Self::Less => Some((a < b).into()),
            Self::AtMost => Some((a <= b).into()),
            Self::Greater => Some((a > b).into()),
            Self::AtLeast => Some((a >= b).into()),
            Self::Add => a.checked_add(b),
            Self::Subtract => a.checked_sub(b),
            Self::Multiply => a.checked_mul(b),
            Self::Divide if b == 0 => Some(0),
            Self::Divide => a.checked_div(b),
            Self::Power => return power(a, b),
            Self::At | Self::Dice => None,
        })
    }

    fn relation(self) -> Option<Relation> {
        Some(match self {
            Self::Equal => Relation::Equal,
            Self::Unequal => Relation::Unequal,
            Self::Less => Relation::Less,
            Self::AtMost => Relation::AtMost,
            Self::Greater => Relation::Greater,
            Self::AtLeast => Relation::AtLeast,
            _ => return None,
        })
    }

    pub fn apply(self, a: &Value, b: &Value, settings: &Settings, meter: &Meter) -> Result<Value> {
        match (self, self.relation()) {
            (Self::Dice, _) => throw(a, b, meter),
            (Self::At, _) => select(a, b, settings, meter),
            _ if a.is_dice() || b.is_dice() => self.on_dice(a, b, settings, meter),
            (_, Some(relation)) => compare(relation, a, b, meter).map(Value::Number),
            _ => self.on_numbers(a.number(meter)?, b.number(meter)?).map(Value::Number),
        }
    }

    fn on_dice(self, a: &Value, b: &Value, settings: &Settings, meter: &Meter) -> Result<Value> {
        const ZERO: Value = Value::Number(0);
        match (self, a.is_empty_die(), b.is_empty_die()) {
            (Self::Add | Self::Subtract, false, true) if a.is_dice() => return Ok(a.clone()),
            (Self::Add, true, false) if b.is_dice() => return Ok(b.clone()),
            (Self::Add | Self::Subtract | Self::Or, true, false) => {
                return self.apply(&ZERO, b, settings, meter);
            }
            (Self::Add | Self::Subtract | Self::Or, false, true) => {
                return self.apply(a, &ZERO, settings, meter);
            }
            _ => {}
        }
        let die = match (a, b) {
            (Value::Dice(a), Value::Dice(b)) => self.on_two_dice(&*a.total(meter)?, &*b.total(meter)?, meter),
            (Value::Dice(a), _) => {
                let b = b.number(meter)?;
                a.total(meter)?.map(&|a| self.on_numbers(a, b), meter)
            }
            _ => {
                let a = a.number(meter)?;
                b.total(meter)?.map(&|b| self.on_numbers(a, b), meter)
            }
        };
        die.map(Value::from)
    }

    fn on_two_dice(self, a: &Die, b: &Die, meter: &Meter) -> Result<Rc<Die>> {
        match (self, self.relation()) {
            (Self::Add, _) => a.combined(Op::Add, b, meter),
            (Self::Subtract, _) => a.combined(Op::Add, &*b.negated(meter)?, meter),
            (_, Some(relation)) => a.combined(Op::Compare(relation), b, meter),
            _ => a.paired(&|a, b| self.on_numbers(a, b), b, meter),
        }
    }
}

/// It rounds towards zero.
fn power(base: i64, exponent: i64) -> Result<i64> {
    match base {
        0 if exponent < 0 => Err(OddsFault::DivisionByZero.into()),
        0 => Ok((exponent == 0).into()),
        1 | -1 => Ok(if exponent % 2 == 0 { 1 } else { base }),
        _ if exponent < 0 => Ok(0),
        _ => fitting(base.checked_pow(exponent.min(64) as u32)),
    }
}

/// Two sequences compare in dictionary order. Against a number, a sequence counts the members that pass.
fn compare(relation: Relation, a: &Value, b: &Value, meter: &Meter) -> Result<i64> {
    meter.visit(a.members().len() + b.members().len())?;
    let passing = match (a, b) {
        (_, Value::Number(b)) => a.members().iter().filter(|a| relation.holds(a.cmp(&b))).count(),
        (Value::Number(a), _) => b.members().iter().filter(|b| relation.holds(a.cmp(b))).count(),
        _ => relation.holds(a.members().cmp(b.members())).into(),
    };
    Ok(passing as i64)
}

/// `count d faces`.
fn throw(count: &Value, faces: &Value, meter: &Meter) -> Result<Value> {
    if faces.is_dice() && !count.is_dice() && count.number(meter)? == 1 {
        return Ok(faces.clone());
    }
    let die = match *faces {
        Value::Number(sides) => Die::plain(sides.min(1), sides.max(sides.signum()), meter)?,
        Value::Sequence(ref faces) => Die::with_faces(faces.members(), meter)?,
        Value::Dice(ref pool) => pool.total(meter)?,
    };
    let Value::Dice(counts) = count else {
        return like_dice(count.number(meter)?, &die, meter).map(Value::Dice);
    };
    let mut tally = Tally::new(meter)?;
    for (count, weight) in counts.total(meter)?.faces() {
        tally.add_die(&*like_dice(count, &die, meter)?.total(meter)?, weight, meter)?;
    }
    // This is one die even when it is empty.
    Pool::new(1, tally.finish(meter)?, meter).map(Value::Dice)
}

fn like_dice(count: i64, die: &Rc<Die>, meter: &Meter) -> Result<Rc<Pool>> {
    match count {
        _ if die.is_empty() => Ok(Pool::single(die.clone())),
        0 => Ok(Pool::single(Die::certain(0, meter)?)),
        1.. => Pool::new(count.unsigned_abs(), die.clone(), meter),
        _ => Pool::new(count.unsigned_abs(), die.negated(meter)?, meter),
    }
}

fn digit_count(number: i64) -> u32 {
    number.unsigned_abs().checked_ilog10().unwrap_or(0) + 1
}

/// `positions @ source`: the sum of what stands at those positions that exist.
fn select(positions: &Value, source: &Value, settings: &Settings, meter: &Meter) -> Result<Value> {
    if positions.is_dice() {
        return Err(AnyDiceFault::DiceAsPosition.into());
    }
    meter.visit(4 * positions.members().len())?;
    let within = |length: u32| {
        let existing =
            positions.members().iter().filter(move |&&position| (1..=length.into()).contains(&position));
        existing.map(|&position| position as u32)
    };
    let from_highest =
        |position: u32, length: u32| if settings.is_highest_first { position } else { length + 1 - position };
    match source {
        Value::Sequence(sequence) => {
            let members = sequence.members();
            sum(within(members.len() as u32).map(|position| members[position as usize - 1]))
                .map(Value::Number)
        }
        Value::Number(number) => {
            let length = digit_count(*number);
            let digit = |position| number / 10_i64.pow(length - from_highest(position, length)) % 10;
            Ok(Value::Number(within(length).map(digit).sum()))
        }
        Value::Dice(pool) if pool.count == 0 => Ok(source.clone()),
        Value::Dice(pool) => {
            let ranks = within(pool.count).map(|position| from_highest(position, pool.count));
            pool.at_ranks(ranks.collect(), meter).map(Value::from)
        }
    }
}
