//! Brute force: every sequence of draws, scored by the roller.

use longrun::{Code, Error, Value, roll_given};
use std::collections::VecDeque;

/// A walk gives up after this many sequences.
const MOST_SEQUENCES: usize = 6_000;
/// Less likely sequences are not worth following.
const LEAST_CHANCE: f64 = 1e-13;

#[derive(Default)]
pub struct Walk {
    pub odds: Vec<(Value, f64)>,
    /// The probability of the sequences that were not followed to their end.
    pub unfollowed: f64,
    pub faults: Vec<Code>,
}

/// The number of faces of the die that the roll still needs, if that is what stopped it.
fn faces_needed(error: &Error) -> Option<u32> {
    let fault = &serde_json::to_value(error).unwrap()["fault"];
    (fault["kind"] == "drawMissing").then(|| fault["faces"].as_u64().unwrap() as u32)
}

/// Follows the shortest sequences first.
pub fn walk(text: &str) -> Walk {
    let mut walk = Walk::default();
    let mut open = VecDeque::from([(vec![], 1.0)]);
    let mut opened = 0;
    while let Some((draws, p)) = open.pop_front() {
        match roll_given(text, &draws) {
            Ok(roll) => match walk.odds.iter_mut().find(|(value, _)| *value == roll.value) {
                Some((_, sum)) => *sum += p,
                None => walk.odds.push((roll.value, p)),
            },
            Err(error) => match faces_needed(&error) {
                None => walk.faults.push(error.code()),
                Some(_) if p < LEAST_CHANCE || opened > MOST_SEQUENCES => walk.unfollowed += p,
                Some(faces) => {
                    opened += faces as usize;
                    open.extend(
                        (1..=faces).map(|face| ([&draws[..], &[face]].concat(), p / f64::from(faces))),
                    );
                }
            },
        }
    }
    walk
}
