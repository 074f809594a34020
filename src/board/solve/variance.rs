//! The asymptotic variance of a square's frequency. Successive rolls are correlated, so `p(1 - p)` is wrong.

use super::long_run::LongRun;
use crate::markov::SolvedClass;

const MAX_MULTIPLICATIONS: usize = 200_000_000;
/// Potentials are measured from the factors' anchor, and lose their precision if it is rarer than this.
const MIN_ANCHOR_SHARE: f64 = 1e-9;

impl LongRun<'_> {
    /// For each square, `N` times the variance of its frequency over `N` rolls or turns, for large `N`.
    /// `None` if that is too costly or ill-conditioned.
    pub fn variances(&self) -> Option<Vec<f64>> {
        let mut variances = vec![0.0; self.chain.game.squares()];
        for class in &self.classes {
            for (sum, within) in variances.iter_mut().zip(self.variances_within(class)?) {
                *sum += class.chance * within;
            }
        }
        Some(variances)
    }

    /// The variance of a reward `g` of mean zero is `E[2gh - g²]`, where the potential `h` solves
    /// `(I - P) h = g`. Each square has its own reward.
    fn variances_within(&self, class: &SolvedClass) -> Option<Vec<f64>> {
        let chain = self.chain;
        let squares = chain.game.squares();
        let factors = class.factors.as_ref()?;
        if factors.entries() > MAX_MULTIPLICATIONS / squares
            || class.shares[factors.anchor()] <= MIN_ANCHOR_SHARE
        {
            return None;
        }
        let square_and_count =
            |&state: &usize| (chain.tokens[state].square, f64::from(chain.count(chain.per, state)));
        let counted: Vec<_> = class.states.iter().map(square_and_count).collect();
        let ending_share = self.ending_share(class, chain.per);
        let variance = |square: usize| {
            let here = counted.iter().zip(&class.shares).filter(|((at, _), _)| *at == square);
            let p = here.map(|((_, count), share)| count * share).sum::<f64>() / ending_share;
            if p == 0.0 {
                return 0.0;
            }
            let rewards: Vec<_> =
                counted.iter().map(|&(at, count)| count * (f64::from(at == square) - p)).collect();
            let potentials = factors.potential(&rewards);
            let terms = class.shares.iter().zip(rewards).zip(potentials);
            let per_step: f64 = terms.map(|((share, g), h)| share * g * (2.0 * h - g)).sum();
            (per_step / ending_share).max(0.0)
        };
        Some((0..squares).map(variance).collect())
    }
}
