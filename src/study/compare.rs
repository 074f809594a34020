//! Several expressions side by side, and a simulated match between two.

use super::chart::{Bin, Series, Summary, bins};
use crate::dice::Fighter;
use crate::message::Place;
use crate::random::Source;
use crate::stats::margin;
use crate::{Duel, Error, Result, Side, Verdict, distribution, duel};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Comparison {
    bins: Vec<Bin>,
    entries: Vec<Entry>,
    /// `duels[a][b]` is `a` against `b`, where that can be settled.
    duels: Vec<Vec<Option<Duel>>>,
    /// Entries of which each beats the next, and the last the first. Empty if there are none.
    cycle: Vec<usize>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(untagged)]
enum Entry {
    Solved { summary: Summary, series: Series },
    Refused { error: Error },
}

pub fn compare(texts: &[String], progress: &dyn Fn(f64)) -> Comparison {
    let all: Vec<_> = texts.iter().map(|text| distribution(text)).collect();
    let bins = bins(&all.iter().flatten().collect::<Vec<_>>());
    let mut duels = vec![vec![None; texts.len()]; texts.len()];
    for a in (0..texts.len()).filter(|&a| all[a].is_ok()) {
        progress(a as f64 / texts.len() as f64);
        for b in (0..a).filter(|&b| all[b].is_ok()) {
            duels[a][b] = duel(&Side::Text(texts[a].clone()), &Side::Text(texts[b].clone())).ok();
            duels[b][a] = duels[a][b].as_ref().map(reversed);
        }
    }
    let beats = |a: usize, b: usize| duels[a][b].as_ref().is_some_and(|duel| duel.verdict == Verdict::Alice);
    let cycle = (0..texts.len())
        .rev()
        .map(|first| longest_cycle(vec![first], texts.len(), &beats))
        .max_by_key(Vec::len);
    let entries = all.into_iter().map(|odds| match odds {
        Ok(odds) => Entry::Solved { summary: odds.summary(), series: odds.series(&bins) },
        Err(error) => Entry::Refused { error },
    });
    Comparison { entries: entries.collect(), bins, cycle: cycle.unwrap_or_default(), duels }
}

fn reversed(duel: &Duel) -> Duel {
    let verdict = match duel.verdict {
        Verdict::Alice => Verdict::Bob,
        Verdict::Bob => Verdict::Alice,
        other => other,
    };
    Duel { verdict, win: duel.loss, tie: duel.tie, loss: duel.win }
}

/// The longest cycle that begins with `path`. There are at most eight entries, so it tries them all.
fn longest_cycle(path: Vec<usize>, size: usize, beats: &dyn Fn(usize, usize) -> bool) -> Vec<usize> {
    let last = path[path.len() - 1];
    let onwards = (0..size).filter(|next| !path.contains(next) && beats(last, *next));
    let longer = onwards.map(|next| longest_cycle([&path[..], &[next]].concat(), size, beats));
    longer.chain(beats(last, path[0]).then(|| path.clone())).max_by_key(Vec::len).unwrap_or_default()
}

/// A match so far. Each triple is the first side's wins, ties and losses.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Match {
    counts: [u64; 3],
    rounds: u64,
    shares: [f64; 3],
    /// The 95% margin of each share.
    margins: [f64; 3],
}

/// Adds to `counts` from one round up to `rounds`, for as long as `has_time`.
pub fn play_match(
    a: &Side,
    b: &Side,
    mut counts: [u64; 3],
    rounds: u64,
    has_time: &dyn Fn() -> bool,
) -> Result<Match> {
    let (a, b, mut source) =
        (Fighter::new(a, Place::FirstSide)?, Fighter::new(b, Place::SecondSide)?, Source::new(None));
    let mut steps = 0;
    for _ in 0..rounds.max(1) {
        let (first, second) = (a.roll(&mut source, &mut steps)?, b.roll(&mut source, &mut steps)?);
        counts[(1 + second.cmp(&first) as i32) as usize] += 1;
        // Reading the clock costs more than a small roll does.
        if steps > 10_000 {
            steps = 0;
            if !has_time() {
                break;
            }
        }
    }
    let rounds = counts.iter().sum();
    let shares = counts.map(|count| count as f64 / rounds as f64);
    Ok(Match { counts, rounds, shares, margins: shares.map(|p| margin(p * (1.0 - p), rounds as f64)) })
}
