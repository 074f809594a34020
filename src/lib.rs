//! Fair dice, exact odds for whatever they roll, and the long run of a board game.
//!
//! ```
//! let odds = longrun::distribution("4d6dl1")?;
//! assert_eq!(odds.outcomes.len(), 16);
//! assert_eq!(longrun::monopoly_odds(4)?, "101524");
//! # Ok::<(), longrun::Error>(())
//! ```
//!
//! Everything public is listed here, and keeps working in later versions.

#![warn(missing_docs)]

mod board;
mod dice;
mod error;
mod json;
mod markov;
mod message;
mod random;
mod sort;
mod stats;
#[cfg_attr(not(target_arch = "wasm32"), expect(dead_code, reason = "only the page calls it, through `wasm`"))]
mod study;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use board::{
    Board, BoardOdds, BoardOptions, BoardReach, Event, Income, LeaveJail, Move, Per, Piles, RaceOdds,
    RaceTurns, ReachQuestion, Rules, Simulation, Tally, Warning, board_income, board_odds, board_odds_after,
    board_reach, check_board, monopoly_odds, race_odds, shuffle_piles, simulate,
};
pub use dice::{
    Die, Distribution, Duel, Fate, Roll, Side, Value, Verdict, distribution, distribution_with_effort, duel,
    exact_distribution, exact_distribution_with_effort, fairness, parse_duel, roll, roll_all, roll_given,
    roll_many,
};
pub use error::{Code, Error, Result, Span};
pub use num_bigint::BigUint;
pub use stats::Fairness;
