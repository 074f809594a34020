//! Refuses rolls that never end, and missed turns that pile up without end.

use super::chain::Chain;
use super::effect::{Effect, Target};
use super::game::Game;
use super::play::Landing;
use super::token::Token;
use crate::Result;
use crate::markov::{Graph, edges};
use crate::message::BoardFault;

/// A roll may pile up more missed turns than a token counts, if it does so no more often than this.
const NEGLIGIBLE: f64 = 1e-18;
/// The budget for showing that, in transitions followed.
const MAX_TRANSITIONS_FOLLOWED: usize = 100_000_000;

impl Game {
    /// Searches backwards from the squares where a roll can end, whether or not the dice can reach them.
    /// A move by the throw counts as an end: only the chain knows which totals arrive there.
    pub(super) fn check_moves_end(&self) -> Result<()> {
        let mut leads_here = vec![vec![]; self.squares()];
        let mut to_visit = vec![];
        for square in 0..self.squares() {
            let landings = self.landings_from(square);
            if landings.iter().any(|landing| !landing.takes_effect) {
                to_visit.push(square);
                continue;
            }
            for landing in landings {
                leads_here[landing.token.square].push(square);
            }
        }
        let mut can_rest = vec![false; self.squares()];
        while let Some(square) = to_visit.pop() {
            can_rest[square] = true;
            to_visit.append(&mut leads_here[square]);
        }
        match can_rest.iter().position(|can_rest| !can_rest) {
            Some(square) => Err(self.file.error_at(square, BoardFault::EndlessMoves)),
            None => Ok(()),
        }
    }

    /// Everywhere that one square's effect can leave a token.
    fn landings_from(&self, square: usize) -> Vec<Landing> {
        let token = Token::at(square);
        let effect = if self.is_finished(token) { &None } else { &self.effects[square] };
        let landing = |target: Option<&Target>| match target {
            None | Some(Target::Throw) => Landing::at_rest(token),
            Some(target) => self.go(token, target),
        };
        match effect {
            None => vec![landing(None)],
            Some(Effect::Go(target)) => vec![landing(Some(target))],
            &Some(Effect::Draw(deck)) => {
                self.decks[deck].targets.iter().map(Option::as_ref).map(landing).collect()
            }
        }
    }
}

impl Chain {
    /// Cards that lead to cards can add missed turns without bound, and a token's count saturates. Value
    /// iteration from above bounds the chance of that.
    pub(super) fn check_misses_are_counted(&self) -> Result<()> {
        let is_saturated = |state: usize| self.tokens[state].misses == u8::MAX;
        let is_drawing = |state: usize| self.deck_of(state).is_some();
        if !(0..self.len()).any(is_saturated) {
            return Ok(());
        }
        let mut risks: Vec<_> =
            (0..self.len()).map(|state| f64::from(is_saturated(state) || is_drawing(state))).collect();
        let between_rolls = (0..self.len()).filter(|&state| !is_drawing(state));
        let mut thrown_into =
            between_rolls.flat_map(|state| edges(self, state)).map(|(target, _)| target).peekable();
        let mut followed = 0;
        while let Some(&risky) = thrown_into.peek() {
            if risks[risky] <= NEGLIGIBLE {
                thrown_into.next();
                continue;
            }
            if is_saturated(risky) || followed > MAX_TRANSITIONS_FOLLOWED {
                let fault = BoardFault::MissesPileUp { most: u8::MAX - 1 };
                return Err(self.game.file.error_at(self.tokens[risky].square, fault));
            }
            for state in (0..self.len()).filter(|&state| is_drawing(state) && !is_saturated(state)) {
                risks[state] = edges(self, state).map(|(target, p)| p * risks[target]).sum();
                followed += self.next[state].len();
            }
            followed += self.len();
        }
        Ok(())
    }
}
