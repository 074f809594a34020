//! Exact answers from a board's chain.

mod arrivals;
mod income;
mod long_run;
mod matrix;
mod next_steps;
mod odds;
mod payback;
mod race;
mod reach;
mod survivors;
mod target_rent;
mod transient;
mod variance;
mod wait;
mod winners;

pub use arrivals::Arrivals;
pub use income::{Income, board_income};
pub use long_run::LongRun;
pub use matrix::TransitionMatrix;
pub use next_steps::{Holdings, NextSteps};
pub use odds::{BoardOdds, board_odds, board_odds_after, modal_string, monopoly_odds, ranking};
pub use payback::Payback;
pub use race::{Lengths, RaceOdds, RaceTurns, race_odds};
pub use reach::{BoardReach, Outlook, board_reach};
pub use target_rent::TargetRent;
pub use wait::{BoardWait, board_wait};
pub use winners::race_winners;
