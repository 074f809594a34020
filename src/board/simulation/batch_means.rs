//! Variances by the method of batch means, for chains where the exact ones are out of reach.

use super::walker::Walker;
use crate::Result;
use crate::board::rules::Chain;
use crate::random::Source;

const BATCHES: u32 = 400;
/// The rolls of a batch with two plain dice. Costlier dice get fewer.
const BATCH_ROLLS: u64 = 20_000;
const MIN_BATCH_ROLLS: u64 = 100;

/// For each square, `N` times the variance of its frequency over `N` rolls or turns, from one fixed, seeded run.
pub fn estimate_variances(chain: &Chain) -> Result<Vec<f64>> {
    let batches = play_batches(chain)?;
    let sizes: Vec<f64> = batches.iter().map(|counts| counts.iter().sum::<u64>() as f64).collect();
    let samples = sizes.iter().sum::<f64>().max(1.0);
    let variance = |square: usize| {
        let counts = batches.iter().map(|counts| counts[square] as f64);
        let p = counts.clone().sum::<f64>() / samples;
        let squared_errors = counts.zip(&sizes).map(|(count, size)| (count - p * size).powi(2));
        squared_errors.sum::<f64>() / samples
    };
    Ok((0..chain.game.squares()).map(variance).collect())
}

/// Each batch's count for each square.
fn play_batches(chain: &Chain) -> Result<Vec<Vec<u64>>> {
    let rolls = (BATCH_ROLLS / chain.throws.dice.cost()).max(MIN_BATCH_ROLLS);
    let mut walker = Walker::new(chain);
    let mut source = Source::new(Some("batch means"));
    // The burn-in is not counted.
    walker.run(chain, &mut source, rolls)?;
    let mut batches = vec![];
    for _ in 0..BATCHES {
        walker.counts.clear();
        walker.run(chain, &mut source, rolls)?;
        batches.push(walker.counts.tally(chain).counts);
    }
    Ok(batches)
}
