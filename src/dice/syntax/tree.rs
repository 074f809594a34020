//! The syntax tree: what was written and where, with no name resolved.

use super::Text;
use crate::message::ForeignModifier;
use crate::odds::pool::{Counter, Explosion, Keep, Modifier, Sort, Test};
use crate::odds::value::{Datum, Faces, Number, Op, Relation, Unary};
use crate::{Error, Span};
use std::sync::Arc;

pub struct Line {
    pub repeats: u32,
    pub rolls: Vec<Expr>,
    /// The fault of any text after the rolls. A fault within them comes first.
    pub left_over: Option<Error>,
    /// The text, with its comments blanked out.
    pub code: Text,
    /// The numbers that are written as thousands are: `1.000`, `12,500`.
    pub grouped: Vec<Span>,
}

pub struct Expr {
    pub kind: Kind,
    pub span: Span,
}

pub enum Kind {
    Literal(Datum),
    Name(Word),
    Unary(Unary, Box<Expr>),
    /// Applied left to right. A list, so that a long sum does not make a deep tree.
    Chain(Box<Expr>, Vec<(Op, Expr)>),
    /// Conditions with their results, then the result when none holds.
    If(Vec<(Expr, Expr)>, Box<Expr>),
    Tuple(Vec<Expr>),
    Brackets(Box<Expr>),
    Labelled(Box<Expr>, Arc<str>),
    Declare(Vec<Declaration>, Box<Expr>),
    Call(Word, Vec<Expr>),
    /// `count`, whose second argument is a test.
    Count(Box<Expr>, Option<(Relation, Box<Expr>)>),
    Pool(Box<Pool>),
}

/// A name, in lower case.
#[derive(Clone)]
pub struct Word {
    pub name: Arc<str>,
    pub span: Span,
}

pub enum Declaration {
    /// More than one name takes a tuple apart.
    Let {
        names: Vec<Word>,
        value: Expr,
        rule: Rule,
    },
    Define(Definition),
}

pub enum Rule {
    Once,
    Given(Expr),
    While { test: Expr, step: Expr },
}

pub struct Definition {
    pub name: Word,
    pub parameters: Vec<Word>,
    pub body: Expr,
}

pub struct Pool {
    pub members: Members,
    /// Where the members end and the attachments begin.
    pub attached_at: u32,
    pub attachments: Vec<Attachment>,
}

pub enum Members {
    Dice {
        count: Expr,
        sides: Sides,
    },
    /// `{a, 3x b}`: each item, with any number of repeats.
    List(Vec<(Option<Expr>, Expr)>),
    Comprehension(Box<Comprehension>),
}

pub enum Sides {
    Fixed(Faces),
    Rolled(Expr),
}

/// `{body for name in source if filter}`. With a `last`, the source is the start of a range.
pub struct Comprehension {
    pub body: Expr,
    pub name: Word,
    pub source: Expr,
    pub last: Option<Expr>,
    pub filter: Option<Expr>,
}

/// A modifier, a sort or a tally.
pub struct Attachment {
    pub kind: Attached,
    /// The letters that it starts with. A comparison standing alone has none.
    pub spelling: &'static str,
    pub span: Span,
}

#[derive(Clone, Copy)]
pub enum Attached {
    Keep(Keep, u32),
    /// With no test, the lowest face.
    Reroll {
        test: Option<Test>,
        once: bool,
    },
    Explode(Explosion, Test),
    Clamp(Op, Number),
    Sort(Sort),
    Tally(Counter),
    /// Another roller's, which is read only to be refused by name.
    Foreign(ForeignModifier, Option<Test>),
}

impl Declaration {
    fn parts(&self) -> Vec<&Expr> {
        match self {
            Self::Let { value, rule: Rule::Once, .. } | Self::Define(Definition { body: value, .. }) => {
                vec![value]
            }
            Self::Let { value, rule: Rule::Given(test), .. } => vec![value, test],
            Self::Let { value, rule: Rule::While { test, step }, .. } => vec![value, test, step],
        }
    }
}

impl Attachment {
    /// The test of a comparison standing alone, which could be meant for the total.
    pub fn bare_test(&self) -> Option<Test> {
        match self.kind {
            Attached::Tally(counter) if self.spelling.is_empty() => Some(counter.test),
            _ => None,
        }
    }

    pub fn test(&self) -> Option<Test> {
        match self.kind {
            Attached::Reroll { test, .. } | Attached::Foreign(_, test) => test,
            Attached::Explode(_, test) | Attached::Tally(Counter { test, .. }) => Some(test),
            _ => None,
        }
    }
}

impl Pool {
    pub fn tallies(&self) -> impl Iterator<Item = &Attachment> {
        self.attachments.iter().filter(|attachment| matches!(attachment.kind, Attached::Tally(_)))
    }

    pub fn is_tallied(&self) -> bool {
        self.tallies().next().is_some()
    }

    /// The modifiers among some of its attachments. Adjacent rerolls of one kind form one set of faces.
    pub fn modifiers(&self, attachments: &[Attachment]) -> Vec<Modifier> {
        let lowest = self.fixed_faces().map_or(Number::ONE, |faces| faces.lowest);
        let mut modifiers = vec![];
        for attachment in attachments {
            match attachment.kind {
                Attached::Keep(keep, n) => modifiers.push(Modifier::Keep(keep, n)),
                Attached::Explode(explosion, test) => modifiers.push(Modifier::Explode(explosion, test)),
                Attached::Clamp(op, bound) => modifiers.push(Modifier::Clamp(op, bound)),
                Attached::Reroll { test, once } => {
                    let test = test.unwrap_or(Test { relation: Relation::Equal, threshold: Some(lowest) });
                    match modifiers.last_mut() {
                        Some(Modifier::Reroll { tests, once: was }) if *was == once => tests.push(test),
                        _ => modifiers.push(Modifier::Reroll { tests: vec![test], once }),
                    }
                }
                Attached::Sort(_) | Attached::Tally(_) | Attached::Foreign(..) => {}
            }
        }
        modifiers
    }

    /// The attachments that have acted by the time that the test of the one at `place` is made.
    pub fn before_test(&self, place: usize) -> &[Attachment] {
        let is_reroll = |attachment: &&Attachment| matches!(attachment.kind, Attached::Reroll { .. });
        match self.attachments[place].kind {
            Attached::Tally(_) => &self.attachments,
            // Adjacent rerolls are one modifier.
            Attached::Reroll { .. } => {
                &self.attachments
                    [..place - self.attachments[..place].iter().rev().take_while(is_reroll).count()]
            }
            _ => &self.attachments[..place],
        }
    }

    pub fn fixed_faces(&self) -> Option<&Faces> {
        match &self.members {
            Members::Dice { sides: Sides::Fixed(faces), .. } => Some(faces),
            _ => None,
        }
    }
}

impl Expr {
    /// The expression inside any brackets and labels.
    pub fn inner(&self) -> &Self {
        match &self.kind {
            Kind::Brackets(inner) | Kind::Labelled(inner, _) => inner.inner(),
            _ => self,
        }
    }

    pub fn as_pool(&self) -> Option<&Pool> {
        match &self.inner().kind {
            Kind::Pool(pool) => Some(pool),
            _ => None,
        }
    }

    pub fn as_literal(&self) -> Option<&Datum> {
        match &self.inner().kind {
            Kind::Literal(value) => Some(value),
            _ => None,
        }
    }

    pub fn as_number(&self) -> Option<Number> {
        self.as_literal()?.as_number()
    }

    pub fn is_comparison(&self) -> bool {
        matches!(&self.kind, Kind::Chain(_, rest) if matches!(rest[0].0, Op::Compare(_)))
    }

    pub fn is_count(&self) -> bool {
        matches!(self.inner().kind, Kind::Count(..)) || self.as_pool().is_some_and(Pool::is_tallied)
    }

    /// The expressions within it, but for the numbers of dice, faces and repeats.
    pub fn children(&self) -> Vec<&Self> {
        match &self.kind {
            Kind::Literal(_) | Kind::Name(_) => vec![],
            Kind::Unary(_, inner)
            | Kind::Brackets(inner)
            | Kind::Labelled(inner, _)
            | Kind::Count(inner, _) => vec![inner],
            Kind::Chain(first, rest) => {
                [&**first].into_iter().chain(rest.iter().map(|(_, term)| term)).collect()
            }
            Kind::If(branches, otherwise) => branches
                .iter()
                .flat_map(|(condition, result)| [condition, result])
                .chain([&**otherwise])
                .collect(),
            Kind::Tuple(parts) | Kind::Call(_, parts) => parts.iter().collect(),
            Kind::Declare(declarations, body) => {
                declarations.iter().flat_map(Declaration::parts).chain([&**body]).collect()
            }
            Kind::Pool(pool) => match &pool.members {
                Members::Dice { .. } => vec![],
                Members::List(items) => items.iter().map(|(_, item)| item).collect(),
                Members::Comprehension(each) => {
                    [&each.body, &each.source].into_iter().chain(&each.filter).collect()
                }
            },
        }
    }

    /// The terms of unbracketed arithmetic.
    pub fn operands(&self) -> Vec<&Self> {
        let mut operands = vec![];
        self.add_operands(&mut operands);
        operands
    }

    fn add_operands<'a>(&'a self, operands: &mut Vec<&'a Self>) {
        match &self.kind {
            Kind::Chain(first, rest) => {
                first.add_operands(operands);
                rest.iter().for_each(|(_, term)| term.add_operands(operands));
            }
            Kind::Unary(Unary::Negate, inner) | Kind::Labelled(inner, _) => inner.add_operands(operands),
            _ => operands.push(self),
        }
    }
}
