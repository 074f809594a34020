//! Finds all that is asked of a named pool, so that its odds need tell no more throws apart.

use crate::dice::program::{Ask, Binding, Each, Expr, Facts, Kind, Node, Rule, Slot, Times};
use crate::odds::pool::Query;
use crate::odds::value::Relation;

/// One or more named pools that are thrown together, and the questions that are the only uses of them.
pub struct Questions {
    pub slots: Vec<Slot>,
    pub pools: Vec<Node>,
    /// Each with the `id` of its node.
    pub asks: Vec<(usize, Ask)>,
    /// How many of the first `asks` stand in the arguments of others, as in `count(p, =highest(p))`.
    pub inner: usize,
    pub body: Node,
}

/// A `count(pool, v)` within a comprehension over `v`.
pub struct Counted {
    pub id: usize,
    pub relation: Relation,
    pub pool: Node,
}

impl Questions {
    /// They are absent if anything needs the members themselves.
    pub fn find(facts: &Facts, expr: &Expr, binding: &Binding, body: &Node) -> Option<Self> {
        let first = Self {
            slots: binding.slots(),
            pools: vec![binding.value.clone()],
            asks: vec![],
            inner: 0,
            body: body.clone(),
        };
        match &binding.rule {
            Rule::Once => first.with_neighbours(facts, expr),
            Rule::Given(test) => first.asked_in(facts, expr, Some(test)),
            Rule::While { .. } => None,
        }
    }

    /// Takes in the pools that are named next, for as long as a question about several needs that.
    fn with_neighbours(mut self, facts: &Facts, expr: &Expr) -> Option<Self> {
        loop {
            if let Some(found) = self.asked_in(facts, expr, None) {
                return Some(found);
            }
            let Kind::Let(Binding { names, value, rule: Rule::Once }, body) = &self.body.kind else {
                return None;
            };
            if !value.ty.is_pool || facts.reads_any(value, &self.slots) {
                return None;
            }
            self.slots.push(names[0].slot);
            self.pools.push(value.clone());
            self.body = body.clone();
        }
    }

    fn asked_in(&self, facts: &Facts, expr: &Expr, test: Option<&Node>) -> Option<Self> {
        let search = Search { facts, slots: &self.slots, outer: facts.reads(expr) };
        let mut found = Found::default();
        let is_complete =
            test.into_iter().chain([&self.body]).all(|user| search.asks_in(user, false, &mut found));
        // An inner answer is guessed and then confirmed, which needs the same dice both times.
        if !is_complete || found.asks.is_empty() || (found.has_dice && !found.inner.is_empty()) {
            return None;
        }
        let (inner, asks) = (found.inner.len(), [found.inner, found.asks].concat());
        Some(Self {
            slots: self.slots.clone(),
            pools: self.pools.clone(),
            asks,
            inner,
            body: self.body.clone(),
        })
    }
}

#[derive(Default)]
struct Found {
    asks: Vec<(usize, Ask)>,
    inner: Vec<(usize, Ask)>,
    has_dice: bool,
}

/// Each place where a comprehension counts one of the pools in `slots`. It is absent if it uses them otherwise.
pub fn counted_in(facts: &Facts, expr: &Expr, each: &Each, slots: &[Slot]) -> Option<Vec<Counted>> {
    let search = Search { facts, slots, outer: facts.reads(expr) };
    let mut counted = vec![];
    let is_complete = each
        .filter
        .iter()
        .chain([&each.body])
        .all(|part| search.counts_in(part, each.name.slot, &mut counted));
    is_complete.then_some(counted)
}

struct Search<'a> {
    facts: &'a Facts,
    slots: &'a [Slot],
    /// The names that are known before the pools are thrown.
    outer: &'a [Slot],
}

impl Search<'_> {
    fn reads_pools(&self, node: &Expr) -> bool {
        self.facts.reads_any(node, self.slots)
    }

    fn reads_nothing_later(&self, node: &Expr) -> bool {
        self.facts.reads(node).iter().all(|slot| self.slots.contains(slot) || self.outer.contains(slot))
    }

    /// Whether every use of the pools in `node` is a question that can be answered as they are thrown.
    fn asks_in(&self, node: &Expr, is_repeated: bool, found: &mut Found) -> bool {
        if !self.reads_pools(node) {
            return true;
        }
        // Any dice of its own are thrown with the pools, and so only once.
        if let Kind::Ask(ask) = &node.kind
            && !(is_repeated && self.facts.has_dice(node))
            && self.reads_nothing_later(node)
            && ask.other.iter().chain([&ask.pool]).all(|pool| self.can_sweep(pool))
            && let Some(inner) = self.asks_in_arguments(ask)
        {
            found.asks.push((node.id, ask.clone()));
            found.inner.extend(inner);
            found.has_dice |= self.facts.has_dice(node);
            return true;
        }
        let in_child =
            |(times, child): &(Times, Node)| self.asks_in(child, is_repeated || *times == Times::Any, found);
        !matches!(node.kind, Kind::Name(_)) && self.facts.children(node).iter().all(in_child)
    }

    fn asks_in_arguments(&self, ask: &Ask) -> Option<Vec<(usize, Ask)>> {
        let mut found = Found::default();
        let is_complete = ask.arguments.iter().all(|argument| self.asks_in(argument, false, &mut found));
        (is_complete && found.inner.is_empty()).then_some(found.asks)
    }

    /// Whether this pool's members follow from the named pools', a face at a time.
    fn can_sweep(&self, pool: &Expr) -> bool {
        match &pool.kind {
            _ if !self.reads_pools(pool) => true,
            Kind::Name(_) | Kind::Sets(_) | Kind::Without(..) | Kind::Union(_) | Kind::Braces { .. } => {
                self.facts.children(pool).iter().all(|(_, child)| self.can_sweep(child))
            }
            Kind::Each(each) => {
                let has_dice = each.filter.iter().chain([&each.body]).any(|part| self.facts.has_dice(part));
                !has_dice
                    && self.can_sweep(&each.source)
                    && counted_in(self.facts, pool, each, self.slots).is_some()
            }
            _ => false,
        }
    }

    fn counts_in(&self, node: &Expr, member: Slot, counted: &mut Vec<Counted>) -> bool {
        match &node.kind {
            _ if !self.reads_pools(node) => true,
            Kind::Name(_) => false,
            Kind::Ask(Ask { query: Query::Count(Some(relation)), pool, arguments, .. })
                if matches!(&arguments[0].kind, Kind::Name(name) if name.slot == member)
                    && self.reads_nothing_later(pool)
                    && self.can_sweep(pool) =>
            {
                counted.push(Counted { id: node.id, relation: *relation, pool: pool.clone() });
                true
            }
            _ => self.facts.children(node).iter().all(|(_, child)| self.counts_in(child, member, counted)),
        }
    }
}
