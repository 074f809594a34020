//! How many members a pool has, as far as its text tells.

use super::{Attachment, Expr, Kind, Members, Pool};
use crate::odds::value::Op;

impl Expr {
    /// The terms of a sum, under any brackets. Anything else is its own only term.
    pub fn summands(&self) -> Vec<&Self> {
        match &self.inner().kind {
            Kind::Chain(first, rest) if rest.iter().all(|(op, _)| *op == Op::Add) => {
                let terms = [&**first].into_iter().chain(rest.iter().map(|(_, term)| term));
                terms.flat_map(Self::summands).collect()
            }
            _ => vec![self],
        }
    }

    /// Whether it is a pool whose value is its sum, or could be once names are known.
    pub fn may_be_pooled(&self) -> bool {
        match &self.inner().kind {
            Kind::Pool(pool) => !pool.is_tallied(),
            kind => matches!(kind, Kind::Name(_) | Kind::Call(..)),
        }
    }
}

impl Pool {
    /// The terms of `{2d6+d8}`, whose dice go into one pool if they all turn out to be pools.
    pub fn pooled_terms(&self) -> Option<Vec<&Expr>> {
        let Members::List(items) = &self.members else { return None };
        let [(None, only)] = &items[..] else { return None };
        Some(only.summands()).filter(|terms| terms.iter().all(|term| term.may_be_pooled()))
    }

    pub fn starting_size(&self) -> Option<u32> {
        let written = |count: &Expr| u32::try_from(count.as_literal()?.as_whole()?).ok();
        let add = |sum: u32, size: Option<u32>| sum.checked_add(size?);
        if let Some(terms) = self.pooled_terms() {
            return terms.iter().map(|term| term.as_pool()?.kept_size()).try_fold(0, add);
        }
        match &self.members {
            Members::Dice { count, .. } => written(count),
            Members::List(items) => {
                items.iter().map(|(repeats, _)| repeats.as_ref().map_or(Some(1), written)).try_fold(0, add)
            }
            Members::Comprehension(_) => None,
        }
    }

    pub fn size_after(&self, attachments: &[Attachment]) -> Option<u32> {
        self.modifiers(attachments)
            .iter()
            .fold(self.starting_size(), |size, modifier| modifier.size_after(size))
    }

    pub fn kept_size(&self) -> Option<u32> {
        self.size_after(&self.attachments)
    }

    pub fn may_have_several(&self) -> bool {
        self.starting_size().is_none_or(|size| size > 1)
    }
}
