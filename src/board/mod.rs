//! Boards. A `file` and its options are checked into `rules`, which make a Markov chain. From that, `solve`
//! gives exact odds and `simulation` plays. Imports point up that list, and the last two share none.

mod file;
mod options;
mod rules;
mod simulation;
mod solve;

pub use file::{Board, LeaveJail, Preset, Rules, needed_format};
pub use options::{BoardOptions, Per, Piles, ReachQuestion};
pub use rules::{Chain, Choices, Reach, Settings, Warning, check_board, shuffle_piles};
pub use simulation::{
    Event, Move, Simulation, Tally, estimate_variances, look_up_roll, play_in_slices, simulate,
};
pub use solve::{
    Arrivals, BoardOdds, BoardReach, Income, Lengths, LongRun, Outlook, Payback, RaceOdds, RaceTurns,
    TargetRents, board_income, board_odds, board_odds_after, board_reach, modal_string, monopoly_odds,
    race_odds, ranking,
};

/// What the crate exports.
pub mod public {
    pub use super::{
        Board, BoardOdds, BoardOptions, BoardReach, Event, Income, LeaveJail, Move, Per, Piles, RaceOdds,
        RaceTurns, ReachQuestion, Rules, Simulation, Tally, Warning, board_income, board_odds,
        board_odds_after, board_reach, check_board, monopoly_odds, race_odds, shuffle_piles, simulate,
    };
}
