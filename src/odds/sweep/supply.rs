//! All the sources of a sweep, dealt together. What they have left is one row of numbers.

use super::circuit::{Gate, Needs, Step, Wiring};
use super::dealer::{Deal, Dealer, choose};
use super::source::Source;
use super::term::Term;
use crate::Result;
use crate::message::OddsFault;
use crate::odds::numbering::Rows;
use crate::odds::value::Datum;
use crate::odds::{Budget, Weight, cost};
use std::ops::Range;
use std::rc::Rc;

/// A draw from a pool that is itself being dealt. It takes any of the members that the pool holds of each face.
///
/// Its part of a row is the cards still wanted, the members offered so far, and its gates' counters.
pub struct Draw<'a> {
    pool: Gate<'a>,
    counters: usize,
    count: u32,
}

impl<'a> Draw<'a> {
    pub fn new(pool: &'a Term, count: u32, wiring: &mut Wiring<'a>) -> Option<Self> {
        wiring.needs = Needs::default();
        Some(Self { pool: wiring.wire_in_order(pool)?, counters: wiring.needs.counters, count })
    }

    fn deals<W: Weight>(
        &self,
        left: &[u32],
        face: &Datum,
        shown: &[u32],
        budget: &Budget,
    ) -> Result<Vec<Deal<W>>> {
        let mut after = left.to_vec();
        let offered = Step { face, shown, counters: &mut after[2..], budget }.count(&self.pool)?;
        after[1] += offered;
        let mut deals = vec![];
        let mut ways = W::of(1);
        for taken in 0..=left[0].min(offered) {
            budget.spend(cost::SORT + 3.0 * W::cost(ways.bits(), cost::WORD_BITS))?;
            after[0] = left[0] - taken;
            deals.push(Deal { shown: taken, left: after.clone(), weight: ways.clone() });
            ways = ways.scaled(offered - taken, taken + 1);
        }
        Ok(deals)
    }
}

enum Feed<'a, W> {
    /// With its deals at this face, for each number of a part that it has had left.
    Alone(Box<dyn Dealer<W> + 'a>, Rows, Vec<Rc<[Deal<W>]>>),
    Drawn(Draw<'a>),
}

/// Hears of one way for the sources to show a face: what they then have left, how many each shows, and its weight.
pub type Listener<'f, W> = dyn FnMut(&[u32], &[u32], &W) -> Result<()> + 'f;

pub struct Supply<'a, W> {
    feeds: Vec<Feed<'a, W>>,
    /// Each source's part of a row.
    parts: Vec<Range<usize>>,
    /// The row, and what each source shows, in the deal at hand. At first it is the row before any face.
    pub left: Vec<u32>,
    shown: Vec<u32>,
    face: Datum,
    is_last_face: bool,
    budget: &'a Budget<'a>,
}

impl<'a, W: Weight> Supply<'a, W> {
    pub fn new(
        sources: &'a [Source<W>],
        draws: Vec<Option<Draw<'a>>>,
        wiring: &Wiring,
        budget: &'a Budget<'a>,
    ) -> Self {
        let (mut feeds, mut parts, mut left) = (vec![], vec![], vec![]);
        for ((source, draw), &reach) in sources.iter().zip(draws).zip(&wiring.reaches) {
            let start = left.len();
            if let Some(dealer) = source.dealer(wiring.order, reach) {
                left.extend(dealer.start());
                feeds.push(Feed::Alone(dealer, Rows::new(left.len() - start), vec![]));
            } else if let Some(draw) = draw {
                left.push(draw.count);
                left.resize(start + 2 + draw.counters, 0);
                feeds.push(Feed::Drawn(draw));
            }
            parts.push(start..left.len());
        }
        Self {
            feeds,
            parts,
            left,
            shown: vec![0; sources.len()],
            face: Datum::ZERO,
            is_last_face: false,
            budget,
        }
    }

    pub fn turn_to(&mut self, face: &Datum, is_last_face: bool) -> Result<()> {
        (self.face, self.is_last_face) = (face.clone(), is_last_face);
        for feed in &mut self.feeds {
            if let Feed::Alone(dealer, parts, deals) = feed {
                dealer.turn_to(face, self.budget)?;
                parts.clear();
                deals.clear();
            }
        }
        Ok(())
    }

    /// Goes through every way for the sources to show the face, when they have `before` left.
    pub fn deal(&mut self, before: &[u32], listener: &mut Listener<W>) -> Result<()> {
        self.deal_from(0, before, &W::of(1), listener)
    }

    /// The earlier sources have been dealt, in so many `ways`.
    fn deal_from(
        &mut self,
        source: usize,
        before: &[u32],
        ways: &W,
        listener: &mut Listener<W>,
    ) -> Result<()> {
        let Some(part) = self.parts.get(source).cloned() else {
            return if self.is_possible()? { listener(&self.left, &self.shown, ways) } else { Ok(()) };
        };
        for deal in self.deals_of(source, &before[part.clone()])?.iter() {
            self.budget.spend(cost::DEAL + W::cost(ways.bits(), deal.weight.bits()))?;
            self.left[part.clone()].copy_from_slice(&deal.left);
            self.shown[source] = deal.shown;
            self.deal_from(source + 1, before, &ways.times(&deal.weight), listener)?;
        }
        Ok(())
    }

    fn deals_of(&mut self, source: usize, left: &[u32]) -> Result<Rc<[Deal<W>]>> {
        let (dealer, parts, deals) = match &mut self.feeds[source] {
            Feed::Alone(dealer, parts, deals) => (dealer, parts, deals),
            Feed::Drawn(draw) => return draw.deals(left, &self.face, &self.shown, self.budget).map(Rc::from),
        };
        let part = parts.number(left);
        if part == deals.len() {
            let is_done = left.iter().all(|&left| left == 0);
            deals.push(if is_done {
                [Deal::none(left)].into()
            } else {
                dealer.deals(left, self.budget)?.into()
            });
        }
        Ok(deals[part].clone())
    }

    /// For each draw, the cards that it takes, those that it still wants, and the members that it has been offered.
    fn draws<'r>(&'r self, left: &'r [u32]) -> impl Iterator<Item = [u32; 3]> + 'r {
        self.feeds.iter().zip(&self.parts).filter_map(|(feed, part)| match feed {
            Feed::Drawn(draw) => Some([draw.count, left[part.start], left[part.start + 1]]),
            Feed::Alone(..) => None,
        })
    }

    /// A draw may pass members by, but must be full after the last face.
    fn is_possible(&self) -> Result<bool> {
        if !self.is_last_face {
            return Ok(true);
        }
        match self.draws(&self.left).find(|[_, wanted, _]| *wanted > 0) {
            Some([count, _, cards]) if cards < count => Err(OddsFault::DrawsTooMany { cards }.into()),
            unfilled => Ok(unfilled.is_none()),
        }
    }

    /// The hands that the draws could have taken from their pools, in a throw that ends with `left`.
    pub fn hands(&self, left: &[u32]) -> Result<W> {
        let each = self.draws(left).map(|[count, _, cards]| choose::<W>(cards, count, self.budget));
        Ok(W::product(&each.collect::<Result<Vec<_>>>()?))
    }
}
