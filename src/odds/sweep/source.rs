//! What the sweep draws its members from.

use super::circuit::in_order_of_arrival;
use super::dealer::{Dealer, DeckDealer, SetSizeDealer, choose};
use super::dice_dealer::DiceDealer;
use super::term::Term;
use crate::Result;
use crate::odds::components::{Group, size_of_all, whole_throw};
use crate::odds::pool::Order;
use crate::odds::value::{Datum, Members};
use crate::odds::{Budget, Weight};
use std::ops::Range;
use std::sync::Arc;

/// With more dice than this to a face, going through the faces is quicker than going through the sizes of sets.
const MOST_DICE_TO_A_FACE: u64 = 4;

#[derive(Clone)]
pub enum Source<W> {
    /// Independent dice, of which these ranks are kept.
    Dice { groups: Vec<Group<W>>, kept: Range<u32> },
    /// `count` cards, drawn without replacement.
    Deck { cards: Arc<Members>, count: u32 },
    /// `count` members of a term over earlier sources, drawn without replacement.
    Drawn { pool: Term, count: u32 },
    /// The sizes of the sets among `count` members, where all `faces` are alike.
    /// A deck has `copies` of each.
    SetSizes { count: u32, faces: u32, copies: Option<u32> },
}

/// What a schedule needs to know of a source.
pub struct Outline<'a> {
    pub size: Option<u32>,
    pub is_numeric: bool,
    pub can_ascend: bool,
    pub drawn_from: Option<&'a Term>,
}

impl<W: Weight> Source<W> {
    fn size(&self) -> Option<u32> {
        match self {
            Self::Dice { kept, .. } => Some(kept.len() as u32),
            Self::Deck { count, .. } | Self::Drawn { count, .. } => Some(*count),
            Self::SetSizes { .. } => None,
        }
    }

    pub fn is_numeric(&self) -> bool {
        match self {
            Self::Dice { groups, .. } => groups.iter().all(|group| group.die.is_numeric()),
            Self::Deck { cards, .. } => cards.is_numeric(),
            Self::Drawn { .. } | Self::SetSizes { .. } => true,
        }
    }

    pub(super) fn outline(&self) -> Outline<'_> {
        Outline {
            size: self.size(),
            is_numeric: self.is_numeric(),
            can_ascend: !matches!(self, Self::SetSizes { .. }),
            drawn_from: if let Self::Drawn { pool, .. } = self { Some(pool) } else { None },
        }
    }

    /// Whether its members tell how it was dealt, so that going through its deals meets each throw once.
    pub fn has_distinct_throws(&self) -> bool {
        match self {
            Self::Dice { groups, kept } => groups.len() == 1 && kept.start == 0 && kept.end > 0,
            _ => matches!(self, Self::Deck { .. }),
        }
    }

    /// A source of the sizes of this one's sets, if its faces are alike and so need no sweep of their own.
    pub fn set_sizes(&self) -> Option<Self> {
        let (count, faces, copies) = match self {
            Self::Dice { groups, kept } => {
                let [Group { die, count }] = &groups[..] else { return None };
                let is_alike =
                    die.omitted == 0.0 && die.weights.iter().all(|(_, weight)| *weight == die.weights[0].1);
                (is_alike && *kept == (0..*count)).then_some((*count, die.weights.len(), None))?
            }
            Self::Deck { cards, count } => {
                let copies = cards.runs().first()?.1;
                cards.runs().iter().all(|run| run.1 == copies).then_some((
                    *count,
                    cards.runs().len(),
                    Some(copies),
                ))?
            }
            _ => return None,
        };
        (u64::from(count) <= MOST_DICE_TO_A_FACE * faces as u64).then_some(Self::SetSizes {
            count,
            faces: faces as u32,
            copies,
        })
    }

    /// The values that it brings to a sweep, some perhaps twice.
    pub fn faces(&self) -> Vec<Datum> {
        match self {
            Self::Dice { groups, .. } => {
                groups.iter().flat_map(|group| group.die.outcomes()).cloned().collect()
            }
            Self::Deck { cards, .. } => cards.values().cloned().collect(),
            Self::Drawn { .. } => vec![],
            Self::SetSizes { count, copies, .. } => {
                (1..=copies.unwrap_or(*count).min(*count)).map(Datum::from).collect()
            }
        }
    }

    /// The denominator of its weights, and the share of that which is cut off.
    pub fn total(&self, budget: &Budget) -> Result<(W, f64)> {
        let ways = match self {
            Self::Dice { groups, .. } => return whole_throw(groups, budget),
            Self::Deck { cards, count } => choose(cards.size(), *count, budget)?,
            // The number of hands depends on the throw, and is counted at the end.
            Self::Drawn { .. } => W::of(1),
            Self::SetSizes { count, faces, copies: Some(copies) } => choose(faces * copies, *count, budget)?,
            Self::SetSizes { count, faces, copies: None } => budget.power(&W::of(*faces), *count)?,
        };
        Ok((ways, 0.0))
    }

    /// Only the first `reach` of its members matter. A draw from other sources has no dealer of its own.
    pub fn dealer(&self, order: Order, reach: u32) -> Option<Box<dyn Dealer<W> + '_>> {
        Some(match self {
            Self::Dice { groups, kept } => {
                Box::new(DiceDealer::new(groups, order, places_that_matter(groups, kept, order, reach)))
            }
            Self::Deck { cards, count } => Box::new(DeckDealer::new(cards, *count)),
            Self::Drawn { .. } => return None,
            Self::SetSizes { count, faces, copies } => Box::new(SetSizeDealer::new(*count, *faces, *copies)),
        })
    }

    /// Roughly how many ways there are for it to be part-way through its members.
    pub fn states(&self, order: Order, reach: u32) -> f64 {
        let Self::Dice { groups, kept } = self else { return 1.0 };
        let dealt = f64::from(places_that_matter(groups, kept, order, reach).end);
        // Dice of different sizes come down to the same faces, and are then one group.
        let lowest = |group: &Group<W>| group.die.weights.first().cloned();
        if order == Order::Descending && groups.iter().all(|group| lowest(group) == lowest(&groups[0])) {
            return dealt + 1.0;
        }
        let by_counts: f64 = groups.iter().map(|group| f64::from(group.count) + 1.0).product();
        let by_reach: f64 = (1..=groups.len()).map(|group| (dealt + group as f64) / group as f64).product();
        by_counts.min(by_reach)
    }
}

fn places_that_matter<W>(groups: &[Group<W>], kept: &Range<u32>, order: Order, reach: u32) -> Range<u32> {
    let places = in_order_of_arrival(kept.clone(), size_of_all(groups), order);
    places.start..places.end.min(places.start.saturating_add(reach))
}
