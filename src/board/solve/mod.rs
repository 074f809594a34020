//! Exact answers from a board's chain.

mod arrivals;
mod income;
mod long_run;
mod odds;
mod payback;
mod race;
mod reach;
mod transient;
mod variance;

pub use arrivals::Arrivals;
pub use income::{Income, board_income};
pub use long_run::LongRun;
pub use odds::{BoardOdds, board_odds, board_odds_after, modal_string, monopoly_odds, ranking};
pub use payback::{Payback, TargetRents};
pub use race::{Lengths, RaceOdds, RaceTurns, race_odds};
pub use reach::{BoardReach, Outlook, board_reach};
