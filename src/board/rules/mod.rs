//! A board checked and made ready to play, what a throw does on it, and the Markov chain that follows.

mod chain;
mod deck;
mod effect;
mod endless;
mod exit;
mod game;
mod move_deck;
mod play;
mod reach;
mod settings;
mod throws;
mod token;
mod warnings;

pub use chain::Chain;
pub use game::{Game, shuffle_piles};
pub use play::Cause;
pub use reach::{Reach, token_on};
pub use settings::{Choices, Settings};
pub use throws::ThrowClasses;
pub use token::{Token, Turn};
pub use warnings::{Warning, check_board};
