//! Warnings about a board that can still be solved.

use super::chain::Chain;
use crate::Result;
use crate::board::file::Board;
use crate::board::options::BoardOptions;
use crate::markov::Graph;
use crate::message::{Concern, English};
use serde::Serialize;

/// Something about a board that its designer may not have meant.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Warning {
    /// What was noticed.
    pub message: String,
    /// The square concerned.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub square: Option<usize>,
    /// Its kind, from which the page words it in another language. This may change.
    pub(crate) concern: Concern,
}

impl Warning {
    fn of(concern: Concern) -> Self {
        Self { message: concern.english(), square: concern.square(), concern }
    }
}

/// Checks a board. What would stop it being played is an error; the rest are warnings.
///
/// ```
/// let board = longrun::Board::from_json(r#"{ "format": 1, "dice": "d{2}", "squares": [{}, {}] }"#)?;
/// assert_eq!(longrun::check_board(&board)?[0].square, Some(1));
/// # Ok::<(), longrun::Error>(())
/// ```
pub fn check_board(board: &Board) -> Result<Vec<Warning>> {
    Chain::new(&BoardOptions { board: board.clone(), ..BoardOptions::default() })?.warnings()
}

impl Chain {
    pub fn warnings(&self) -> Result<Vec<Warning>> {
        let game = &self.game;
        let last = game.file.last_square();
        let reached = self.squares_touched(0..self.len())?;
        let mut concerns = vec![];
        for square in (0..=last).filter(|&square| !reached[square]) {
            concerns.push(Concern::Unreachable { square: game.file.label(square) });
        }
        if !game.is_race() {
            concerns.extend(self.traps(&reached)?);
        } else if game.has_rules(last) {
            concerns.push(Concern::IgnoredFinish { square: game.file.label(last) });
        }
        concerns.extend(self.held_special_throws());
        for &square in game.stops.iter().filter(|_| game.move_deck.is_some()) {
            concerns.push(Concern::IgnoredStop { square: game.file.label(square) });
        }
        for (index, deck) in game.decks.iter().enumerate() {
            if game.move_deck != Some(index) && !(0..=last).any(|square| game.deck_at(square) == Some(index))
            {
                concerns.push(Concern::UnusedDeck { deck: deck.name.clone() });
            }
        }
        Ok(concerns.into_iter().map(Warning::of).collect())
    }

    /// The squares that cannot be left on the total of one of their own special throws.
    fn held_special_throws(&self) -> impl Iterator<Item = Concern> {
        self.game.exits.iter().enumerate().filter_map(|(square, exit)| {
            let mut totals = exit.shortcuts.iter().map(|&(special, _)| self.throws.specials[special].0.total);
            let total = totals.find(|&total| exit.holds_on(total))?;
            Some(Concern::HeldSpecialThrow { square: self.game.file.label(square), total })
        })
    }

    /// The closed classes that shut a token out of another class, or of squares that it could reach before.
    fn traps(&self, reached: &[bool]) -> Result<Vec<Concern>> {
        let mut traps = vec![];
        for class in self.closed_classes.iter().filter(|class| class.len() < self.len()) {
            let kept = self.squares_touched(class.iter().copied())?;
            // Merely never coming back to the start square is no trap.
            let loses_squares = (1..kept.len()).any(|square| reached[square] && !kept[square]);
            if loses_squares || self.closed_classes.len() > 1 {
                let square = self.game.file.label(self.tokens[class[0]].square);
                let size = kept.iter().filter(|&&is_kept| is_kept).count();
                traps.push(Concern::Trap { square, size });
            }
        }
        Ok(traps)
    }

    /// Which squares a token stands on or passes through, going on from `states`.
    fn squares_touched(&self, states: impl Iterator<Item = usize>) -> Result<Vec<bool>> {
        let mut touched = vec![false; self.game.squares()];
        for state in states {
            let token = self.tokens[state];
            touched[token.square] = true;
            for choice in 0..self.next[state].len() {
                self.play(token, choice, &mut |_, square| touched[square] = true)?;
            }
        }
        Ok(touched)
    }
}
