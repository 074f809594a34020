//! Decks, and drawing without replacement.

use super::die::Fate;
use super::pools::{Member, check_size, unrecorded};
use super::roller::{Roller, STEPS_TO_SORT};
use crate::Result;
use crate::dice::program::{Expr, Sides};
use crate::message::OddsFault;
use crate::odds::value::{FaceRun, Faces};
use crate::sort::sort_by;

/// Taking one card from a sorted list moves this many others in a step.
const CARDS_MOVED_IN_A_STEP: usize = 64;

impl Roller<'_> {
    /// Every face of a die. Nothing is thrown for it, so nothing is recorded.
    pub(super) fn deck(&mut self, sides: &Sides) -> Result<Vec<Member>> {
        let faces = self.faces(sides, &[])?;
        check_size(faces.count as usize)?;
        self.spend(faces.count as usize)?;
        Ok((0..faces.count).map(|position| unrecorded(faces.at(position))).collect())
    }

    /// From a die's faces, in the order in which it lists them.
    pub(super) fn draw(&mut self, count: &Expr, sides: &Sides) -> Result<Vec<Member>> {
        let count = self.count(count)?;
        let deck = self.faces(sides, &[])?;
        let positions = self.positions(&deck, count)?;
        Ok(positions.into_iter().map(|position| self.card(&deck, position)).collect())
    }

    /// From a pool's members, the lowest first. Dice that are not drawn are dropped, and any other member is a card.
    pub(super) fn deal(&mut self, count: &Expr, pool: &Expr) -> Result<Vec<Member>> {
        let count = self.count(count)?;
        let mut members = self.pool(pool)?.members;
        if members.is_empty() {
            return if count == 0 { Ok(members) } else { Err(OddsFault::DrawsTooMany { cards: 0 }.into()) };
        }
        self.spend(STEPS_TO_SORT * members.len())?;
        sort_by(&mut members, |a, b| a.value.cmp(&b.value));
        let deck = as_deck(&members)?;
        let mut left: Vec<_> = members.into_iter().map(Some).collect();
        let mut hand = vec![];
        for position in self.positions(&deck, count)? {
            let thrown = left[position as usize].take().filter(|member| !member.dice.is_empty());
            hand.push(thrown.unwrap_or_else(|| self.card(&deck, position)));
        }
        for member in left.iter().flatten() {
            self.record.mark(&member.dice, Fate::Dropped);
        }
        Ok(hand)
    }

    /// Where in the deck each card lies. Each is one choice among those that are left.
    fn positions(&mut self, deck: &Faces, count: u32) -> Result<Vec<u32>> {
        deck.check_draw(count)?;
        self.check_room(count)?;
        self.spend((count as usize / CARDS_MOVED_IN_A_STEP).saturating_mul(count as usize))?;
        // For each card taken, in order, how many cards are left before it.
        let mut gaps: Vec<u32> = vec![];
        let mut positions = vec![];
        for drawn in 0..count {
            let choice = self.pick(deck, deck.count - drawn)?;
            let taken_before = gaps.partition_point(|&gap| gap <= choice);
            gaps[taken_before..].iter_mut().for_each(|gap| *gap -= 1);
            gaps.insert(taken_before, choice);
            positions.push(choice + taken_before as u32);
        }
        Ok(positions)
    }

    fn card(&mut self, deck: &Faces, position: u32) -> Member {
        let card = self.die_showing(deck, position);
        self.record.make_cards_from(card.dice.start);
        card
    }
}

/// The die whose faces are these sorted members. Single consecutive numbers make one run, which keeps its name short.
fn as_deck(members: &[Member]) -> Result<Faces> {
    let mut runs: Vec<FaceRun> = vec![];
    for alike in members.chunk_by(|a, b| a.value == b.value) {
        let (value, copies) = (&alike[0].value, alike.len() as u64);
        let follows = |run: &FaceRun| {
            run.first.as_whole().is_some_and(|first| value.as_whole() == Some(first + run.length as i64))
        };
        match runs.last_mut() {
            Some(run) if copies == 1 && run.copies == 1 && follows(run) => run.length += 1,
            _ => runs.push(FaceRun { first: value.clone(), length: 1, copies }),
        }
    }
    Faces::listed(runs)
}
