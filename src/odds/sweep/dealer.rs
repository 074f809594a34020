//! The ways for a source's members to show one face: for cards and the sizes of sets.

use crate::Result;
use crate::odds::value::{Datum, Members};
use crate::odds::{Budget, Weight, cost};

/// One way for some members to show the face.
pub struct Deal<W> {
    pub shown: u32,
    pub left: Vec<u32>,
    pub weight: W,
}

impl<W: Weight> Deal<W> {
    pub fn none(left: &[u32]) -> Self {
        Self { shown: 0, left: left.to_vec(), weight: W::of(1) }
    }
}

/// Goes through one source a face at a time. What it has `left` is all zeros once it is done.
pub trait Dealer<W> {
    fn start(&self) -> Vec<u32>;
    fn turn_to(&mut self, face: &Datum, budget: &Budget) -> Result<()>;
    /// Every deal of the current face from which the source can still finish. There is at least one.
    fn deals(&self, left: &[u32], budget: &Budget) -> Result<Vec<Deal<W>>>;
}

/// The binomial coefficient.
pub fn choose<W: Weight>(n: u32, k: u32, budget: &Budget) -> Result<W> {
    let k = k.min(n - k);
    let mut ways = W::of(1);
    for chosen in 0..k {
        budget.spend(3.0 * W::cost(ways.bits(), cost::WORD_BITS))?;
        ways = ways.scaled(n - chosen, chosen + 1);
    }
    Ok(ways)
}

/// Hypergeometric weights.
pub struct DeckDealer<'a> {
    cards: &'a Members,
    count: u32,
    /// The cards of the current face, and those of later ones.
    copies: u32,
    later: u32,
}

impl<'a> DeckDealer<'a> {
    pub fn new(cards: &'a Members, count: u32) -> Self {
        Self { cards, count, copies: 0, later: cards.size() }
    }
}

impl<W: Weight> Dealer<W> for DeckDealer<'_> {
    fn start(&self) -> Vec<u32> {
        vec![self.count]
    }

    fn turn_to(&mut self, face: &Datum, _: &Budget) -> Result<()> {
        self.copies = self.cards.count_of(face);
        self.later -= self.copies;
        Ok(())
    }

    fn deals(&self, left: &[u32], budget: &Budget) -> Result<Vec<Deal<W>>> {
        let (least, most) = (left[0].saturating_sub(self.later), left[0].min(self.copies));
        let mut weight = choose::<W>(self.copies, least, budget)?;
        let mut deals = vec![];
        for shown in least..=most {
            budget.spend(cost::SORT + 3.0 * W::cost(weight.bits(), cost::WORD_BITS))?;
            let next = weight.scaled(self.copies - shown, shown + 1);
            deals.push(Deal {
                shown,
                left: vec![left[0] - shown],
                weight: std::mem::replace(&mut weight, next),
            });
        }
        Ok(deals)
    }
}

/// Goes down through the sizes of sets, and chooses how many faces have a set of each size.
/// It has members left, and faces.
pub struct SetSizeDealer {
    count: u32,
    faces: u32,
    copies: Option<u32>,
    size: u32,
}

impl SetSizeDealer {
    pub fn new(count: u32, faces: u32, copies: Option<u32>) -> Self {
        Self { count, faces, copies, size: 0 }
    }
}

impl<W: Weight> Dealer<W> for SetSizeDealer {
    fn start(&self) -> Vec<u32> {
        if self.count == 0 { vec![0, 0] } else { vec![self.count, self.faces] }
    }

    fn turn_to(&mut self, face: &Datum, _: &Budget) -> Result<()> {
        self.size = face.as_whole().map_or(1, |size| size as u32);
        Ok(())
    }

    fn deals(&self, left: &[u32], budget: &Budget) -> Result<Vec<Deal<W>>> {
        let (mut members, mut faces) = (left[0], left[1]);
        let mut weight = W::of(1);
        let mut deals = vec![];
        for sets in 0.. {
            let fits_in_smaller_sets = u64::from(members) <= u64::from(self.size - 1) * u64::from(faces);
            if fits_in_smaller_sets {
                let left = if members == 0 { vec![0, 0] } else { vec![members, faces] };
                deals.push(Deal { shown: sets, left, weight: weight.clone() });
            }
            if members < self.size || faces == 0 {
                break;
            }
            // A set is a choice of its face, and of which dice show that face or which of its copies are drawn.
            let ways = choose::<W>(self.copies.unwrap_or(members), self.size, budget)?;
            budget.spend(cost::SORT + 3.0 * W::cost(weight.bits(), ways.bits()))?;
            weight = weight.times(&ways).scaled(faces, sets + 1);
            members -= self.size;
            faces -= 1;
        }
        Ok(deals)
    }
}
