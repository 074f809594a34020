use super::Type;
use crate::odds::pool::{Counter, Keep, Modifier, Query, Sort};
use crate::odds::value::{Datum, Faces, Op, Unary};
use crate::{Result, Span};
use std::sync::Arc;

/// Where a name's value is kept. No two names of a program share one.
pub type Slot = usize;
pub type Node = Arc<Expr>;

pub struct Expr {
    pub kind: Kind,
    pub ty: Type,
    pub span: Span,
    /// Its place among the nodes of a plan. It is 0 outside one.
    pub id: usize,
}

/// A pool stands only where a pool is wanted. Anywhere else the checker has asked for its total.
#[derive(Clone)]
pub enum Kind {
    Literal(Datum),
    Name(Name),
    Unary(Unary, Node),
    /// Applied left to right.
    Chain(Node, Vec<(Op, Node)>),
    /// Conditions with their results, then the result when none holds.
    If(Vec<(Node, Node)>, Node),
    Tuple(Vec<Node>),
    Labelled(Node, Arc<str>),
    Let(Binding, Node),
    /// Only the reading looks at a definition, and at a call's name and arguments.
    Define(Definition, Node),
    /// The body is the definition written out, inside a `Let` for each argument.
    Call {
        name: Arc<str>,
        arguments: Vec<Node>,
        body: Node,
    },
    Ask(Ask),

    Dice(Dice),
    /// Every face of a die: a whole deck.
    Faces(Sides),
    /// From the faces of a die, without replacement.
    Draw {
        count: Node,
        sides: Sides,
    },
    /// From the members of a pool, without replacement.
    Deal {
        count: Node,
        pool: Node,
    },
    /// Each item, with any number of repeats.
    Totals(Vec<(Option<Node>, Node)>),
    Union(Vec<Node>),
    Each(Each),
    Range(Node, Node),
    Sets(Node),
    Without(Node, Node),
    Braces {
        members: Node,
        keeps: Vec<(Keep, u32)>,
        scoring: Scoring,
    },
}

#[derive(Clone)]
pub struct Name {
    pub slot: Slot,
    pub name: Arc<str>,
}

#[derive(Clone)]
pub struct Binding {
    /// More than one name takes a tuple apart.
    pub names: Vec<Name>,
    pub value: Node,
    pub rule: Rule,
}

#[derive(Clone)]
pub enum Rule {
    Once,
    Given(Node),
    While { test: Node, step: Node },
}

#[derive(Clone)]
pub struct Definition {
    pub name: Arc<str>,
    pub parameters: Vec<Arc<str>>,
    pub body: Node,
}

/// A function of one pool, or of two. The pools are rolled first.
#[derive(Clone)]
pub struct Ask {
    pub query: Query,
    pub pool: Node,
    pub other: Option<Node>,
    pub arguments: Vec<Node>,
}

#[derive(Clone)]
pub struct Dice {
    pub count: Node,
    pub sides: Sides,
    pub modifiers: Vec<Modifier>,
    pub scoring: Scoring,
}

#[derive(Clone)]
pub enum Sides {
    Fixed(Faces),
    Rolled(Node),
}

/// What follows a pool's modifiers, wherever it is written.
#[derive(Clone, Default)]
pub struct Scoring {
    pub sort: Option<Sort>,
    pub counters: Vec<Counter>,
}

/// A comprehension.
#[derive(Clone)]
pub struct Each {
    pub name: Name,
    pub source: Node,
    pub filter: Option<Node>,
    pub body: Node,
}

/// How often a child is rolled, each time that its parent is.
#[derive(Clone, Copy, PartialEq)]
pub enum Times {
    Once,
    AtMostOnce,
    Any,
}

/// The die for a rolled number of sides, checked as a written one is.
pub fn rolled_faces(sides: &Datum, modifiers: &[Modifier]) -> Result<Faces> {
    let faces = Faces::plain(sides)?;
    modifiers.iter().try_for_each(|modifier| modifier.check_ends(&faces))?;
    Ok(faces)
}

impl Binding {
    pub fn slots(&self) -> Vec<Slot> {
        self.names.iter().map(|name| name.slot).collect()
    }
}

impl Dice {
    /// The number and faces of the dice, where neither is rolled.
    pub fn fixed(&self) -> Option<(u32, &Faces)> {
        let Sides::Fixed(faces) = &self.sides else { return None };
        Some((self.count.as_literal()?.as_whole()?.try_into().ok()?, faces))
    }

    /// Whether it tallies one die, which then passes or fails.
    pub fn is_test(&self) -> bool {
        let thrown = self.fixed().map(|(count, _)| count);
        let kept = self.modifiers.iter().fold(thrown, |size, modifier| modifier.size_after(size));
        kept == Some(1) && matches!(self.scoring.counters[..], [counter] if counter.succeeds)
    }

    /// As `fixed`, where the pool's value is simply their sum.
    pub fn unmodified(&self) -> Option<(u32, &Faces)> {
        self.fixed().filter(|_| self.modifiers.is_empty() && self.scoring.counters.is_empty())
    }

    /// As `unmodified`, where they are not even sorted.
    pub fn plain(&self) -> Option<(u32, &Faces)> {
        self.unmodified().filter(|_| self.scoring.sort.is_none())
    }
}

impl Expr {
    /// The expression inside what the checker has put around it.
    pub fn as_written(&self) -> &Self {
        match &self.kind {
            Kind::Ask(Ask { query: Query::Total, pool: inner, .. }) | Kind::Unary(Unary::Numeric, inner) => {
                inner.as_written()
            }
            _ => self,
        }
    }

    /// As `as_written`, and inside any labels too.
    pub fn inner(&self) -> &Self {
        match &self.as_written().kind {
            Kind::Labelled(inner, _) => inner.inner(),
            _ => self.as_written(),
        }
    }

    pub fn as_literal(&self) -> Option<&Datum> {
        match &self.inner().kind {
            Kind::Literal(value) => Some(value),
            _ => None,
        }
    }

    pub fn as_dice(&self) -> Option<&Dice> {
        match &self.inner().kind {
            Kind::Dice(dice) => Some(dice),
            _ => None,
        }
    }

    /// The expression as a flat sum: each term, and whether it is subtracted.
    pub fn terms(&self) -> Vec<(bool, &Self)> {
        let mut terms = vec![];
        self.add_terms(false, &mut terms);
        terms
    }

    fn add_terms<'a>(&'a self, minus: bool, terms: &mut Vec<(bool, &'a Self)>) {
        match &self.kind {
            Kind::Chain(first, rest) if rest.iter().all(|(op, _)| op.is_additive()) => {
                first.add_terms(minus, terms);
                for (op, term) in rest {
                    term.add_terms(minus != (*op == Op::Subtract), terms);
                }
            }
            Kind::Unary(Unary::Negate, inner) => inner.add_terms(!minus, terms),
            Kind::Labelled(inner, _) => inner.add_terms(minus, terms),
            _ => terms.push((minus, self)),
        }
    }
}

impl Kind {
    /// The expressions that are rolled as part of this one.
    pub fn children_mut(&mut self) -> Vec<(Times, &mut Node)> {
        use Times::{Any, AtMostOnce, Once};
        fn once<'a>(nodes: impl IntoIterator<Item = &'a mut Node>) -> Vec<(Times, &'a mut Node)> {
            nodes.into_iter().map(|node| (Once, node)).collect()
        }
        match self {
            Self::Literal(_) | Self::Name(_) | Self::Faces(Sides::Fixed(_)) => vec![],
            Self::Unary(_, inner)
            | Self::Labelled(inner, _)
            | Self::Define(_, inner)
            | Self::Call { body: inner, .. }
            | Self::Sets(inner)
            | Self::Faces(Sides::Rolled(inner))
            | Self::Braces { members: inner, .. } => once([inner]),
            Self::Range(a, b) | Self::Without(a, b) | Self::Deal { count: a, pool: b } => once([a, b]),
            Self::Tuple(parts) | Self::Union(parts) => once(parts),
            Self::Chain(first, rest) => {
                once([first].into_iter().chain(rest.iter_mut().map(|(_, term)| term)))
            }
            Self::Ask(Ask { pool, other, arguments, .. }) => {
                once([pool].into_iter().chain(other).chain(arguments))
            }
            Self::Dice(Dice { count, sides, .. }) | Self::Draw { count, sides } => match sides {
                Sides::Fixed(_) => once([count]),
                Sides::Rolled(sides) => once([count, sides]),
            },
            Self::If(branches, otherwise) => {
                let parts = branches
                    .iter_mut()
                    .flat_map(|(condition, result)| [condition, result])
                    .chain([otherwise]);
                parts
                    .enumerate()
                    .map(|(place, part)| (if place == 0 { Once } else { AtMostOnce }, part))
                    .collect()
            }
            Self::Let(Binding { value, rule, .. }, body) => match rule {
                Rule::Once => once([value, body]),
                Rule::Given(test) => vec![(Any, value), (Any, test), (Once, body)],
                Rule::While { test, step } => vec![(Once, value), (Any, test), (Any, step), (Once, body)],
            },
            Self::Totals(items) => {
                let parts = items.iter_mut().flat_map(|(repeats, item)| match repeats {
                    Some(repeats) => vec![(Once, repeats), (Any, item)],
                    None => vec![(Once, item)],
                });
                parts.collect()
            }
            Self::Each(Each { source, filter, body, .. }) => {
                let repeated = filter.iter_mut().chain([body]).map(|node| (Any, node));
                [(Once, source)].into_iter().chain(repeated).collect()
            }
        }
    }
}
