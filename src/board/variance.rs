//! How far a square's simulated frequency strays. Successive rolls are not independent, so `p(1 - p)` is wrong.

use super::markov::Settled;
use super::odds::LongRun;
use super::simulation::Walker;
use crate::Result;
use crate::random::Source;

const MAX_WORK: usize = 200_000_000;
const BATCHES: u32 = 400;
const BATCH_ROLLS: u64 = 20_000;

impl LongRun<'_> {
    /// For each square, `N` times the variance of its frequency over `N` rolls or turns, for large `N`.
    pub fn variances(&self) -> Result<Vec<f64>> {
        let mut variances = vec![0.0; self.chain.game.squares()];
        for class in &self.classes {
            let Some(within) = self.by_potentials(class) else { return self.by_batch_means() };
            variances.iter_mut().zip(within).for_each(|(sum, within)| *sum += class.chance * within);
        }
        Ok(variances)
    }

    /// The exact variance of a reward `g` of mean zero is `E[2gh - g²]`, where `(I - P) h = g`: one
    /// column of the chain's fundamental matrix for each square.
    fn by_potentials(&self, class: &Settled) -> Option<Vec<f64>> {
        let (chain, squares) = (self.chain, self.chain.game.squares());
        // Potentials are measured from the last state, and lose their digits if that is very rare.
        let is_sound = class.shares.last().is_some_and(|&share| share > 1e-9);
        let factors =
            class.factors.as_ref().filter(|factors| is_sound && factors.entries() <= MAX_WORK / squares)?;
        let counted = |&state: &usize| chain.finishes(state, chain.per).then(|| chain.tokens[state].square);
        let counted: Vec<_> = class.states.iter().map(counted).collect();
        let finishing = self.finishing(class, chain.per);
        let variance = |square: usize| {
            let here = counted.iter().zip(&class.shares).filter(|(at, _)| **at == Some(square));
            let p = here.map(|(_, share)| share).sum::<f64>() / finishing;
            if p == 0.0 {
                return 0.0;
            }
            let rewards: Vec<_> =
                counted.iter().map(|at| at.map_or(0.0, |at| f64::from(at == square) - p)).collect();
            let terms = factors.potential(&rewards).into_iter().zip(rewards).zip(&class.shares);
            (terms.map(|((h, g), share)| share * g * (2.0 * h - g)).sum::<f64>() / finishing).max(0.0)
        };
        Some((0..squares).map(variance).collect())
    }

    /// An estimate from the scatter between batches of one fixed, seeded run.
    fn by_batch_means(&self) -> Result<Vec<f64>> {
        let chain = self.chain;
        let (mut walker, mut source) = (Walker::new(chain), Source::new(Some("batch means")));
        let rolls = (BATCH_ROLLS / chain.throws.dice.cost()).max(100);
        let mut batches = vec![];
        for _ in 0..=BATCHES {
            walker.counts.clear();
            walker.run(chain, &mut source, rolls)?;
            batches.push(walker.counts.tally(chain).counts);
        }
        // The first batch is the warm-up.
        let batches: Vec<_> =
            batches[1..].iter().map(|counts| (counts, counts.iter().sum::<u64>() as f64)).collect();
        let all = batches.iter().map(|(_, size)| size).sum::<f64>().max(1.0);
        let variance = |square: usize| {
            let p = batches.iter().map(|(counts, _)| counts[square] as f64).sum::<f64>() / all;
            batches.iter().map(|(counts, size)| (counts[square] as f64 - p * size).powi(2)).sum::<f64>() / all
        };
        Ok((0..chain.game.squares()).map(variance).collect())
    }
}
