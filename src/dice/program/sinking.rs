//! Let-sinking: moves each `let` down to the smallest expression that holds all its uses.
//!
//! This is variable elimination. Independent names end up in different subexpressions, so they are
//! never enumerated together, and a name that is used once disappears.
//! Around a named pool, the names that its questions depend on float back up, so that all are thrown together.

use super::plan::Facts;
use super::{Ask, Binding, Expr, Kind, Node, Rule, Slot, Times};
use crate::Span;
use crate::odds::pool::Query;
use crate::odds::value::Op;

/// Past this many nodes in a plan, names stay where they were written.
const MAX_NODES: usize = 200_000;
/// At most so many names float up to one pool, and of those so many numbers with dice, whose outcomes multiply.
const MOST_FLOATED: usize = 32;
const MOST_FLOATED_THROWS: usize = 2;

impl Facts {
    pub(super) fn bind(&mut self, binding: &Binding, body: &Node, span: Span) -> Node {
        self.sink(binding, body, span).unwrap_or_else(|| self.wrap(binding, body, span))
    }

    /// The `let` around `body`, with the names that its pool is bound up with just outside it or just inside.
    fn wrap(&mut self, binding: &Binding, body: &Node, span: Span) -> Node {
        let is_thrown_pool = binding.value.ty.is_pool
            && self.has_dice(&binding.value)
            && !matches!(binding.rule, Rule::While { .. });
        let (bindings, body) = is_thrown_pool
            .then(|| self.floated(binding, body))
            .flatten()
            .unwrap_or_else(|| (vec![binding.clone()], body.clone()));
        bindings.into_iter().rfold(body, |body, binding| {
            let ty = body.ty.clone();
            self.make(Kind::Let(binding, body), ty, span)
        })
    }

    /// The bindings from the outermost in, and the body without them. They are absent if too many would float.
    fn floated(&mut self, binding: &Binding, body: &Node) -> Option<(Vec<Binding>, Node)> {
        let (mut outside, mut inside) = (vec![], vec![binding.clone()]);
        let (mut names, mut pools) = (binding.slots(), binding.slots());
        let mut body = body.clone();
        let mut throws = 0;
        while let Some((mut found, rest)) = self.float(&body, &pools, &[]) {
            body = rest;
            let (is_pool, has_dice) = (found.value.ty.is_pool, self.has_dice(&found.value));
            if has_dice && !is_pool {
                found.value = self.as_answer(&found.value);
                throws += 1;
            }
            if has_dice || self.reads_any(&found.value, &names) {
                names.extend(found.slots());
                pools.extend(found.slots().into_iter().filter(|_| is_pool));
                inside.push(found);
            } else {
                outside.push(found);
            }
            if outside.len() + inside.len() > MOST_FLOATED
                || throws > MOST_FLOATED_THROWS
                || self.len() > MAX_NODES
            {
                return None;
            }
        }
        Some(([outside, inside].concat(), body))
    }

    /// The first `let` in `node` that is bound up with the `pools` and reads no name declared `between`, and `node` without it.
    fn float(&mut self, node: &Node, pools: &[Slot], between: &[Slot]) -> Option<(Binding, Node)> {
        if !self.reads_any(node, pools) {
            return None;
        }
        let mut kind = node.kind.clone();
        let mut found = None;
        for (_, child) in kind.children_mut().into_iter().filter(|(times, _)| *times == Times::Once) {
            let mut between = between.to_vec();
            if let Kind::Let(binding, body) = &node.kind
                && child.id == body.id
            {
                if !self.reads_any(&binding.value, &between) && self.is_bound_up(binding, body, pools) {
                    return Some((binding.clone(), body.clone()));
                }
                between.extend(binding.slots());
            }
            if let Some((binding, rest)) = self.float(child, pools, &between) {
                (found, *child) = (Some(binding), rest);
                break;
            }
        }
        Some((found?, self.remake(node, kind)))
    }

    fn is_bound_up(&self, binding: &Binding, body: &Expr, pools: &[Slot]) -> bool {
        matches!(binding.rule, Rule::Once)
            && (self.is_made_from(&binding.value, pools)
                || self.asks_about_both(body, &binding.slots(), pools))
    }

    /// The value as the total of a pool that holds only it. As the answer to a question, it is thrown with the named pools.
    fn as_answer(&mut self, value: &Node) -> Node {
        let pool = self.make(Kind::Totals(vec![(None, value.clone())]), value.ty.pooled(), value.span);
        self.remake(value, Kind::Ask(Ask { query: Query::Total, pool, other: None, arguments: vec![] }))
    }

    /// Whether it is a pool whose members come from those of the `pools`.
    fn is_made_from(&self, node: &Expr, pools: &[Slot]) -> bool {
        let from_child = || self.children(node).iter().any(|(_, child)| self.is_made_from(child, pools));
        node.ty.is_pool
            && self.reads_any(node, pools)
            && (matches!(node.kind, Kind::Name(_) | Kind::Each(_)) || from_child())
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
            && (matches!(node.kind, Kind::Ask(_)) || node.ty.is_pool || within())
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
