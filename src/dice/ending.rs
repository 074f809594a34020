//! Whether a `given` can hold and a loop must end. A roll is refused even if this one throw would end.

use super::program::{Plan, Program};
use super::roll::{Record, Roller};
use crate::dice::solve::{Depth, MAX_OMITTED, solve};
use crate::message::{Fault, OddsFault};
use crate::odds::{Budget, Wide};
use crate::random::Source;
use crate::{Error, Result};

/// The share of the usual budget that a roll spends on looking for a proof.
const PROOF_EFFORT: f64 = 0.03;
const TRIALS: usize = 200;
/// No further trial starts after this many steps.
const TRIAL_STEPS: usize = 1_000_000;

fn is_endless(error: &Error) -> bool {
    use OddsFault::{EndlessLoop, GivenCannotHold, LoopTooLong};
    matches!(error.fault(), Fault::Odds(EndlessLoop | LoopTooLong | GivenCannotHold))
}

/// Small programs are settled by their exact odds, and the rest by trials.
pub fn check_ends(programs: &[Program]) -> Result<()> {
    let budget = Budget::new(PROOF_EFFORT);
    let mut steps = 0;
    for program in programs.iter().filter(|program| program.repeats_until) {
        match solve::<Wide>(&Plan::new(program), MAX_OMITTED, &mut Depth::default(), &budget) {
            Ok(_) => {}
            Err(error) if is_endless(&error) => return Err(error),
            Err(_) => try_out(program, &mut steps)?,
        }
    }
    Ok(())
}

/// Rolls the program from a fixed seed, so that the same texts are refused every time.
pub fn try_out(program: &Program, steps: &mut usize) -> Result<()> {
    let mut source = Source::new(Some("trials"));
    for _ in 0..TRIALS {
        if !program.repeats_until || *steps > TRIAL_STEPS {
            break;
        }
        let mut roller = Roller::new(&mut source, Record::default());
        match roller.run(program) {
            Err(error) if is_endless(&error) => return Err(error),
            _ => *steps += roller.steps + roller.thrown as usize,
        }
    }
    Ok(())
}
