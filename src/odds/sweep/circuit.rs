//! Terms wired up for one order of the faces: what each holds of a face, given what each source shows.

use super::term::{Selection, Term};
use crate::Result;
use crate::odds::Budget;
use crate::odds::pool::{Keep, Order, overlap};
use crate::odds::value::{Datum, Members, Relation};
use std::cmp::Ordering;
use std::ops::Range;

pub enum Gate<'a> {
    Known(&'a Members),
    Source(usize),
    Union(Vec<Gate<'a>>),
    Without(Box<Gate<'a>>, Box<Gate<'a>>),
    Sets(Box<Gate<'a>>),
    /// Passes the members at these places in the order of arrival.
    Window {
        input: Box<Gate<'a>>,
        places: Range<u32>,
        counter: usize,
    },
    Select {
        input: Box<Gate<'a>>,
        selection: &'a Selection,
        counts: Vec<Count<'a>>,
    },
}

/// `count(pool, v)` or the like, at the face `v`: which members it takes in.
pub struct Count<'a> {
    pool: Gate<'a>,
    earlier: bool,
    equal: bool,
    /// The pool's size, if the members still to come are taken in.
    later: Option<u32>,
    counter: usize,
}

/// What some gates read and remember.
#[derive(Default)]
pub struct Needs {
    pub sources: Vec<usize>,
    pub counters: usize,
    pub gates: usize,
}

pub struct Wiring<'a> {
    pub order: Order,
    /// Whether every face is a number.
    pub is_numeric: bool,
    /// Of each source, where that is fixed.
    pub sizes: Vec<Option<u32>>,
    /// For each source, how many of its members must arrive before every answer is settled.
    pub reaches: Vec<u32>,
    /// Of the gates wired since these were last taken.
    pub needs: Needs,
    pub known: Vec<&'a Members>,
}

impl<'a> Wiring<'a> {
    pub fn size_of(&self, term: &Term) -> Option<u32> {
        match term {
            Term::Known(members) => Some(members.size()),
            Term::Thrown(source) => self.sizes[*source],
            Term::Union(parts) => parts.iter().map(|part| self.size_of(part)).sum(),
            Term::Keep(pool, keep, n) => Some(keep.narrow(*n, 0..self.size_of(pool)?).len() as u32),
            Term::Tallied(pool, _) => self.size_of(pool),
            _ => None,
        }
    }

    pub fn wire_in_order(&mut self, term: &'a Term) -> Option<Gate<'a>> {
        term.is_ordered().then(|| self.wire(term, u32::MAX))?
    }

    /// Only the first `reach` members of the term matter. It is absent if they cannot be told a face at a time.
    pub fn wire(&mut self, term: &'a Term, reach: u32) -> Option<Gate<'a>> {
        self.needs.gates += 1;
        Some(match term {
            Term::Fresh(_) => return None,
            Term::Known(members) => {
                self.known.push(members);
                Gate::Known(members)
            }
            Term::Thrown(source) => {
                self.reaches[*source] = self.reaches[*source].max(reach);
                if !self.needs.sources.contains(source) {
                    self.needs.sources.push(*source);
                }
                Gate::Source(*source)
            }
            Term::Tallied(pool, _) => self.wire(pool, reach)?,
            Term::Union(parts) => {
                Gate::Union(parts.iter().map(|part| self.wire_in_order(part)).collect::<Option<_>>()?)
            }
            Term::Without(pool, other) => {
                Gate::Without(Box::new(self.wire_in_order(pool)?), Box::new(self.wire_in_order(other)?))
            }
            Term::Sets(pool) => Gate::Sets(Box::new(self.wire_in_order(pool)?)),
            Term::Keep(pool, keep, n) => {
                let places = self.kept_places(*keep, *n, self.size_of(pool)).filter(|_| pool.is_ordered())?;
                Gate::Window {
                    input: Box::new(self.wire(pool, places.end)?),
                    places,
                    counter: self.new_counter(),
                }
            }
            Term::Select(source, selection, counted) => {
                let input = if counted.is_empty() {
                    self.wire(source, u32::MAX)
                } else {
                    self.wire_in_order(source)
                }?;
                let counts = counted
                    .iter()
                    .zip(&selection.relations)
                    .map(|(pool, relation)| self.wire_count(pool, *relation));
                Gate::Select { input: Box::new(input), selection, counts: counts.collect::<Option<_>>()? }
            }
        })
    }

    fn new_counter(&mut self) -> usize {
        self.needs.counters += 1;
        self.needs.counters - 1
    }

    fn kept_places(&self, keep: Keep, n: u32, size: Option<u32>) -> Option<Range<u32>> {
        match (size, self.order, keep) {
            (Some(size), order, _) => Some(in_order_of_arrival(keep.narrow(n, 0..size), size, order)),
            (_, Order::Descending, Keep::Highest) | (_, Order::Ascending, Keep::Lowest) => Some(0..n),
            (_, Order::Descending, Keep::AllButHighest) | (_, Order::Ascending, Keep::AllButLowest) => {
                Some(n..u32::MAX)
            }
            _ => None,
        }
    }

    fn wire_count(&mut self, pool: &'a Term, relation: Relation) -> Option<Count<'a>> {
        if !self.is_numeric && !relation.is_equality() {
            return None;
        }
        let earlier = if self.order == Order::Descending { Ordering::Greater } else { Ordering::Less };
        let later = if relation.holds(earlier.reverse()) { Some(self.size_of(pool)?) } else { None };
        let (earlier, equal) = (relation.holds(earlier), relation.holds(Ordering::Equal));
        Some(Count { pool: self.wire_in_order(pool)?, earlier, equal, later, counter: self.new_counter() })
    }
}

/// Ranks, which count from the highest, as places in the sweep.
pub fn in_order_of_arrival(ranks: Range<u32>, size: u32, order: Order) -> Range<u32> {
    if order == Order::Ascending { size - ranks.end..size - ranks.start } else { ranks }
}

/// One face going through the gates, of which each source shows so many.
pub struct Step<'a> {
    pub face: &'a Datum,
    pub shown: &'a [u32],
    pub counters: &'a mut [u32],
    pub budget: &'a Budget<'a>,
}

impl Step<'_> {
    pub fn count(&mut self, gate: &Gate) -> Result<u32> {
        Ok(self.members(gate)?.1)
    }

    /// How many members the gate gives out, and their value if that is not the face.
    pub fn members(&mut self, gate: &Gate) -> Result<(Option<Datum>, u32)> {
        let count = match gate {
            Gate::Known(members) => members.count_of(self.face),
            Gate::Source(source) => self.shown[*source],
            Gate::Union(parts) => parts.iter().map(|part| self.count(part)).sum::<Result<_>>()?,
            Gate::Without(pool, other) => self.count(pool)?.saturating_sub(self.count(other)?),
            Gate::Sets(pool) => {
                let size = self.count(pool)?;
                return Ok((Some(size.into()), size.min(1)));
            }
            Gate::Window { input, places, counter } => {
                let arriving = self.counters[*counter]..self.counters[*counter] + self.count(input)?;
                let last_that_matters = if places.end == u32::MAX { places.start } else { places.end };
                self.counters[*counter] = arriving.end.min(last_that_matters);
                overlap(places, &arriving)
            }
            Gate::Select { input, selection, counts } => return self.selected(input, selection, counts),
        };
        Ok((None, count))
    }

    fn selected(
        &mut self,
        input: &Gate,
        selection: &Selection,
        counts: &[Count],
    ) -> Result<(Option<Datum>, u32)> {
        let (value, count) = self.members(input)?;
        let counts = counts.iter().map(|count| self.counted(count)).collect::<Result<_>>()?;
        if count == 0 {
            return Ok((None, 0));
        }
        let member = selection.member(value.as_ref().unwrap_or(self.face), counts, self.budget)?;
        let count = if member.is_some() { count } else { 0 };
        Ok((member, count))
    }

    fn counted(&mut self, count: &Count) -> Result<u32> {
        let (earlier, equal) = (self.counters[count.counter], self.count(&count.pool)?);
        if count.earlier || count.later.is_some() {
            self.counters[count.counter] += equal;
        }
        let later = count.later.map_or(0, |size| size - earlier - equal);
        Ok(u32::from(count.earlier) * earlier + u32::from(count.equal) * equal + later)
    }
}
