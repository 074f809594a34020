//! The built-in functions. Those that AnyDice would run on every throw are worked out in closed form.

use super::operators::Settings;
use super::program::Kind::{self, Any, Dice, Number};
use super::value::{Die, Meter, Pool, Sequence, Tally, Value, fitting};
use crate::Result;
use crate::odds::pool::Question;
use crate::odds::value::Op;
use crate::odds::{Weight, Wide, cost};
use std::rc::Rc;

/// It is given one argument for each parameter, of the kind that the parameter expects.
pub type Builtin = fn(&[Value], &Settings, &Meter) -> Result<Value>;

/// The place of `explode` in the library.
pub const EXPLODE: usize = 0;

/// A sequence up to this long is sorted by insertion.
const MOST_INSERTED: usize = 24;

pub const LIBRARY: [(&str, &[Kind], Builtin); 16] = [
    ("explode …", &[Dice], explode),
    ("absolute …", &[Any], absolute),
    ("… contains …", &[Any, Number], contains),
    ("count … in …", &[Kind::Sequence, Any], count),
    ("highest … of …", &[Number, Dice], highest),
    ("highest … of … and …", &[Number, Dice, Dice], highest),
    ("highest … of … and … and …", &[Number, Dice, Dice, Dice], highest),
    ("lowest … of …", &[Number, Dice], lowest),
    ("lowest … of … and …", &[Number, Dice, Dice], lowest),
    ("lowest … of … and … and …", &[Number, Dice, Dice, Dice], lowest),
    ("middle … of …", &[Number, Dice], middle),
    ("highest of … and …", &[Any, Any], |pair, _, meter| extreme(Op::Max, pair, meter)),
    ("lowest of … and …", &[Any, Any], |pair, _, meter| extreme(Op::Min, pair, meter)),
    ("maximum of …", &[Dice], maximum),
    ("reverse …", &[Any], reverse),
    ("sort …", &[Any], sort),
];

/// The last throw that the depth allows counts as it falls.
fn explode(arguments: &[Value], settings: &Settings, meter: &Meter) -> Result<Value> {
    let die = arguments[0].total(meter)?;
    let mut tally = Tally::new(meter)?;
    let Some((top, top_weight)) = die.faces().next_back() else { return Ok(die.into()) };
    let mut chance = Wide::of(1);
    for explosions in 0..=settings.explode_depth {
        Tally::pay(2 * die.len(), meter)?;
        let earlier = fitting(top.checked_mul(explosions))?;
        let final_faces = die.len() - usize::from(explosions < settings.explode_depth);
        for (face, weight) in die.faces().take(final_faces) {
            tally.add(fitting(earlier.checked_add(face))?, weight.times(&chance))?;
        }
        chance = Die::bounded(chance.times(&top_weight).over(&die.odds.total));
    }
    tally.finish(meter).map(Value::from)
}

fn absolute(arguments: &[Value], _: &Settings, meter: &Meter) -> Result<Value> {
    let size = |number: i64| fitting(number.checked_abs());
    match &arguments[0] {
        Value::Dice(pool) => pool.total(meter)?.map(&size, meter).map(Value::from),
        value => size(value.number(meter)?).map(Value::Number),
    }
}

fn contains(arguments: &[Value], settings: &Settings, meter: &Meter) -> Result<Value> {
    match count(&[arguments[1].clone(), arguments[0].clone()], settings, meter)? {
        Value::Dice(hits) => hits.die.map(&|hits| Ok(hits.min(1)), meter).map(Value::from),
        hits => Ok(Value::Number(hits.number(meter)?.min(1))),
    }
}

/// A value that is listed twice counts twice.
fn count(arguments: &[Value], _: &Settings, meter: &Meter) -> Result<Value> {
    let wanted = arguments[0].members();
    let hits = |member: i64| wanted.iter().filter(|&&value| value == member).count() as i64;
    let pay = |members: usize| meter.spend(members, 2.0 * (1 + wanted.len()) as f64);
    let Value::Dice(pool) = &arguments[1] else {
        let members = arguments[1].members();
        pay(members.len())?;
        return Ok(Value::Number(members.iter().map(|&member| hits(member)).sum()));
    };
    pay(pool.die.len())?;
    let each = pool.die.map(&|face| Ok(hits(face)), meter)?;
    Pool::new(pool.count.into(), each, meter)?.total(meter).map(Value::from)
}

fn highest(arguments: &[Value], _: &Settings, meter: &Meter) -> Result<Value> {
    keep(Question::Highest, arguments, meter).map(Value::from)
}

fn lowest(arguments: &[Value], _: &Settings, meter: &Meter) -> Result<Value> {
    keep(Question::Lowest, arguments, meter).map(Value::from)
}

fn keep(question: fn(u32) -> Question, arguments: &[Value], meter: &Meter) -> Result<Rc<Die>> {
    let kept = arguments[0].number(meter)?.clamp(0, u32::MAX.into()) as u32;
    if kept == 0 {
        return Die::certain(0, meter);
    }
    Pool::ask(&pools(arguments), &question(kept), meter)
}

fn pools(arguments: &[Value]) -> Vec<&Pool> {
    arguments
        .iter()
        .filter_map(|value| if let Value::Dice(pool) = value { Some(&**pool) } else { None })
        .collect()
}

/// Where the dice left out are uneven, the odd one is a low one.
fn middle(arguments: &[Value], _: &Settings, meter: &Meter) -> Result<Value> {
    let pool = arguments[1].pool(meter)?;
    let wanted = arguments[0].number(meter)?;
    if wanted > 0 && pool.die.is_empty() {
        return Ok(pool.die.clone().into());
    }
    let kept = wanted.clamp(0, pool.count.into()) as u32;
    let above = (pool.count - kept) / 2;
    pool.at_ranks((above + 1..=above + kept).collect(), meter).map(Value::from)
}

fn extreme(op: Op, pair: &[Value], meter: &Meter) -> Result<Value> {
    let (a, b) = (&pair[0], &pair[1]);
    if a.is_dice() || b.is_dice() {
        return a.total(meter)?.combined(op, &*b.total(meter)?, meter).map(Value::from);
    }
    let (a, b) = (a.number(meter)?, b.number(meter)?);
    Ok(Value::Number(if op == Op::Max { a.max(b) } else { a.min(b) }))
}

fn maximum(arguments: &[Value], _: &Settings, meter: &Meter) -> Result<Value> {
    let pool = arguments[0].pool(meter)?;
    fitting(pool.die.highest().checked_mul(pool.count.into())).map(Value::Number)
}

fn reverse(arguments: &[Value], _: &Settings, meter: &Meter) -> Result<Value> {
    rearranged(&arguments[0], &<[i64]>::reverse, meter)
}

fn sort(arguments: &[Value], settings: &Settings, meter: &Meter) -> Result<Value> {
    let length = arguments[0].members().len();
    meter.spend(1 + length, 1.5 * cost::VISIT * f64::from((2 + length).ilog2()))?;
    let in_order = |members: &mut [i64]| {
        sort_ascending(members);
        if settings.is_highest_first {
            members.reverse();
        }
    };
    rearranged(&arguments[0], &in_order, meter)
}

/// Programs sort a few dice for each of millions of throws, and insertion needs no memory for that.
fn sort_ascending(members: &mut [i64]) {
    if members.len() > MOST_INSERTED {
        return crate::sort::sort(members);
    }
    for unsorted in 1..members.len() {
        let mut place = unsorted;
        while place > 0 && members[place - 1] > members[place] {
            members.swap(place - 1, place);
            place -= 1;
        }
    }
}

/// Each throw of dice would be rearranged and then added up, which leaves their total.
fn rearranged(value: &Value, rearrange: &dyn Fn(&mut [i64]), meter: &Meter) -> Result<Value> {
    if value.is_dice() {
        return value.total(meter).map(Value::from);
    }
    let mut sequence = Sequence::of(value.members(), meter)?;
    rearrange(sequence.members_mut());
    Ok(sequence.into())
}
