//! Who beats whom.

use crate::Distribution;
use crate::odds::uncertain;
use serde::Serialize;

const MOST_RIVALS: usize = 8;
/// Ten times the relative error of any probability in floats.
const LEAST_RELATIVE_GAP: f64 = 1e-8;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Matrix {
    /// `wins[a][b]` is the chance that `a` rolls higher than `b`, if they are two different rolls of numbers.
    wins: Vec<Vec<Option<f64>>>,
    /// Whether that is likelier than rolling lower, by more than rounding or a cut-off could explain.
    beats: Vec<Vec<bool>>,
    /// Rolls of which each beats the next, and the last the first. Empty if there are none.
    cycle: Vec<usize>,
}

impl Matrix {
    /// For two to eight rolls.
    pub fn of(all: &[&Distribution]) -> Option<Self> {
        if !(2..=MOST_RIVALS).contains(&all.len()) {
            return None;
        }
        let wins = square(all.len(), &|a, b| if a == b { None } else { chance_above(all[a], all[b]) });
        let beats = square(all.len(), &|a, b| {
            let omitted = all[a].omitted + all[b].omitted;
            let is_clear = |(win, loss)| win - loss > LEAST_RELATIVE_GAP * (win + loss) + omitted;
            wins[a][b].zip(wins[b][a]).is_some_and(is_clear)
        });
        Some(Self { cycle: longest_cycle(&beats), wins, beats })
    }
}

fn square<T>(size: usize, cell: &dyn Fn(usize, usize) -> T) -> Vec<Vec<T>> {
    (0..size).map(|row| (0..size).map(|column| cell(row, column)).collect()).collect()
}

fn chance_above(a: &Distribution, b: &Distribution) -> Option<f64> {
    // Numbers sort first, so the last outcome tells whether all are numbers.
    a.outcomes.last()?.number().and(b.outcomes.last()?.number())?;
    let ([a_lowest, a_highest], [b_lowest, b_highest]) = (a.ends(), b.ends());
    if a_highest <= b_lowest {
        return Some(0.0);
    }
    if a_lowest > b_highest {
        return Some(1.0);
    }
    let mut others = b.outcomes.iter().zip(&b.probabilities).peekable();
    let (mut below, mut chance) = (0.0, 0.0);
    for (outcome, probability) in a.outcomes.iter().zip(&a.probabilities) {
        while let Some((_, other)) = others.next_if(|(other, _)| other.number() < outcome.number()) {
            below += other;
        }
        chance += probability * below;
    }
    Some(uncertain(chance))
}

/// Of the longest cycles, the one that starts with the earliest roll.
fn longest_cycle(beats: &[Vec<bool>]) -> Vec<usize> {
    let cycles = (0..beats.len()).rev().map(|first| longest_cycle_from(&[first], beats));
    cycles.max_by_key(Vec::len).unwrap_or_default()
}

/// There are few rolls, so it tries every way to go on from `path`.
fn longest_cycle_from(path: &[usize], beats: &[Vec<bool>]) -> Vec<usize> {
    let beaten = &beats[path[path.len() - 1]];
    let onwards = (0..beats.len()).filter(|next| !path.contains(next) && beaten[*next]);
    let longer = onwards.map(|next| longest_cycle_from(&[path, &[next]].concat(), beats));
    let closed = beaten[path[0]].then(|| path.to_vec());
    longer.chain(closed).max_by_key(Vec::len).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Side, Verdict, distribution, duel};

    fn matrix(texts: &[&str]) -> Matrix {
        let all: Vec<_> = texts.iter().map(|text| distribution(text).unwrap()).collect();
        Matrix::of(&all.iter().collect::<Vec<_>>()).unwrap()
    }

    #[test]
    fn it_agrees_with_duels() {
        let texts = ["2d6", "d12", "3d4", "d13", "d6!", "d20/3", "4d6kh2", "7"];
        let Matrix { wins, beats, .. } = matrix(&texts);
        for (a, b) in (0..8).flat_map(|a| (0..8).map(move |b| (a, b))).filter(|(a, b)| a != b) {
            let duel = duel(&Side::Text(texts[a].into()), &Side::Text(texts[b].into())).unwrap();
            assert!((wins[a][b].unwrap() - duel.win.unwrap()).abs() < 1e-11, "{a} {b}");
            assert_eq!(beats[a][b], duel.verdict == Verdict::Alice, "{a} {b}");
        }
    }

    #[test]
    fn only_the_impossible_is_zero_and_only_the_certain_is_one() {
        for pair in [["d10", "8d6"], ["2000d2", "3999"], ["d6!", "500"]] {
            let Matrix { wins, .. } = matrix(&pair);
            assert!(
                [wins[0][1], wins[1][0]].iter().all(|win| *win > Some(0.0) && *win < Some(1.0)),
                "{pair:?}"
            );
        }
        for pair in [["d7", "8d6"], ["0", "d6!"]] {
            assert_eq!(matrix(&pair).wins, [[None, Some(0.0)], [Some(1.0), None]], "{pair:?}");
        }
    }

    #[test]
    fn efrons_dice_go_round_whatever_stands_among_them() {
        let texts = ["\"text\"", "d{4,4,4,4,0,0}", "3", "d{6,6,2,2,2,2}", "d{5,5,5,1,1,1}"];
        assert_eq!(matrix(&texts).cycle, [1, 2, 3, 4]);
    }
}
