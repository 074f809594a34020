//! Refuses squares whose moves never end, whether or not the dice can reach them.

use super::effect::Effect;
use super::game::Game;
use super::play::Landing;
use super::token::Token;
use crate::Result;
use crate::message::BoardFault;

impl Game {
    /// Searches backwards from the squares where a roll can end.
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
        match effect {
            None => vec![Landing::at_rest(token)],
            Some(Effect::Go(target)) => vec![self.go(token, target)],
            &Some(Effect::Draw(deck)) => {
                let cards = 0..self.decks[deck].targets.len();
                cards.map(|card| self.obey_card(token, deck, card)).collect()
            }
        }
    }
}
