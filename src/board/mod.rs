//! Board file to Markov chain, and from there to exact odds, a simulation or one narrated move.

mod arrivals;
mod chain;
mod check;
mod file;
mod game;
mod income;
mod markov;
mod odds;
mod options;
mod preset;
mod race;
mod rules;
mod settings;
mod simulation;
mod spread;
mod throws;
mod variance;

pub use chain::Chain;
pub use check::{Warning, check_board};
pub use file::Board;
pub use game::shuffle_piles;
pub use income::{Income, Payback, board_income};
pub use odds::{BoardOdds, LongRun, board_odds, board_odds_after, modal_string, monopoly_odds, ranking};
pub use options::{BoardOptions, LeaveJail, Per, Piles, Rules};
pub use preset::Preset;
pub use race::{Lengths, RaceOdds, race_odds};
pub use settings::{Choices, Settings};
pub use simulation::{Event, Move, Simulation, Tally, simulate};
pub use spread::Spread;
