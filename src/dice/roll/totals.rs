//! The totals inside a roll: the one that a test compared, and each label's. Where one is not certain, there is none.

use super::die::{Fate, RecordedDie};
use super::trace::Trace;
use crate::dice::program::{Expr, Kind, Rule, Slot};
use crate::odds::value::{Number, Op, Unary};
use serde::Serialize;
use std::ops::Range;
use std::sync::Arc;

/// What the terms under one label came to.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Subtotal {
    /// The label, without its brackets.
    pub label: Arc<str>,
    /// The sum of its terms, less any that are subtracted.
    pub value: f64,
}

/// Stretches of a roll's dice, each from its first place to the place after its last.
pub type Stretches = Vec<[usize; 2]>;

/// Whether it is plain from the text that no die decides `expr`.
fn is_constant(expr: &Expr, constants: &[Slot]) -> bool {
    match &expr.inner().kind {
        Kind::Literal(_) => true,
        Kind::Name(name) => constants.contains(&name.slot),
        Kind::Unary(_, inner) | Kind::Call { body: inner, .. } => is_constant(inner, constants),
        Kind::Chain(first, rest) => {
            is_constant(first, constants) && rest.iter().all(|(_, term)| is_constant(term, constants))
        }
        _ => false,
    }
}

/// What the dice came to in a test such as `d20+4 >= 15`, which has dice on one side only.
pub fn tested(mut trace: &Trace, dice: &[RecordedDie]) -> Option<f64> {
    let mut constants = vec![];
    loop {
        trace = match (&trace.expr.kind, &trace.operands[..]) {
            (Kind::Let(binding, _), [body]) => {
                if matches!(binding.rule, Rule::Once) && is_constant(&binding.value, &constants) {
                    constants.extend(binding.slots());
                }
                body
            }
            (Kind::Labelled(..) | Kind::Define(..) | Kind::Call { .. }, [body]) => body,
            (Kind::Chain(_, rest), [left, right]) if matches!(rest[0].0, Op::Compare(_)) => {
                let rolled = match [left, right].map(|side| is_constant(side.expr, &constants)) {
                    [false, true] => left,
                    [true, false] => right,
                    _ => return None,
                };
                return rolled.value.as_number().map(Number::to_f64);
            }
            _ => return tallied_die(trace, dice),
        };
    }
}

/// `d20>=15` tallies one die, which is to test it.
fn tallied_die(trace: &Trace, dice: &[RecordedDie]) -> Option<f64> {
    trace.expr.as_dice().filter(|dice| dice.is_test())?;
    let kept = dice[trace.dice.clone()].iter().find(|die| !die.details.fates.contains(&Fate::Dropped));
    kept.map(|die| die.value)
}

/// One term of a flat sum.
struct Term<'p> {
    value: Number,
    dice: Range<usize>,
    label: Option<&'p Arc<str>>,
}

/// Gathers the terms in the order written. It fails on a label within a label, and on what is no number.
fn add_terms<'p>(
    trace: &Trace<'p>,
    minus: bool,
    outer: Option<&'p Arc<str>>,
    terms: &mut Vec<Term<'p>>,
) -> Option<()> {
    let label = match (&trace.expr.as_written().kind, outer) {
        (Kind::Labelled(..), Some(_)) => return None,
        (Kind::Labelled(_, label), None) => Some(label),
        _ => outer,
    };
    match (&trace.expr.kind, &trace.operands[..]) {
        (Kind::Chain(_, rest), [first, others @ ..]) if rest.iter().all(|(op, _)| op.is_additive()) => {
            add_terms(first, minus, label, terms)?;
            for ((op, _), term) in rest.iter().zip(others) {
                add_terms(term, minus != (*op == Op::Subtract), label, terms)?;
            }
        }
        (Kind::Unary(Unary::Negate, _), [inner]) => add_terms(inner, !minus, label, terms)?,
        (Kind::Labelled(..) | Kind::Let(..) | Kind::Define(..), [inner]) => {
            add_terms(inner, minus, label, terms)?
        }
        _ => {
            let value = trace.value.as_number()?;
            terms.push(Term {
                value: if minus { value.negate() } else { value },
                dice: trace.dice.clone(),
                label,
            });
        }
    }
    Some(())
}

/// In `2d6+4 [slash]` the label stands on the 4 and speaks for the dice before it. No other term without a label has a
/// sure owner: the 4 in `d8 [slash] + 4 + d6 [fire]` may be either's, and the d20 in `d20 + d4 [bless]` is no blessing.
fn owner<'p>(term: &Term<'p>, next: Option<&Term<'p>>) -> Option<&'p Arc<str>> {
    term.label.or_else(|| next.filter(|next| !term.dice.is_empty() && next.dice.is_empty())?.label)
}

/// One for each label, if there are several, and each has dice, and together they make up the roll.
pub fn subtotals(trace: &Trace) -> Option<(Vec<Subtotal>, Vec<Stretches>)> {
    let mut terms = vec![];
    add_terms(trace, false, None, &mut terms)?;
    let mut sums: Vec<(&Arc<str>, Number, Stretches)> = vec![];
    for (place, term) in terms.iter().enumerate() {
        let label = owner(term, terms.get(place + 1))?;
        let known = sums.iter().position(|(known, ..)| *known == label).unwrap_or(sums.len());
        if known == sums.len() {
            sums.push((label, Number::ZERO, vec![]));
        }
        let (_, sum, dice) = &mut sums[known];
        *sum = sum.add(term.value).ok()?;
        dice.extend((!term.dice.is_empty()).then_some([term.dice.start, term.dice.end]));
    }
    let owned: usize = terms.iter().map(|term| term.dice.len()).sum();
    if sums.len() < 2 || owned < trace.dice.len() || sums.iter().any(|(.., dice)| dice.is_empty()) {
        return None;
    }
    let subtotal = |(label, sum, dice): (&Arc<str>, Number, _)| {
        (Subtotal { label: label.clone(), value: sum.to_f64() }, dice)
    };
    Some(sums.into_iter().map(subtotal).unzip())
}
