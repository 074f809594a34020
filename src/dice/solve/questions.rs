//! Finds all that is asked of a named pool, so that its odds need tell no more throws apart.
//!
//! A question's stage is how many rounds of answers it must wait for: `count(p, =highest(p))` is of stage 1.

use crate::dice::program::{Ask, Binding, Expr, Facts, Kind, Node, Rule, Slot, Times};
use crate::odds::pool::Query;
use crate::odds::value::Relation;
use crate::sort::sort_by;

/// A search that visits more nodes than this gives up.
const MOST_VISITS: usize = 200_000;

/// One or more named pools that are thrown together, and the questions that are the only uses of them.
pub struct Questions {
    /// The pools, and the names between them that follow from the answers. Each has the stage by which it is known.
    pub bindings: Vec<(Binding, usize)>,
    pub pools: Vec<Slot>,
    /// By stage.
    pub asks: Vec<Asked>,
    pub counted: Vec<Counted>,
    pub body: Node,
}

#[derive(Clone)]
pub struct Asked {
    pub id: usize,
    pub ask: Ask,
    pub stage: usize,
}

/// A `count(pool, v)` within a comprehension over `v`. Both are given by their `id`.
#[derive(Clone)]
pub struct Counted {
    pub id: usize,
    pub within: usize,
    pub relation: Relation,
    pub pool: Node,
}

impl Questions {
    /// They are absent if anything needs the members themselves.
    ///
    /// It takes in the names that are declared next, for as long as some question needs that.
    pub fn find(facts: &Facts, expr: &Expr, binding: &Binding, mut body: &Node) -> Option<Self> {
        let mut search = Search {
            facts,
            outer: facts.reads(expr),
            bindings: vec![(binding.clone(), 0)],
            pools: binding.slots(),
            asks: vec![],
            counted: vec![],
            uses: 0,
            visits: 0,
        };
        match &binding.rule {
            Rule::Once => {}
            Rule::Given(test) => drop(search.known_by(test, false)?),
            Rule::While { .. } => return None,
        }
        while search.attempt(|search| search.known_by(body, false)).is_none() {
            let Kind::Let(next @ Binding { rule: Rule::Once, .. }, rest) = &body.kind else { return None };
            search.take_in(next)?;
            body = rest;
        }
        let Search { bindings, pools, mut asks, counted, .. } = search;
        sort_by(&mut asks, |a, b| a.stage.cmp(&b.stage));
        (!asks.is_empty()).then(|| Self { bindings, pools, asks, counted, body: body.clone() })
    }

    /// A pool that nothing asks about must still be thrown, since it may hold a fault.
    pub fn last_stage(&self) -> usize {
        let pools =
            self.bindings.iter().filter(|(binding, _)| binding.value.ty.is_pool).map(|(_, stage)| *stage);
        pools.chain(self.asks.last().map(|asked| asked.stage)).max().unwrap_or(0)
    }
}

/// Each of its searches gives the stage by which a node is known. That is absent if the node needs a pool's members.
struct Search<'a> {
    facts: &'a Facts,
    /// The names that are known before the pools are thrown.
    outer: &'a [Slot],
    bindings: Vec<(Binding, usize)>,
    pools: Vec<Slot>,
    asks: Vec<Asked>,
    counted: Vec<Counted>,
    /// How often a named pool has been met as a pool.
    uses: usize,
    visits: usize,
}

impl Search<'_> {
    fn take_in(&mut self, binding: &Binding) -> Option<()> {
        let value = &binding.value;
        let stage = match &value.kind {
            _ if value.ty.is_pool => self.swept_by(value)?,
            _ if !self.facts.has_dice(value) => self.known_by(value, false)?,
            // A number that is thrown must be guessed like any other answer.
            Kind::Ask(ask @ Ask { query: Query::Total, pool, .. }) => {
                let stage = self.swept_by(pool)?;
                self.asks.push(Asked { id: value.id, ask: ask.clone(), stage });
                stage + 1
            }
            _ => return None,
        };
        if value.ty.is_pool {
            self.pools.extend(binding.slots());
        }
        self.bindings.push((binding.clone(), stage));
        Some(())
    }

    /// What a search finds is forgotten if it fails.
    fn attempt(&mut self, search: impl FnOnce(&mut Self) -> Option<usize>) -> Option<usize> {
        let (asks, counted) = (self.asks.len(), self.counted.len());
        let stage = search(self);
        if stage.is_none() {
            self.asks.truncate(asks);
            self.counted.truncate(counted);
        }
        stage
    }

    fn reads_pools(&self, node: &Expr) -> bool {
        self.facts.reads_any(node, &self.pools)
    }

    fn stage_of(&self, slot: Slot) -> Option<usize> {
        let declares = |(binding, _): &&(Binding, usize)| binding.names.iter().any(|name| name.slot == slot);
        self.bindings.iter().find(declares).map(|(_, stage)| *stage)
    }

    fn stage_of_names(&self, node: &Expr) -> usize {
        self.facts.reads(node).iter().filter_map(|&slot| self.stage_of(slot)).max().unwrap_or(0)
    }

    fn reads_nothing_later(&self, node: &Expr) -> bool {
        self.facts.reads(node).iter().all(|&slot| self.outer.contains(&slot) || self.stage_of(slot).is_some())
    }

    /// The latest stage that `search` finds for any child of `node`.
    fn in_children(
        &mut self,
        node: &Expr,
        search: &dyn Fn(&mut Self, Times, &Node) -> Option<usize>,
    ) -> Option<usize> {
        self.visits += 1;
        if self.visits > MOST_VISITS || matches!(node.kind, Kind::Name(_)) {
            return None;
        }
        self.facts
            .children(node)
            .iter()
            .try_fold(0, |stage, (times, child)| Some(search(self, *times, child)?.max(stage)))
    }

    /// For a node whose every use of the pools is in a question that can be answered as they are thrown.
    fn known_by(&mut self, node: &Expr, is_repeated: bool) -> Option<usize> {
        if !self.reads_pools(node) {
            return Some(self.stage_of_names(node));
        }
        // Any dice of its own are thrown with the pools, and so only once.
        if let Kind::Ask(ask) = &node.kind
            && !(is_repeated && self.facts.has_dice(node))
            && self.reads_nothing_later(node)
            && let Some(stage) = self.attempt(|search| search.put_by(ask))
        {
            self.asks.push(Asked { id: node.id, ask: ask.clone(), stage });
            return Some(stage + 1);
        }
        self.in_children(node, &|search, times, child| {
            search.known_by(child, is_repeated || times == Times::Any)
        })
    }

    /// For a question that is about the members of the pools, and not only about answers to other questions.
    fn put_by(&mut self, ask: &Ask) -> Option<usize> {
        let (uses, mut stage) = (self.uses, 0);
        for pool in ask.other.iter().chain([&ask.pool]) {
            stage = self.swept_by(pool)?.max(stage);
        }
        if self.uses == uses {
            return None;
        }
        for argument in &ask.arguments {
            stage = self.known_by(argument, false)?.max(stage);
        }
        self.uses = uses;
        Some(stage)
    }

    /// For a pool whose members follow from those of the named pools, a face at a time.
    fn swept_by(&mut self, pool: &Expr) -> Option<usize> {
        let has_dice = |parts: &[(Times, Node)]| parts.iter().any(|(_, part)| self.facts.has_dice(part));
        match &pool.kind {
            _ if !self.reads_pools(pool) => Some(self.stage_of_names(pool)),
            Kind::Name(name) => {
                self.uses += 1;
                self.stage_of(name.slot)
            }
            Kind::Sets(_) | Kind::Without(..) | Kind::Union(_) | Kind::Braces { .. } | Kind::Deal { .. } => {
                self.in_children(pool, &|search, _, child| match child.ty.is_pool {
                    true => search.swept_by(child),
                    false => search.known_by(child, false),
                })
            }
            Kind::Each(each) if !has_dice(&self.facts.children(pool)[1..]) => {
                self.in_children(pool, &|search, times, child| match times {
                    Times::Once => search.swept_by(child),
                    _ => search.counted_by(child, pool.id, each.name.slot),
                })
            }
            _ => self.known_by(pool, false),
        }
    }

    /// For a part of the comprehension `within`, which may count how many of a pool's members compare with its `member`.
    fn counted_by(&mut self, node: &Expr, within: usize, member: Slot) -> Option<usize> {
        match &node.kind {
            _ if !self.reads_pools(node) || self.reads_nothing_later(node) => self.known_by(node, true),
            Kind::Ask(Ask { query: Query::Count(Some(relation)), pool, arguments, .. })
                if matches!(&arguments[0].kind, Kind::Name(name) if name.slot == member)
                    && self.reads_nothing_later(pool) =>
            {
                self.counted.push(Counted { id: node.id, within, relation: *relation, pool: pool.clone() });
                self.swept_by(pool)
            }
            _ => self.in_children(node, &|search, _, child| search.counted_by(child, within, member)),
        }
    }
}
