//! Boards. A `file` and its options are checked into `rules`, which make a Markov chain. From that, `solve`
//! gives exact odds and `simulation` plays. Imports point up that list, and the last two share none.

mod file;
mod options;
mod rules;
mod simulation;
mod solve;
mod sorted_map;

pub use file::{NEWEST_FORMAT, PRESETS, preset_text};
pub use rules::{Chain, Choices, Reach, Settings};
pub use simulation::{estimate_variances, look_up_roll, play_in_slices};
pub use solve::{
    Arrivals, Holdings, Lengths, LongRun, NextSteps, Outlook, Payback, TargetRent, TransitionMatrix,
    modal_string, ranking,
};

/// What the crate exports.
pub mod public {
    pub use super::file::{Board, LeaveJail, Rules};
    pub use super::options::{BoardOptions, Per, Piles, ReachQuestion, WaitQuestion};
    pub use super::rules::{Warning, check_board, shuffle_piles};
    pub use super::simulation::{Event, Move, Simulation, Tally, simulate};
    pub use super::solve::{
        BoardOdds, BoardReach, BoardWait, Income, RaceOdds, RaceTurns, board_income, board_odds,
        board_odds_after, board_reach, board_wait, monopoly_odds, race_odds, race_winners,
    };
}
