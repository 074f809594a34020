//! A program rearranged for its odds. It gives each result as often, but may draw in another order.
//!
//! Labels and definitions are gone, and each `let` reaches over as little as it can.

use super::lumping::lumped;
use super::{Ask, Binding, Expr, Kind, Node, Program, Rule, Slot, Times, Type};
use crate::Span;
use crate::odds::pool::Query;
use crate::sort::sort;
use std::sync::Arc;

pub struct Plan {
    pub body: Node,
    pub slots: usize,
    pub facts: Facts,
}

/// What is known of each node, by its `id`.
#[derive(Default)]
pub struct Facts(Vec<Fact>);

struct Fact {
    children: Vec<(Times, Node)>,
    /// Its free names, in order.
    reads: Vec<Slot>,
    has_dice: bool,
    /// Whether it stands in more than one place.
    is_shared: bool,
}

impl Plan {
    pub fn new(program: &Program) -> Self {
        let mut facts = Facts::default();
        let lumped = program.repeats_until.then(|| lumped(&program.body)).flatten();
        Self { body: facts.planned(lumped.as_ref().unwrap_or(&program.body)), slots: program.slots, facts }
    }
}

impl Facts {
    pub fn children(&self, node: &Expr) -> &[(Times, Node)] {
        &self.0[node.id].children
    }

    pub fn reads(&self, node: &Expr) -> &[Slot] {
        &self.0[node.id].reads
    }

    pub fn reads_any(&self, node: &Expr, slots: &[Slot]) -> bool {
        self.reads(node).iter().any(|slot| slots.contains(slot))
    }

    pub fn has_dice(&self, node: &Expr) -> bool {
        self.0[node.id].has_dice
    }

    pub fn is_shared(&self, node: &Expr) -> bool {
        self.0[node.id].is_shared
    }

    pub(super) fn share(&mut self, node: &Expr) {
        self.0[node.id].is_shared = true;
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    pub(super) fn make(&mut self, mut kind: Kind, ty: Type, span: Span) -> Node {
        let children: Vec<_> =
            kind.children_mut().into_iter().map(|(times, child)| (times, child.clone())).collect();
        let mut reads: Vec<Slot> =
            children.iter().flat_map(|(_, child)| self.reads(child)).copied().collect();
        match &kind {
            Kind::Name(name) => reads.push(name.slot),
            Kind::Let(binding, _) => reads.retain(|slot| binding.names.iter().all(|name| name.slot != *slot)),
            Kind::Each(each) => reads.retain(|slot| each.name.slot != *slot),
            _ => {}
        }
        sort(&mut reads);
        reads.dedup();
        let throws = matches!(kind, Kind::Dice(_) | Kind::Draw { .. } | Kind::Deal { .. });
        let has_dice = throws || children.iter().any(|(_, child)| self.has_dice(child));
        self.0.push(Fact { children, reads, has_dice, is_shared: false });
        Arc::new(Expr { kind, ty, span, id: self.0.len() - 1 })
    }

    /// A node like `node`, of another kind.
    pub(super) fn remake(&mut self, node: &Expr, kind: Kind) -> Node {
        self.make(kind, node.ty.clone(), node.span)
    }

    fn planned(&mut self, node: &Expr) -> Node {
        if let Kind::Labelled(inner, _) | Kind::Define(_, inner) | Kind::Call { body: inner, .. } = &node.kind
        {
            return self.planned(inner);
        }
        if let Some(inside) = asked_inside(node) {
            return self.planned(&inside);
        }
        let mut kind = node.kind.clone();
        for (_, child) in kind.children_mut() {
            *child = self.planned(child);
        }
        match kind {
            Kind::Let(binding, body) => {
                let (binding, body) = self.as_total(&binding, &body).unwrap_or((binding, body));
                self.bind(&binding, &body, node.span)
            }
            _ => self.remake(node, kind),
        }
    }

    /// The same `let` of the pool's total, if that is all that is asked of the pool.
    fn as_total(&mut self, binding: &Binding, body: &Node) -> Option<(Binding, Node)> {
        let Binding { names, value, rule } = binding;
        if !value.ty.is_pool || value.ty.texts.is_some() {
            return None;
        }
        let rule = match rule {
            Rule::Once => Rule::Once,
            Rule::Given(test) => Rule::Given(self.with_total_for(names[0].slot, test)?),
            Rule::While { .. } => return None,
        };
        let body = self.with_total_for(names[0].slot, body)?;
        let total = Ask { query: Query::Total, pool: value.clone(), other: None, arguments: vec![] };
        let value = self.make(Kind::Ask(total), value.ty.single(), value.span);
        Some((Binding { names: names.clone(), value, rule }, body))
    }

    fn with_total_for(&mut self, slot: Slot, node: &Node) -> Option<Node> {
        match &node.kind {
            _ if !self.reads_any(node, &[slot]) => Some(node.clone()),
            Kind::Name(_) => None,
            Kind::Ask(Ask { query: Query::Total, pool, .. }) if matches!(pool.kind, Kind::Name(_)) => {
                Some(self.remake(node, pool.kind.clone()))
            }
            _ => {
                let mut kind = node.kind.clone();
                for (_, child) in kind.children_mut() {
                    *child = self.with_total_for(slot, child)?;
                }
                Some(self.remake(node, kind))
            }
        }
    }
}

/// Moves a question about `let ... in p` or `if ... then p else q` inside, to where the pool is made.
fn asked_inside(node: &Expr) -> Option<Node> {
    let Kind::Ask(ask @ Ask { other: None, .. }) = &node.kind else { return None };
    let like_node = |kind| Arc::new(Expr { kind, ty: node.ty.clone(), span: node.span, id: 0 });
    let about = |pool: &Node| like_node(Kind::Ask(Ask { pool: pool.clone(), ..ask.clone() }));
    // Copies of a larger argument, one for each branch, could multiply without bound.
    let is_small = |argument: &Node| matches!(argument.inner().kind, Kind::Literal(_) | Kind::Name(_));
    match &ask.pool.kind {
        Kind::Labelled(pool, _) | Kind::Define(_, pool) | Kind::Call { body: pool, .. } => Some(about(pool)),
        Kind::Let(binding, pool) => Some(like_node(Kind::Let(binding.clone(), about(pool)))),
        Kind::If(branches, otherwise) if ask.arguments.len() <= 1 && ask.arguments.iter().all(is_small) => {
            let branches = branches.iter().map(|(condition, pool)| (condition.clone(), about(pool)));
            Some(like_node(Kind::If(branches.collect(), about(otherwise))))
        }
        _ => None,
    }
}
