//! Several expressions side by side, and a simulated match between two.

use super::chart::{Bin, Series, Summary, bins};
use crate::dice::{Argument, Contender, contenders, settle};
use crate::odds::Budget;
use crate::random::Source;
use crate::stats::margin;
use crate::{Code, Distribution, Duel, Error, Result, Side, Verdict};
use serde::Serialize;
use std::cmp::Ordering;

/// Reading the clock costs more than a small roll does, so it is read after this many steps.
const STEPS_BETWEEN_CLOCKS: usize = 10_000;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Comparison {
    bins: Vec<Bin>,
    entries: Vec<Entry>,
    /// `duels[a][b]` is `a` against `b`, where that can be settled.
    duels: Vec<Vec<Option<Duel>>>,
    /// Entries of which each beats the next, and the last the first. Empty if there are none.
    cycle: Vec<usize>,
    /// Whether more effort might solve an entry, or settle a duel.
    is_over_budget: bool,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(untagged)]
enum Entry {
    Solved { summary: Summary, series: Series },
    Refused { error: Error },
}

/// Each entry is solved once, with the usual budget times `effort`.
pub fn compare(texts: &[String], effort: f64, progress: &dyn Fn(f64)) -> Comparison {
    let mut solved = vec![];
    for (done, text) in texts.iter().enumerate() {
        let report = |share: f64| progress((done as f64 + share) / texts.len() as f64);
        solved.push(solve(text, &Budget::new(effort).reporting_to(&report)));
    }
    let bins = bins(&solved.iter().flatten().map(|(_, odds)| odds).collect::<Vec<_>>());
    let contenders: Vec<_> =
        solved.iter().map(|entry| entry.as_ref().ok().map(|(contender, _)| contender)).collect();
    let (duels, duel_errors) = all_duels(&contenders, effort);
    let mut errors = solved.iter().filter_map(|entry| entry.as_ref().err()).chain(&duel_errors);
    let is_over_budget = errors.any(|error| error.code() == Code::Budget);
    let entries = solved.into_iter().map(|entry| match entry {
        Ok((_, odds)) => Entry::Solved { summary: odds.summary(), series: odds.series(&bins) },
        Err(error) => Entry::Refused { error },
    });
    Comparison { entries: entries.collect(), bins, cycle: longest_cycle(&duels), duels, is_over_budget }
}

fn solve(text: &str, budget: &Budget) -> Result<(Contender, Distribution)> {
    let contender = Contender::new(&Side::Text(text.into()))?;
    let odds = Distribution::of(contender.floats(budget)?);
    Ok((contender, odds))
}

/// Each pair's duel, and the errors of those that have none.
fn all_duels(contenders: &[Option<&Contender>], effort: f64) -> (Vec<Vec<Option<Duel>>>, Vec<Error>) {
    let mut duels = vec![vec![None; contenders.len()]; contenders.len()];
    let mut errors = vec![];
    for (a, first) in contenders.iter().enumerate() {
        for (b, second) in contenders[..a].iter().enumerate() {
            let (Some(first), Some(second)) = (first, second) else { continue };
            match settle(first, second, &|| Budget::new(effort)) {
                Ok((duel, _)) => (duels[b][a], duels[a][b]) = (Some(duel.reversed()), Some(duel)),
                Err(error) => errors.push(error),
            }
        }
    }
    (duels, errors)
}

/// Of the longest cycles, the one that starts with the earliest entry.
fn longest_cycle(duels: &[Vec<Option<Duel>>]) -> Vec<usize> {
    let cycles = (0..duels.len()).rev().map(|first| longest_cycle_from(&[first], duels));
    cycles.max_by_key(Vec::len).unwrap_or_default()
}

/// There are at most eight entries, so it tries every way to go on from `path`.
fn longest_cycle_from(path: &[usize], duels: &[Vec<Option<Duel>>]) -> Vec<usize> {
    let last = path[path.len() - 1];
    let beats = |other: usize| duels[last][other].as_ref().is_some_and(|duel| duel.verdict == Verdict::Alice);
    let onwards = (0..duels.len()).filter(|next| !path.contains(next) && beats(*next));
    let longer = onwards.map(|next| longest_cycle_from(&[path, &[next]].concat(), duels));
    let closed = beats(path[0]).then(|| path.to_vec());
    longer.chain(closed).max_by_key(Vec::len).unwrap_or_default()
}

/// A duel, with what its verdict rests on.
pub fn argue(a: &Side, b: &Side, effort: f64, progress: &dyn Fn(f64)) -> Result<(Duel, Argument)> {
    let (a, b) = contenders(a, b)?;
    settle(&a, &b, &|| Budget::new(effort).reporting_to(progress))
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
    let (a, b) = contenders(a, b)?;
    let mut source = Source::new(None);
    let mut steps = 0;
    let [wins, ties, losses] = &mut counts;
    for _ in 0..rounds.max(1) {
        let first = a.roll(&mut source, &mut steps)?;
        let second = b.roll(&mut source, &mut steps)?;
        match first.cmp(&second) {
            Ordering::Greater => *wins += 1,
            Ordering::Equal => *ties += 1,
            Ordering::Less => *losses += 1,
        }
        if steps > STEPS_BETWEEN_CLOCKS {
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
