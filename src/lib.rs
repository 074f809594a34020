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

mod anydice;
mod board;
mod dice;
mod error;
mod json;
mod markov;
mod message;
mod odds;
mod random;
mod sort;
mod stats;
#[cfg_attr(not(target_arch = "wasm32"), expect(dead_code, reason = "only the page calls it, through `wasm`"))]
mod study;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use anydice::{AnyDiceOutput, AnyDiceRun, run_anydice, run_anydice_with_effort};
pub use board::{
    Board, BoardOdds, BoardOptions, BoardReach, BoardWait, Event, Income, LeaveJail, Move, Per, Piles,
    RaceOdds, RaceTurns, ReachQuestion, Rules, Simulation, Tally, WaitQuestion, Warning, board_income,
    board_odds, board_odds_after, board_reach, board_wait, check_board, monopoly_odds, race_odds,
    race_winners, shuffle_piles, simulate,
};
pub use dice::{
    Absence, Die, Distribution, Duel, Fate, Roll, Side, Subtotal, Value, Verdict, distribution,
    distribution_with_effort, duel, exact_distribution, exact_distribution_with_effort, fairness, parse_duel,
    roll, roll_all, roll_given, roll_many,
};
pub use error::{Code, Error, Result, Span};
pub use num_bigint::BigUint;
pub use stats::Fairness;
