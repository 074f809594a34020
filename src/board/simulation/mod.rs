//! Playing a board for real: every roll is drawn and moves a token.

mod batch_means;
mod byte_table;
mod columns;
mod counts;
mod machine;
mod narration;
mod slices;
mod walker;

pub use batch_means::estimate_variances;
pub use counts::Tally;
pub use narration::{Event, Move};
pub use slices::play_in_slices;
pub use walker::look_up_roll;

use super::options::BoardOptions;
use super::rules::Chain;
use crate::Result;
use crate::random::Source;
use machine::Machine;
use std::sync::Arc;
use walker::Walker;

/// Any run follows a single token for this long.
const ONE_TOKEN_ROLLS: u64 = 100_000;
/// The machine is left out for fewer rolls than this,
const MIN_MACHINE_ROLLS: u64 = 512;
/// or where they are quicker to walk than its table is to go through, at this many entries a roll.
const ENTRIES_FOR_A_ROLL: u64 = 8;

/// A run of a board, which can be carried on at any pace.
///
/// With a seed, the same options and number of rolls give the same tally, however the run is sliced.
///
/// ```
/// let mut run = longrun::Simulation::new(&longrun::BoardOptions::default(), Some("class 4b"))?;
/// assert_eq!(run.step()?.from, 0);
/// assert_eq!(run.run(999)?.counts.iter().sum::<u64>(), 1000);
/// # Ok::<(), longrun::Error>(())
/// ```
pub struct Simulation {
    chain: Arc<Chain>,
    source: Source,
    walker: Walker,
    /// Built when first wanted. The inner `None` is a board that it cannot play.
    machine: Option<Option<Machine>>,
}

/// Plays `rolls` rolls from the start.
pub fn simulate(options: &BoardOptions, rolls: u64, seed: Option<&str>) -> Result<Tally> {
    Simulation::new(options, seed)?.run(rolls)
}

impl Simulation {
    /// Puts a token on the start square.
    pub fn new(options: &BoardOptions, seed: Option<&str>) -> Result<Self> {
        Ok(Self::on(Arc::new(Chain::new(options)?), seed))
    }

    pub(crate) fn on(chain: Arc<Chain>, seed: Option<&str>) -> Self {
        Self { walker: Walker::new(&chain), chain, source: Source::new(seed), machine: None }
    }

    /// Plays one roll, and tells what happened.
    pub fn step(&mut self) -> Result<Move> {
        self.walker.step(&self.chain, &mut self.source)
    }

    /// Plays `rolls` more rolls, and gives the totals so far.
    pub fn run(&mut self, rolls: u64) -> Result<Tally> {
        self.run_within(rolls, f64::INFINITY, &|| 0.0)
    }

    /// Plays for about `duration`, and gives the totals so far.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn run_for(&mut self, duration: std::time::Duration) -> Result<Tally> {
        let start = std::time::Instant::now();
        self.run_within(u64::MAX, duration.as_secs_f64() * 1e3, &|| start.elapsed().as_secs_f64() * 1e3)
    }

    /// Plays until `rolls` more are done or `milliseconds` have passed on the clock `now`.
    pub(crate) fn run_within(
        &mut self,
        rolls: u64,
        milliseconds: f64,
        now: &dyn Fn() -> f64,
    ) -> Result<Tally> {
        let goal = self.walker.counts.rolls().saturating_add(rolls);
        let deadline = now() + milliseconds;
        self.walk_to(goal.min(ONE_TOKEN_ROLLS), deadline, now)?;
        if !self.source.is_seeded() {
            self.run_machine_towards(goal, deadline, now)?;
        }
        self.walk_to(goal, deadline, now)?;
        Ok(self.walker.counts.tally(&self.chain))
    }

    /// Plays with the one token until `goal` rolls are done in all.
    fn walk_to(&mut self, goal: u64, deadline: f64, now: &dyn Fn() -> f64) -> Result<()> {
        let Self { chain, source, walker, .. } = self;
        let rolls = goal.saturating_sub(walker.counts.rolls());
        play_in_slices(rolls, deadline - now(), now, &mut |rolls| walker.run(chain, source, rolls))
    }

    /// Plays with the machine, where the board allows it, until few rolls are left to `goal`. A step finishes at
    /// most one roll, so each pass takes as many steps as there are rolls left.
    fn run_machine_towards(&mut self, goal: u64, deadline: f64, now: &dyn Fn() -> f64) -> Result<()> {
        let Self { chain, source, walker: Walker { state, counts, .. }, machine } = self;
        while goal - counts.rolls() >= MIN_MACHINE_ROLLS && now() < deadline {
            let left = goal - counts.rolls();
            let machine = machine.get_or_insert_with(|| Machine::new(chain, *state, counts)).as_mut();
            let Some(machine) =
                machine.filter(|machine| left >= machine.entries() as u64 / ENTRIES_FOR_A_ROLL)
            else {
                break;
            };
            let rounds = left / machine.tokens() as u64;
            let played = play_in_slices(rounds, deadline - now(), now, &mut |rounds| {
                machine.run(source, rounds, counts)
            });
            machine.share_out(counts);
            played?;
            // A source whose every word is rejected is for the walker to report.
            if goal - counts.rolls() == left {
                break;
            }
        }
        Ok(())
    }
}
