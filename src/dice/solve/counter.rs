//! Finds the parts of a loop's state that only keep a count, such as `n` in `(hp - 2d6, n+1)`.
//!
//! They never steer the loop, so a round need be solved only once for all their values.

use crate::dice::program::{Binding, Expr, Facts, Kind, Slot};

/// The places of the binding's names that are such counters.
pub fn counters_of(facts: &Facts, binding: &Binding, test: &Expr, step: &Expr) -> Vec<usize> {
    let is_counter = |&part: &usize| {
        let slot = binding.names[part].slot;
        binding.names.len() > 1 && !facts.reads_any(test, &[slot]) && only_adds_to(facts, step, part, slot)
    };
    (0..binding.names.len()).filter(is_counter).collect()
}

/// Whether the number, or this `part` of the tuple, is always the name plus something, and nothing else reads the name.
fn only_adds_to(facts: &Facts, step: &Expr, part: usize, slot: Slot) -> bool {
    let reads = |node: &Expr| facts.reads_any(node, &[slot]);
    let adds = |node: &Expr| only_adds_to(facts, node, part, slot);
    match &step.kind {
        _ if !reads(step) => false,
        Kind::Name(_) => true,
        Kind::Let(_, body) => {
            let mut others = facts.children(step).iter().filter(|(_, child)| child.id != body.id);
            !others.any(|(_, child)| reads(child)) && adds(body)
        }
        Kind::If(branches, otherwise) => {
            let mut results = branches.iter().map(|(_, result)| result).chain([otherwise]);
            !branches.iter().any(|(condition, _)| reads(condition)) && results.all(|result| adds(result))
        }
        Kind::Tuple(parts) => adds(&parts[part]) && parts.iter().filter(|part| reads(part)).count() == 1,
        Kind::Chain(_, rest) if rest.iter().all(|(op, _)| op.is_additive()) => {
            let mut uses = step.terms();
            uses.retain(|(_, term)| reads(term));
            matches!(uses[..], [(false, term)] if adds(term))
        }
        _ => false,
    }
}
