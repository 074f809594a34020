//! Finds the part of a loop's state that only keeps a count, such as `n` in `(hp - 2d6, n+1)`.
//!
//! It never steers the loop, so a round need be solved only once for all its values.

use crate::dice::program::{Binding, Expr, Facts, Kind, Slot};

/// Which of the binding's names is such a counter, if any.
pub fn counter_of(facts: &Facts, binding: &Binding, test: &Expr, step: &Expr) -> Option<usize> {
    let is_counter = |&part: &usize| {
        let slot = binding.names[part].slot;
        !facts.reads_any(test, &[slot]) && only_adds_to(facts, step, part, slot)
    };
    (0..binding.names.len()).rfind(is_counter).filter(|_| binding.names.len() > 1)
}

/// Whether `part` of the tuple is always the name plus something, and nothing else reads the name.
fn only_adds_to(facts: &Facts, step: &Expr, part: usize, slot: Slot) -> bool {
    let reads = |node: &Expr| facts.reads_any(node, &[slot]);
    match &step.kind {
        _ if !reads(step) => false,
        Kind::Let(_, body) => {
            let mut others = facts.children(step).iter().filter(|(_, child)| child.id != body.id);
            !others.any(|(_, child)| reads(child)) && only_adds_to(facts, body, part, slot)
        }
        Kind::If(branches, otherwise) => {
            let mut results = branches.iter().map(|(_, result)| result).chain([otherwise]);
            !branches.iter().any(|(condition, _)| reads(condition))
                && results.all(|result| only_adds_to(facts, result, part, slot))
        }
        Kind::Tuple(parts) => {
            let mut uses = parts[part].terms();
            uses.retain(|(_, term)| reads(term));
            let is_added_once = matches!(uses[..], [(false, Expr { kind: Kind::Name(_), .. })]);
            is_added_once && parts.iter().filter(|part| reads(part)).count() == 1
        }
        _ => false,
    }
}
