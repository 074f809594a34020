//! Warnings about a board that can still be solved.

use super::chain::Chain;
use super::file::Board;
use super::markov::Graph;
use super::options::BoardOptions;
use crate::Result;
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
    /// Which squares a token stands on or passes through, going on from `states`.
    fn touched(&self, states: impl Iterator<Item = usize>) -> Result<Vec<bool>> {
        let mut touched = vec![false; self.game.squares()];
        for state in states {
            touched[self.tokens[state].square] = true;
            for choice in 0..self.row(state).0.len() {
                self.follow(state, choice, &mut |_, square| touched[square] = true)?;
            }
        }
        Ok(touched)
    }

    pub fn warnings(&self) -> Result<Vec<Warning>> {
        let (game, last) = (&self.game, self.game.squares() - 1);
        let about = |square: usize, what: &str| Warning {
            message: format!("{} {what}", game.file.call(square)),
            square: Some(square),
        };
        let reached = self.touched(0..self.len())?;
        let mut warnings: Vec<_> =
            (0..=last).filter(|&s| !reached[s]).map(|s| about(s, "can never be reached.")).collect();
        if game.overshoot.is_some() && game.effects[last].is_some() {
            warnings.push(about(last, "ends the race, so what it does is ignored."));
        }
        for class in self.classes.iter().filter(|class| game.overshoot.is_none() && class.len() < self.len())
        {
            let kept = self.touched(class.iter().copied())?;
            // Merely never coming back to the start square is no trap.
            if self.classes.len() > 1 || (1..=last).any(|square| reached[square] && !kept[square]) {
                let size = kept.iter().filter(|kept| **kept).count();
                let what =
                    format!("is in a trap: a token that gets here keeps to {size} of the squares for ever.");
                warnings.push(about(self.tokens[class[0]].square, &what));
            }
        }
        let unused =
            (0..game.decks.len()).filter(|&deck| (0..=last).all(|square| game.deck_at(square) != Some(deck)));
        let unused = unused.map(|deck| format!("No square draws from the deck “{}”.", game.decks[deck].name));
        warnings.extend(unused.map(|message| Warning { message, square: None }));
        Ok(warnings)
    }
}
