//! Playing a board for real: every roll is drawn and moves a token.

mod batch_means;
mod byte_table;
mod columns;
mod counts;
mod entry;
mod game_timer;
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
use machine::{LANES, Machine};
use std::sync::Arc;
use walker::Walker;

/// Any run follows a single token for this long.
const ONE_TOKEN_ROLLS: u64 = 100_000;
/// The steps that each of the machine's tokens takes at a time.
const MIN_MACHINE_STEPS: u64 = 64;
const MAX_MACHINE_STEPS: u64 = 1 << 20;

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
        self.play(rolls)?;
        Ok(self.walker.counts.tally(&self.chain))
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
        play_in_slices(rolls, milliseconds, now, &mut |rolls| self.play(rolls))?;
        Ok(self.walker.counts.tally(&self.chain))
    }

    fn play(&mut self, rolls: u64) -> Result<()> {
        let goal = self.walker.counts.rolls().saturating_add(rolls);
        self.walk_to(goal.min(ONE_TOKEN_ROLLS))?;
        if !self.source.is_seeded() {
            self.run_machine_towards(goal)?;
        }
        self.walk_to(goal)
    }

    /// Plays with the one token until `goal` rolls are done in all.
    fn walk_to(&mut self, goal: u64) -> Result<()> {
        let rolls = goal.saturating_sub(self.walker.counts.rolls());
        self.walker.run(&self.chain, &mut self.source, rolls)
    }

    /// Plays with the machine, where the board allows it, until few rolls are left to `goal`.
    fn run_machine_towards(&mut self, goal: u64) -> Result<()> {
        let Self { chain, source, walker, machine } = self;
        loop {
            let done = walker.counts.rolls();
            let steps = ((goal - done) / LANES as u64).min(MAX_MACHINE_STEPS);
            if steps < MIN_MACHINE_STEPS {
                return Ok(());
            }
            let Some(machine) =
                machine.get_or_insert_with(|| Machine::new(chain, walker.state, &walker.counts))
            else {
                return Ok(());
            };
            machine.run(source, steps as u32, &mut walker.counts)?;
            // A source whose every word is rejected is for the walker to report.
            if walker.counts.rolls() == done {
                return Ok(());
            }
        }
    }
}
