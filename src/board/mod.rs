//! Boards. A `file` and its options are checked into `rules`, which make a Markov chain. From that, `solve`
//! gives exact odds and `simulation` plays. Imports point up that list, and the last two share none.

mod file;
mod options;
mod rules;
mod simulation;
mod solve;

pub use file::{Board, LeaveJail, Preset, Rules};
pub use options::{BoardOptions, Per, Piles};
pub use rules::{Chain, Choices, Settings, Warning, check_board, shuffle_piles};
pub use simulation::{Event, Move, Simulation, Tally, estimate_variances, simulate};
pub use solve::{
    Arrivals, BoardOdds, Income, Lengths, LongRun, Payback, RaceOdds, Transient, board_income, board_odds,
    board_odds_after, modal_string, monopoly_odds, race_odds, ranking,
};
