//! Let-sinking: moves each `let` down to the smallest expression that holds all its uses.
//!
//! This is variable elimination. Independent names end up in different subexpressions, so they are
//! never enumerated together, and a name that is used once disappears.

use super::plan::Facts;
use super::{Binding, Expr, Kind, Node, Rule, Slot, Times};
use crate::Span;
use crate::odds::value::Op;

/// Past this many nodes in a plan, names stay where they were written.
const MAX_NODES: usize = 200_000;

impl Facts {
    pub(super) fn bind(&mut self, binding: &Binding, body: &Node, span: Span) -> Node {
        self.sink(binding, body, span).unwrap_or_else(|| self.wrap(binding, body, span))
    }

    fn wrap(&mut self, binding: &Binding, body: &Node, span: Span) -> Node {
        self.make(Kind::Let(binding.clone(), body.clone()), body.ty.clone(), span)
    }

    /// `node` with the binding somewhere inside it, if there is such a place.
    fn sink(&mut self, binding: &Binding, node: &Node, span: Span) -> Option<Node> {
        let slots = binding.slots();
        if self.len() > MAX_NODES || !self.reads_any(node, &slots) {
            return None;
        }
        if let (Kind::Name(_), Rule::Once, [_]) = (&node.kind, &binding.rule, &slots[..]) {
            return Some(binding.value.clone());
        }
        let mut kind = node.kind.clone();
        let mut users = kind.children_mut();
        users.retain(|(_, child)| self.reads_any(child, &slots));
        match (&node.kind, &mut users[..]) {
            (Kind::Let(inner, body), [(Times::Once, child)]) if child.id == body.id => {
                if self.must_stay_outside(inner, body, &slots) {
                    return None;
                }
                **child = self.sink(binding, child, span)?;
            }
            // A named pool must stay outside the questions about it, which are what tells its throws apart.
            (_, [(Times::Once, child)]) if child.ty.is_pool && binding.value.ty.is_pool => {
                **child = self.sink(binding, child, span)?;
            }
            (_, [(Times::Once, child)]) => **child = self.bind(binding, child, span),
            (Kind::Chain(first, rest), _) => return self.sink_into_terms(binding, node, first, rest, span),
            (Kind::If(branches, otherwise), _) => {
                return self.sink_into_branches(binding, node, branches, otherwise, span);
            }
            _ => return None,
        }
        Some(self.remake(node, kind))
    }

    /// A question about a named pool is answered when that pool is thrown, so what it reads must be known by then.
    fn must_stay_outside(&self, inner: &Binding, body: &Expr, slots: &[Slot]) -> bool {
        inner.value.ty.is_pool
            && self.asks_about_both(body, &inner.slots(), slots)
            && self.uses(body, slots) > 1
    }

    fn asks_about_both(&self, node: &Expr, first: &[Slot], second: &[Slot]) -> bool {
        let within =
            || self.children(node).iter().any(|(_, child)| self.asks_about_both(child, first, second));
        self.reads_any(node, first)
            && self.reads_any(node, second)
            && (matches!(node.kind, Kind::Ask(_)) || within())
    }

    fn uses(&self, node: &Expr, slots: &[Slot]) -> usize {
        match node.kind {
            _ if !self.reads_any(node, slots) => 0,
            Kind::Name(_) => 1,
            _ => self.children(node).iter().map(|(_, child)| self.uses(child, slots)).sum(),
        }
    }

    /// Brackets together the terms that use the names, where their order does not matter.
    fn sink_into_terms(
        &mut self,
        binding: &Binding,
        node: &Expr,
        first: &Node,
        rest: &[(Op, Node)],
        span: Span,
    ) -> Option<Node> {
        let is_sum = rest.iter().all(|(op, _)| op.is_additive());
        let join = if is_sum { Op::Add } else { rest.first()?.0 };
        if !is_sum && (!join.commutes() || rest.iter().any(|(op, _)| *op != join)) {
            return None;
        }
        let slots = binding.slots();
        let terms = [(join, first.clone())].into_iter().chain(rest.iter().cloned());
        let (users, mut others): (Vec<_>, Vec<_>) = terms.partition(|(_, term)| self.reads_any(term, &slots));
        if others.is_empty() {
            return None;
        }
        // A chain has no sign before its first term, so the group takes that sign.
        let sign = users[0].0;
        let relative = |op: Op| if op == sign { join } else { Op::Subtract };
        let grouped = users[1..].iter().map(|(op, term)| (relative(*op), term.clone())).collect();
        let group = self.remake(node, Kind::Chain(users[0].1.clone(), grouped));
        let place = if self.reads_any(first, &slots) { 0 } else { others.len() };
        others.insert(place, (sign, self.wrap(binding, &group, span)));
        let (_, first) = others.remove(0);
        Some(self.remake(node, Kind::Chain(first, others)))
    }

    /// Gives each branch its own `let`, even a branch that does not use it, since its faults still count.
    fn sink_into_branches(
        &mut self,
        binding: &Binding,
        node: &Expr,
        branches: &[(Node, Node)],
        otherwise: &Node,
        span: Span,
    ) -> Option<Node> {
        let is_closed = matches!(binding.rule, Rule::Once) && self.reads(&binding.value).is_empty();
        let slots = binding.slots();
        if !is_closed
            || node.ty.is_pool
            || branches.iter().any(|(condition, _)| self.reads_any(condition, &slots))
        {
            return None;
        }
        self.share(&binding.value);
        let branches =
            branches.iter().map(|(condition, result)| (condition.clone(), self.bind(binding, result, span)));
        let kind = Kind::If(branches.collect(), self.bind(binding, otherwise, span));
        Some(self.remake(node, kind))
    }
}
