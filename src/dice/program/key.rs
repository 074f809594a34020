//! A canonical key: programs with equal keys are the same dice, however they are spelled.
//!
//! It leaves out labels, sorting and the choice of names, puts sums in order, and writes each keep as
//! the ranks kept and each test as the faces that pass. Equal odds need not have equal keys.

use super::{Dice, Expr, Kind, Plan, Rule, Scoring, Sides, Slot};
use crate::odds::pool::{Counter, ExplosionStyle, Keep, Modifier, Query, Test};
use crate::odds::value::{Datum, Faces, Number, Op};
use crate::sort::sort;
use rustc_hash::FxHashMap;
use sha2::{Digest, Sha256};

/// A longer key is replaced by its digest.
const MAX_LENGTH: usize = 200;

impl Plan {
    pub fn key(&self) -> String {
        Keys { plan: self, binders: vec![], shared: FxHashMap::default() }.of(&self.body)
    }
}

struct Keys<'a> {
    plan: &'a Plan,
    /// A name is written as its de Bruijn index.
    binders: Vec<Slot>,
    shared: FxHashMap<usize, String>,
}

impl Keys<'_> {
    fn of(&mut self, node: &Expr) -> String {
        if let Some(key) = self.shared.get(&node.id) {
            return key.clone();
        }
        let is_sum = !node.ty.is_pool && node.ty.is_numeric();
        let mut key = if is_sum { self.of_sum(node) } else { self.of_term(node) };
        if key.len() > MAX_LENGTH {
            key = Sha256::digest(key).iter().map(|byte| format!("{byte:02x}")).collect();
        }
        if self.plan.facts.is_shared(node) {
            self.shared.insert(node.id, key.clone());
        }
        key
    }

    /// Gathers constants and like terms, so that `2d6!+3` is `1+d6!+2+d6!`.
    fn of_sum(&mut self, node: &Expr) -> String {
        let mut constant = Number::ZERO;
        let mut terms = FxHashMap::default();
        for (minus, term) in node.terms() {
            let op = if minus { Op::Subtract } else { Op::Add };
            if let Some(number) = term.as_literal().and_then(Datum::as_number)
                && let Ok(sum) = op.on_numbers(constant, number)
            {
                constant = sum;
                continue;
            }
            let separable = term
                .as_dice()
                .filter(|dice| term.ty.is_numeric() && !dice.modifiers.iter().any(Modifier::is_keep));
            let (key, count) = match separable.and_then(|dice| Some((dice, dice.fixed()?))) {
                Some((dice, (count, faces))) => (of_faces(faces) + &of_modifiers(dice, None), count),
                None => (self.of_term(term), 1),
            };
            *terms.entry((minus, key)).or_insert(0) += u64::from(count);
        }
        let terms = terms
            .iter()
            .map(|((minus, key), count)| format!("{}{count}*{key}", if *minus { '-' } else { '+' }));
        let mut terms: Vec<_> = terms.collect();
        sort(&mut terms);
        format!("({constant:?}{})", terms.concat())
    }

    fn of_term(&mut self, node: &Expr) -> String {
        let outer = self.binders.len();
        let tag = match &node.kind {
            Kind::Literal(Datum::Number(number)) => format!("{number:?}"),
            Kind::Literal(text) => of_text(&text.to_string()),
            Kind::Name(name) => {
                format!("${:?}", self.binders.iter().rev().position(|slot| *slot == name.slot))
            }
            Kind::Unary(op, _) => format!("unary{}", *op as u8),
            Kind::Chain(_, rest) => rest.iter().map(|(op, _)| format!("{op:?}")).collect(),
            Kind::If(..) => "if".into(),
            Kind::Tuple(_) => "tuple".into(),
            Kind::Labelled(..) | Kind::Define(..) | Kind::Call { .. } => String::new(),
            Kind::Let(binding, _) => {
                self.binders.extend(binding.slots());
                let rule = match binding.rule {
                    Rule::Once => "let",
                    Rule::Given(_) => "given",
                    Rule::While { .. } => "while",
                };
                format!("{rule}{}", binding.names.len())
            }
            Kind::Ask(ask) if ask.query == Query::Total => {
                let texts = ask.pool.ty.texts.as_deref().unwrap_or_default();
                texts.iter().fold(String::from("total"), |tag, text| tag + &of_text(text))
            }
            Kind::Ask(ask) => format!("{:?}", ask.query),
            Kind::Dice(dice) => {
                of_sides(&dice.sides) + &of_modifiers(dice, dice.fixed().map(|(count, _)| count))
            }
            Kind::Draw { sides, .. } => format!("draw{}", of_sides(sides)),
            Kind::Faces(sides) => format!("faces{}", of_sides(sides)),
            Kind::Deal { .. } => "deal".into(),
            Kind::Totals(items) => {
                items.iter().map(|(repeats, _)| if repeats.is_some() { "x," } else { "," }).collect()
            }
            Kind::Union(_) => "union".into(),
            Kind::Each(each) => {
                self.binders.push(each.name.slot);
                "each".into()
            }
            Kind::Range(..) => "range".into(),
            Kind::Sets(_) => "sets".into(),
            Kind::Without(..) => "without".into(),
            Kind::Braces { keeps, scoring, .. } => format!("braces{keeps:?}{}", of_scoring(scoring, None)),
        };
        let plan = self.plan;
        let mut children: Vec<_> =
            plan.facts.children(node).iter().map(|(_, child)| self.of(child)).collect();
        self.binders.truncate(outer);
        if is_unordered(&node.kind) {
            sort(&mut children);
        }
        format!("{tag}[{}]", children.join(" "))
    }
}

fn is_unordered(kind: &Kind) -> bool {
    match kind {
        Kind::Chain(_, rest) => rest.iter().all(|(op, _)| op.commutes() && *op == rest[0].0),
        Kind::Totals(items) => items.iter().all(|(repeats, _)| repeats.is_none()),
        _ => matches!(kind, Kind::Union(_)),
    }
}

/// Its length tells where it ends, whatever it holds.
fn of_text(text: &str) -> String {
    format!("{}:{text}", text.len())
}

fn of_sides(sides: &Sides) -> String {
    match sides {
        Sides::Fixed(faces) => of_faces(faces),
        Sides::Rolled(_) => "d".into(),
    }
}

fn of_faces(faces: &Faces) -> String {
    faces.as_range().map_or_else(|| faces.name.to_string(), |range| format!("d{range:?}"))
}

/// `size` is the number of dice at the start, if that is known.
fn of_modifiers(dice: &Dice, mut size: Option<u32>) -> String {
    // Present for as long as every die is sure to show one of these faces.
    let mut faces = if let Sides::Fixed(faces) = &dice.sides { Some(faces) } else { None };
    let mut key = String::new();
    for modifier in &dice.modifiers {
        let mut tests: Vec<_> = modifier.tests().iter().map(|test| of_test(*test, faces)).collect();
        sort(&mut tests);
        let tests = tests.join(",");
        key += &match modifier {
            Modifier::Keep(keep, n) => of_keep(*keep, *n, size),
            Modifier::Reroll { once, .. } => format!("reroll{once}[{tests}]"),
            Modifier::Explode(explosion, _) => format!("{explosion:?}[{tests}]"),
            Modifier::Clamp(op, bound) => format!("{op:?}{bound:?}"),
        };
        let keeps_faces = match modifier {
            Modifier::Explode(explosion, _) => explosion.style == ExplosionStyle::AddDie,
            _ => !matches!(modifier, Modifier::Clamp(..)),
        };
        faces = faces.filter(|_| keeps_faces);
        size = modifier.size_after(size);
    }
    key + &of_scoring(&dice.scoring, faces)
}

fn of_keep(keep: Keep, n: u32, size: Option<u32>) -> String {
    match size {
        Some(size) => format!("ranks{:?}", keep.narrow(n, 0..size)),
        None => format!("{keep:?}{n}"),
    }
}

fn of_scoring(scoring: &Scoring, faces: Option<&Faces>) -> String {
    let of_counter = |counter: &Counter| format!("{}{}", counter.succeeds, of_test(counter.test, faces));
    let mut counters: Vec<_> = scoring.counters.iter().map(of_counter).collect();
    sort(&mut counters);
    counters.concat()
}

/// The faces that pass are consecutive, so the first and the last tell them all.
fn of_test(test: Test, faces: Option<&Faces>) -> String {
    let Some(faces) = faces else { return format!("{:?}{:?}", test.relation, test.threshold) };
    let mut passing = faces.representatives(test.threshold.as_slice());
    passing.retain(|&face| test.passes(&face.into(), faces.top));
    format!("{:?}..{:?}", passing.first(), passing.last())
}
