//! A second opinion on any small board: its own `rules`, solved by dense matrix powers and by brute force.

mod ahead;
mod rules;

pub use ahead::{wait, winners};
pub use rules::throws;

use longrun::{Code, Per, ReachQuestion};
use rules::{MOST_MISSES, Rules, State};
use serde_json::Value as Json;
use std::collections::{BTreeMap, BTreeSet};

const MOST_STATES: usize = 200;

/// An error's code and square.
pub type Refusal = (Code, Option<usize>);

pub enum NoAnswer {
    /// Why the board cannot be played, and each error that would be a true report of it.
    Refused(&'static str, Vec<Refusal>),
    /// It has too many states for the oracle.
    TooLarge,
}

pub struct Odds {
    pub by_square: Vec<f64>,
    pub in_jail: f64,
    /// Whether every run converges on these odds.
    pub is_ergodic: bool,
}

/// What the options of `board_odds` should give.
pub fn odds(options: &Json) -> Result<Odds, NoAnswer> {
    let is_counted = if options["per"] == "turn" { State::ends_turn } else { State::ends_roll };
    let (rules, chain) = playable(options, State::default(), is_counted)?;
    if chain.0.len() > MOST_STATES {
        return Err(NoAnswer::TooLarge);
    }
    Ok(chain.odds(rules.last() as usize + 1, is_counted))
}

/// The chance and the visits that `board_reach` should give, by following every path that matters.
pub fn reach(options: &Json, question: &ReachQuestion) -> Result<(f64, Vec<f64>), NoAnswer> {
    let is_counted = if question.per == Per::Turn { State::ends_turn } else { State::ends_roll };
    let start = State::start(question.from.unwrap() as i64, question.in_jail);
    let (rules, chain) = playable(options, start, is_counted)?;
    let mut chance = 0.0;
    let mut visits = vec![0.0; rules.last() as usize + 1];
    let mut paths = BTreeMap::from([((0, start, false), 1.0)]);
    while !paths.is_empty() {
        for ((elapsed, state, has_hit), p) in std::mem::take(&mut paths) {
            if elapsed == question.horizon || rules.is_over(state.square) || p < 1e-16 {
                chance += if has_hit { p } else { 0.0 };
                continue;
            }
            let p = p / chain.0[&state].len() as f64;
            for &next in &chain.0[&state] {
                let square = next.square as usize;
                visits[square] += if next.ends_roll() { p } else { 0.0 };
                let has_hit = has_hit || next.lands_on(&question.targets);
                *paths.entry((elapsed + u64::from(is_counted(next)), next, has_hit)).or_default() += p;
            }
        }
    }
    Ok((chance, visits))
}

fn playable(
    options: &Json,
    start: State,
    is_counted: fn(State) -> bool,
) -> Result<(Rules<'_>, Chain), NoAnswer> {
    let board = &options["board"];
    let bare = Rules { board, pile: None, has_dice: false };
    let landings = (0..=bare.last()).map(|square| bare.land(State::default(), Some(square), true));
    let endless = Chain::new(&bare, landings).squares_cut_off_from(|state| !state.is_pending);
    if !endless.is_empty() {
        return Err(NoAnswer::Refused("endless moves", endless));
    }

    let rules = Rules { board, pile: options["piles"]["d"].as_array(), has_dice: true };
    let chain = Chain::new(&rules, [start]);
    let endless_rolls = chain.squares_cut_off_from(|state| !state.is_pending);
    let endless_races =
        chain.squares_cut_off_from(|state| board["race"].is_null() || rules.is_over(state.square));
    let endless_turns = chain.squares_cut_off_from(is_counted).first().map(|_| (Code::Argument, None));
    let faults = [
        ("endless roll", endless_rolls),
        ("endless race", endless_races),
        ("endless turn", Vec::from_iter(endless_turns)),
    ];
    if let Some((reason, _)) = faults.iter().find(|(_, reports)| !reports.is_empty()) {
        return Err(NoAnswer::Refused(
            reason,
            faults.iter().flat_map(|(_, reports)| reports.clone()).collect(),
        ));
    }
    if chain.0.keys().any(|state| state.misses == MOST_MISSES) {
        return Err(NoAnswer::TooLarge);
    }
    Ok((rules, chain))
}

/// The equally likely successors of each state that can come about.
struct Chain(BTreeMap<State, Vec<State>>);

impl Chain {
    fn new(rules: &Rules, starts: impl IntoIterator<Item = State>) -> Self {
        let simplified = rules.simplifier();
        let mut successors = BTreeMap::new();
        let mut open = Vec::from_iter(starts);
        while let Some(state) = open.pop() {
            successors.entry(state).or_insert_with(|| {
                let next: Vec<_> = rules.step(state).into_iter().map(&simplified).collect();
                open.extend(&next);
                next
            });
        }
        Self(successors)
    }

    /// An error for each state from which no `goal` can be reached.
    fn squares_cut_off_from(&self, goal: impl Fn(State) -> bool) -> Vec<Refusal> {
        let mut cut_off: BTreeSet<_> = self.0.keys().copied().filter(|&state| !goal(state)).collect();
        let has_way_out =
            |state: &State, set: &BTreeSet<State>| self.0[state].iter().any(|to| !set.contains(to));
        while let Some(&state) = cut_off.iter().find(|state| has_way_out(state, &cut_off)) {
            cut_off.remove(&state);
        }
        cut_off.iter().map(|state| (Code::Board, Some(state.square as usize))).collect()
    }

    fn odds(&self, squares: usize, is_counted: impl Fn(State) -> bool) -> Odds {
        let states: Vec<_> = self.0.keys().copied().collect();
        let limit = self.limit(&states);
        // The start is the least state.
        let from_start = &limit[0];
        let is_like_start = |row: &Vec<f64>| row.iter().zip(from_start).all(|(p, q)| (p - q).abs() < 1e-9);
        let is_ergodic = limit.iter().all(is_like_start);
        let mut odds = Odds { by_square: vec![0.0; squares], in_jail: 0.0, is_ergodic };
        for (index, &state) in states.iter().enumerate().filter(|(_, state)| is_counted(**state)) {
            // A recurrent state's own row is the stationary distribution of its class.
            let class = states.iter().zip(&limit[index]);
            let counted_share: f64 = class.filter(|(other, _)| is_counted(**other)).map(|(_, p)| p).sum();
            let share = from_start[index] / counted_share;
            odds.by_square[state.square as usize] += share;
            if state.failures.is_some() {
                odds.in_jail += share;
            }
        }
        odds
    }

    /// The lazy chain, which has no period, after 2^40 steps.
    fn limit(&self, states: &[State]) -> Vec<Vec<f64>> {
        let mut power = vec![vec![0.0; states.len()]; states.len()];
        for (from, successors) in self.0.values().enumerate() {
            power[from][from] = 0.5;
            for to in successors {
                power[from][states.binary_search(to).unwrap()] += 0.5 / successors.len() as f64;
            }
        }
        for _ in 0..40 {
            power = power.iter().map(|row| times(row, &power)).collect();
        }
        power
    }
}

/// The product, scaled to add up to 1 so that rounding cannot grow.
fn times(vector: &[f64], matrix: &[Vec<f64>]) -> Vec<f64> {
    let mut product = vec![0.0; vector.len()];
    for (p, row) in vector.iter().zip(matrix).filter(|(p, _)| **p > 1e-100) {
        for (sum, q) in product.iter_mut().zip(row) {
            *sum += p * q;
        }
    }
    let total: f64 = product.iter().sum();
    product.iter().map(|p| p / total).collect()
}
