//! Boards. A `file` and its options are checked into `rules`, which make a Markov chain. From that, `solve`
//! gives exact odds and `simulation` plays. Imports point up that list, and the last two share none.

mod file;
mod options;
mod rules;
mod simulation;
mod solve;
mod sorted_map;

pub use file::{Board, LeaveJail, NEWEST_FORMAT, PRESETS, Rules, preset_text};
pub use options::{BoardOptions, Per, Piles, ReachQuestion, WaitQuestion};
pub use rules::{Chain, Choices, Reach, Settings, Warning, check_board, shuffle_piles};
pub use simulation::{
    Event, Move, Simulation, Tally, estimate_variances, look_up_roll, play_in_slices, simulate,
};
pub use solve::{
    Arrivals, BoardOdds, BoardReach, BoardWait, Holdings, Income, Lengths, LongRun, NextSteps, Outlook,
    Payback, RaceOdds, RaceTurns, TargetRent, TransitionMatrix, board_income, board_odds, board_odds_after,
    board_reach, board_wait, modal_string, monopoly_odds, race_odds, race_winners, ranking,
};
