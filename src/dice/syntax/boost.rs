//! Advantage, disadvantage and critical hits, as edits of the text.

use super::{Attached, Declaration, Edit, Expr, Kind, Members, Pool, Rule, Text, parse};
use crate::Result;
use crate::message::DiceFault;
use crate::odds::pool::{Explosion, Keep};
use crate::odds::value::Datum;
use crate::sort::sort;
use serde::Deserialize;
use std::sync::Arc;

/// The dice of tests, which deal no damage.
const TEST_DICE: [u32; 2] = [20, 100];

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Boost {
    Advantage,
    Disadvantage,
    Critical,
}

/// The line with `boost` applied to each of its rolls that it can act on. It is an error if there is none.
pub fn boosted(text: &Text, boost: Boost) -> Result<String> {
    let rolls = parse(text)?.rolls;
    let edits_of = |roll| match boost {
        Boost::Advantage => edge_edits(roll, Keep::Highest),
        Boost::Disadvantage => edge_edits(roll, Keep::Lowest),
        Boost::Critical => critical_edits(roll, text),
    };
    let fault = if matches!(boost, Boost::Critical) { DiceFault::NoDamageDice } else { DiceFault::NoD20 };
    let edits = joined(rolls.iter().map(edits_of)).ok_or_else(|| fault.at([0, text.end()]))?;
    Ok(text.edited(&edits))
}

/// The edits of several parts, in order. None if no part has anything to act on.
fn joined(parts: impl Iterator<Item = Option<Vec<Edit>>>) -> Option<Vec<Edit>> {
    let mut edits = parts.flatten().reduce(|first, second| [first, second].concat())?;
    sort(&mut edits);
    Some(edits)
}

fn has_faces(pool: &Pool, count: u32) -> bool {
    pool.fixed_faces().is_some_and(|faces| faces.is_plain() && faces.count == count)
}

fn has_keep(pool: &Pool) -> bool {
    pool.attachments.iter().any(|attachment| matches!(attachment.kind, Attached::Keep(..)))
}

/// The edits that throw each d20 twice and `keep` one. None if there is no d20.
pub(super) fn edge_edits(expr: &Expr, keep: Keep) -> Option<Vec<Edit>> {
    let mut parts = expr.children().into_iter().map(|child| edge_edits(child, keep));
    match &expr.kind {
        Kind::Pool(pool) => match &pool.members {
            Members::Dice { count, .. } => edge_of_dice(pool, count, keep),
            _ if has_keep(pool) => None,
            _ => joined(parts),
        },
        Kind::Call(word, _) if matches!(&*word.name, "draw" | "faces") => None,
        // In a contest, the other side's d20 is left alone.
        Kind::Chain(..) if expr.is_comparison() => parts.find_map(|edits| edits),
        _ => joined(parts),
    }
}

/// An edge does not add to itself, and cancels its opposite.
fn edge_of_dice(pool: &Pool, count: &Expr, keep: Keep) -> Option<Vec<Edit>> {
    let size = pool.starting_size().filter(|_| has_faces(pool, 20))?;
    let mut keeps = pool.attachments.iter().filter_map(|attachment| match attachment.kind {
        Attached::Keep(keep, n) => Some((keep.narrow(n, 0..size), attachment.span)),
        _ => None,
    });
    let opposite = if keep == Keep::Highest { Keep::Lowest } else { Keep::Highest };
    match (size, keeps.next(), keeps.next()) {
        (1, None, _) => {
            let acts_on_each = |kind| matches!(kind, Attached::Reroll { .. } | Attached::Clamp(..));
            let before =
                pool.attachments.iter().take_while(|attachment| acts_on_each(attachment.kind)).last();
            let place = before.map_or(pool.attached_at, |attachment| attachment.span[1]);
            let modifier = if keep == Keep::Highest { "kh1" } else { "kl1" };
            Some(vec![(count.span, "2".into()), ([place; 2], modifier.into())])
        }
        (2.., Some((kept, _)), None) if kept == keep.narrow(1, 0..size) => Some(vec![]),
        (2.., Some((kept, span)), None) if kept == opposite.narrow(1, 0..size) => {
            Some(vec![(count.span, String::new()), (span, String::new())])
        }
        _ => None,
    }
}

fn critical_edits(roll: &Expr, text: &Text) -> Option<Vec<Edit>> {
    let mut damage = Damage { text, names: vec![], edits: vec![] };
    damage.double(roll);
    Some(damage.edits).filter(|edits| !edits.is_empty())
}

/// The parts whose values go into the value of `expr`, as those of a test or a condition do not.
fn amounts(expr: &Expr) -> Vec<&Expr> {
    match &expr.kind {
        Kind::Chain(_, rest) if rest[0].0.is_logical() => vec![],
        Kind::If(branches, otherwise) => {
            branches.iter().map(|(_, result)| result).chain([&**otherwise]).collect()
        }
        Kind::Declare(_, body) => vec![body],
        Kind::Call(word, _) if !matches!(&*word.name, "min" | "max" | "abs" | "floor" | "ceil" | "round") => {
            vec![]
        }
        Kind::Pool(pool) if pool.is_tallied() || !matches!(pool.members, Members::List(_)) => vec![],
        Kind::Count(..) => vec![],
        _ => expr.children(),
    }
}

/// Whether it is a d20 with its bonuses, as in `d20+5+d4`.
fn is_attack(expr: &Expr) -> bool {
    let is_test_die = |pool: &Pool| {
        !pool.is_tallied()
            && pool.kept_size().is_none_or(|size| size == 1)
            && TEST_DICE.iter().any(|&count| has_faces(pool, count))
    };
    expr.as_pool().is_some_and(is_test_die) || amounts(expr).into_iter().any(is_attack)
}

struct Damage<'a> {
    text: &'a Text,
    /// The names that have been found to stand for damage.
    names: Vec<Arc<str>>,
    edits: Vec<Edit>,
}

impl Damage<'_> {
    fn double(&mut self, expr: &Expr) {
        if !matches!(expr.inner().kind, Kind::If(..) | Kind::Declare(..)) && is_attack(expr) {
            return;
        }
        match &expr.kind {
            Kind::Call(word, _) if matches!(&*word.name, "highest" | "lowest" | "nth") => {
                self.throw_twice(expr)
            }
            Kind::Name(word) | Kind::Call(word, _) => self.names.push(word.name.clone()),
            Kind::Pool(pool) if pool.is_tallied() => {}
            Kind::Pool(pool) => match &pool.members {
                Members::Dice { count, .. } => self.double_dice(expr, pool, count),
                Members::List(_) if pool.pooled_terms().is_none() || !has_keep(pool) => {}
                _ => return self.throw_twice(expr),
            },
            _ => {}
        }
        amounts(expr).into_iter().for_each(|amount| self.double(amount));
        if let Kind::Declare(declarations, _) = &expr.kind {
            declarations.iter().rev().for_each(|declaration| self.double_declared(declaration));
        }
    }

    fn double_declared(&mut self, declaration: &Declaration) {
        let (name, value) = match declaration {
            Declaration::Let { names, value, rule: Rule::Once } => (&names[0], value),
            Declaration::Define(definition) => (&definition.name, &definition.body),
            Declaration::Let { .. } => return,
        };
        if self.names.contains(&name.name) {
            self.names.retain(|used| *used != name.name);
            self.double(value);
        }
    }

    fn double_dice(&mut self, dice: &Expr, pool: &Pool, count: &Expr) {
        let is_capped = |kind| matches!(kind, Attached::Explode(Explosion { most: Some(2..), .. }, _));
        if pool.fixed_faces().is_some_and(|faces| !faces.is_numeric) {
            return;
        }
        if has_keep(pool) || pool.attachments.iter().any(|attachment| is_capped(attachment.kind)) {
            return self.throw_twice(dice);
        }
        let doubled = match count.as_literal().and_then(Datum::as_whole) {
            Some(count) => (2 * count).to_string(),
            None => format!("(2*{})", self.text.slice(count.span)),
        };
        self.edits.push((count.span, doubled));
    }

    /// Twice the dice with one keep would not be twice the damage.
    fn throw_twice(&mut self, dice: &Expr) {
        self.edits.push((dice.span, format!("({0}+{0})", self.text.slice(dice.span))));
    }
}
