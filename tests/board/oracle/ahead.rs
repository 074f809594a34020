//! The wait for a landing, by dense linear systems, and a race's winner, by playing every turn.

use super::rules::State;
use super::{Chain, MOST_STATES, NoAnswer, playable};
use longrun::WaitQuestion;
use serde_json::Value as Json;
use std::collections::{BTreeMap, BTreeSet};

const MOST_TURNS: usize = 300;

/// The chance that `board_wait` should give and, unless that is 0, its rolls and turns.
pub fn wait(options: &Json, question: &WaitQuestion) -> Result<Vec<f64>, NoAnswer> {
    let start = State::start(question.from.unwrap() as i64, question.in_jail);
    let (rules, Chain(mut successors)) = playable(options, start, State::ends_roll)?;
    if successors.len() > MOST_STATES {
        return Err(NoAnswer::TooLarge);
    }
    successors.retain(|state, _| !rules.is_over(state.square));
    let lands = |next: &State| next.lands_on(&question.targets);
    let mut hopeful = BTreeSet::new();
    for _ in 0..successors.len() {
        for (&state, next) in &successors {
            if next.iter().any(|next| lands(next) || hopeful.contains(next)) {
                hopeful.insert(state);
            }
        }
    }
    let states = Vec::from_iter(hopeful);
    let Ok(start) = states.binary_search(&start) else { return Ok(vec![0.0]) };

    // Each state's expected sum of `reward`, over the steps up to a landing.
    let totals = |reward: &dyn Fn(State) -> f64| {
        let equation = |(index, state): (usize, &State)| {
            let mut row = vec![0.0; states.len() + 1];
            let p = 1.0 / successors[state].len() as f64;
            row[index] = 1.0;
            for next in &successors[state] {
                row[states.len()] += p * reward(*next);
                if let (false, Ok(column)) = (lands(next), states.binary_search(next)) {
                    row[column] -= p;
                }
            }
            row
        };
        solved(states.iter().enumerate().map(equation).collect())
    };
    let chances = totals(&|next| f64::from(lands(&next)));
    let mean = |is_counted: fn(State) -> bool| {
        let reward = |next: State| match states.binary_search(&next) {
            _ if lands(&next) => 1.0,
            Ok(index) if is_counted(next) => chances[index],
            _ => 0.0,
        };
        totals(&reward)[start] / chances[start]
    };
    Ok(vec![chances[start], mean(State::ends_roll), mean(State::ends_turn)])
}

/// Gauss-Jordan elimination. Each row ends with its right-hand side.
fn solved(mut rows: Vec<Vec<f64>>) -> Vec<f64> {
    for index in 0..rows.len() {
        let pivot: Vec<_> = rows[index].iter().map(|value| value / rows[index][index]).collect();
        for row in &mut rows {
            let factor = row[index];
            row.iter_mut().zip(&pivot).for_each(|(value, pivot)| *value -= factor * pivot);
        }
        rows[index] = pivot;
    }
    rows.iter().map(|row| row[row.len() - 1]).collect()
}

/// What `race_winners` should give for players who have yet to finish.
pub fn winners(options: &Json, squares: &[usize]) -> Result<Vec<f64>, NoAnswer> {
    let mut players = vec![];
    for &square in squares {
        let start = State::start(square as i64, false);
        let (rules, chain) = playable(options, start, State::ends_roll)?;
        players.push((rules, chain, BTreeMap::from([(start, 1.0)])));
    }
    let mut unfinished = vec![1.0; squares.len()];
    let mut wins = vec![0.0; squares.len()];
    for _ in 0..MOST_TURNS {
        for (player, (rules, chain, mass)) in players.iter_mut().enumerate() {
            *mass = chain.after_a_turn(std::mem::take(mass));
            mass.retain(|state, _| !rules.is_over(state.square));
            let before: f64 = unfinished.iter().product();
            unfinished[player] = mass.values().sum();
            wins[player] += before - unfinished.iter().product::<f64>();
        }
        if unfinished.iter().product::<f64>() < 1e-12 {
            return Ok(wins);
        }
    }
    Err(NoAnswer::TooLarge)
}

impl Chain {
    fn after_a_turn(&self, mut playing: BTreeMap<State, f64>) -> BTreeMap<State, f64> {
        let mut done = BTreeMap::new();
        while !playing.is_empty() {
            for (state, p) in std::mem::take(&mut playing).into_iter().filter(|&(_, p)| p > 1e-17) {
                for &next in &self.0[&state] {
                    let side = if next.ends_turn() { &mut done } else { &mut playing };
                    *side.entry(next).or_default() += p / self.0[&state].len() as f64;
                }
            }
        }
        done
    }
}
