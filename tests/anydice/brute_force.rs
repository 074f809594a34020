//! The meaning of an expression, found by listing every ordered throw of every die. It shares nothing with the library.

use crate::{Odds, weighted};

#[derive(Clone)]
pub enum Value {
    Number(i64),
    Sequence(Vec<i64>),
    /// Each way that the dice can fall, highest die first, with its probability.
    Dice(Vec<(Vec<i64>, f64)>),
}

pub fn pool(count: usize, die: &Odds) -> Value {
    let mut throws = vec![(vec![], 1.0)];
    for _ in 0..count {
        let extended = |(throw, chance): &(Vec<i64>, f64)| {
            die.iter()
                .map(|(&face, share)| ([throw, &[face][..]].concat(), chance * share))
                .collect::<Vec<_>>()
        };
        throws = throws.iter().flat_map(extended).collect();
    }
    for (throw, _) in &mut throws {
        throw.sort_by_key(|face| -face);
    }
    Value::Dice(throws)
}

impl Value {
    pub fn is_dice(&self) -> bool {
        matches!(self, Self::Dice(_))
    }

    /// As a parameter of type `s` sees it.
    pub fn throws(&self) -> Vec<(Vec<i64>, f64)> {
        match self {
            Self::Number(number) => vec![(vec![*number], 1.0)],
            Self::Sequence(members) => vec![(members.clone(), 1.0)],
            Self::Dice(throws) => throws.clone(),
        }
    }

    pub fn total(&self) -> Odds {
        weighted(self.throws().into_iter().map(|(throw, chance)| (throw.iter().sum(), chance)))
    }

    /// As a parameter of type `n` sees it.
    pub fn summed(&self) -> Self {
        if self.is_dice() { pool(1, &self.total()) } else { Self::Number(self.throws()[0].0.iter().sum()) }
    }

    /// As a parameter of type `d` sees it.
    pub fn as_dice(&self) -> Self {
        if self.is_dice() { self.clone() } else { pool(1, &self.total()) }
    }

    pub fn output(&self) -> Odds {
        match self {
            Self::Sequence(members) => weighted(members.iter().map(|&member| (member, 1.0))),
            _ => self.total(),
        }
    }
}

/// Runs `body` on each pair of throws. The result is a die if either argument is dice.
pub fn expand(a: &Value, b: &Value, body: impl Fn(&[i64], &[i64]) -> Value) -> Value {
    let (lefts, rights) = (a.throws(), b.throws());
    if !a.is_dice() && !b.is_dice() {
        return body(&lefts[0].0, &rights[0].0);
    }
    let mut weights = vec![];
    for (left, left_chance) in &lefts {
        for (right, right_chance) in &rights {
            let results = body(left, right).total();
            weights.extend(
                results.into_iter().map(|(result, share)| (result, left_chance * right_chance * share)),
            );
        }
    }
    pool(1, &weighted(weights))
}

pub fn operate(symbol: &str, a: &Value, b: &Value) -> Value {
    let on_numbers = |a: i64, b: i64| match symbol {
        "+" => a + b,
        "-" => a - b,
        "*" => a * b,
        "/" => a.checked_div(b).unwrap_or(0),
        "&" => (a != 0 && b != 0).into(),
        "|" => (a != 0 || b != 0).into(),
        "=" => (a == b).into(),
        "!=" => (a != b).into(),
        "<" => (a < b).into(),
        ">=" => (a >= b).into(),
        _ => unreachable!("{symbol}"),
    };
    let compares = matches!(symbol, "=" | "!=" | "<" | ">=");
    match (a, b) {
        (Value::Sequence(a), Value::Sequence(b)) if compares => Value::Number(on_numbers(a.cmp(b) as i64, 0)),
        (Value::Sequence(a), &Value::Number(b)) if compares => {
            Value::Number(a.iter().map(|&a| on_numbers(a, b)).sum())
        }
        (&Value::Number(a), Value::Sequence(b)) if compares => {
            Value::Number(b.iter().map(|&b| on_numbers(a, b)).sum())
        }
        _ => expand(&a.summed(), &b.summed(), |a, b| Value::Number(on_numbers(a[0], b[0]))),
    }
}

pub fn at(positions: &[i64], members: &[i64]) -> i64 {
    positions.iter().filter_map(|position| members.get(usize::try_from(position - 1).ok()?)).sum()
}

pub fn count(wanted: &[i64], members: &[i64]) -> i64 {
    wanted.iter().flat_map(|value| members.iter().filter(move |member| *member == value)).count() as i64
}
