//! The rules written again, plainly, with no code shared, and solved by dense matrix powers.

use longrun::Code;
use serde_json::Value as Json;
use std::collections::{BTreeMap, BTreeSet};

/// One step of the oracle is a throw, or one square taking effect.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct State {
    square: i64,
    doubles: i64,
    rolls_again: bool,
    /// The throws that a prisoner has failed.
    failures: Option<i64>,
    /// The position of the real pile.
    top: usize,
    /// The square is yet to take effect.
    is_pending: bool,
}

/// An error's code and square.
pub type Refusal = (Code, Option<usize>);

pub enum Answer {
    Odds(Odds),
    /// Why the board cannot be played, and each error that would be a true report of it.
    Refused(&'static str, Vec<Refusal>),
}

pub struct Odds {
    pub by_square: Vec<f64>,
    pub in_jail: f64,
    /// Whether every run converges on these odds.
    pub is_ergodic: bool,
}

/// What the options of `board_odds` should give.
pub fn answer(options: &Json) -> Answer {
    let board = &options["board"];
    let independent = Rules { board, pile: None };
    let landings =
        (0..=independent.last()).map(|square| independent.land(State::default(), Some(square), true));
    let endless = Chain::new(&independent, landings).squares_cut_off_from(|state| !state.is_pending);
    if !endless.is_empty() {
        return Answer::Refused("endless moves", endless);
    }

    let rules = Rules { board, pile: options["piles"]["d"].as_array() };
    let chain = Chain::new(&rules, [State::default()]);
    let is_counted = |state: State| !(state.is_pending || options["per"] == "turn" && state.rolls_again);
    let endless = chain.squares_cut_off_from(|state| !state.is_pending);
    if !endless.is_empty() {
        return Answer::Refused("endless pile", endless);
    }
    let mut stuck =
        chain.squares_cut_off_from(|state| board["race"].is_null() || rules.is_over(state.square));
    let reason = if stuck.is_empty() { "endless turn" } else { "endless race" };
    if !chain.squares_cut_off_from(is_counted).is_empty() {
        stuck.push((Code::Argument, None));
    }
    if !stuck.is_empty() {
        return Answer::Refused(reason, stuck);
    }
    Answer::Odds(chain.odds(rules.last() as usize + 1, is_counted))
}

struct Rules<'a> {
    board: &'a Json,
    pile: Option<&'a Vec<Json>>,
}

impl Rules<'_> {
    fn last(&self) -> i64 {
        self.board["squares"].as_array().unwrap().len() as i64 - 1
    }

    fn is_over(&self, square: i64) -> bool {
        self.board["race"].is_object() && square == self.last()
    }

    fn waits(&self) -> bool {
        self.board["rules"]["leaveJail"] == "wait"
    }

    fn throws(&self) -> Vec<Vec<i64>> {
        let pairs =
            |a: &[i64], b: &[i64]| a.iter().flat_map(|&a| b.iter().map(move |&b| vec![a, b])).collect();
        match self.board["dice"].as_str().unwrap() {
            "d1" => vec![vec![1]],
            "d2" => vec![vec![1], vec![2]],
            "d{2,4}" => vec![vec![2], vec![4]],
            "2d1" => pairs(&[1], &[1]),
            "2d2" => pairs(&[1, 2], &[1, 2]),
            "2d3" => pairs(&[1, 2, 3], &[1, 2, 3]),
            "d{-1,2}+d2" => pairs(&[-1, 2], &[1, 2]),
            other => panic!("the oracle does not know {other}"),
        }
    }

    /// The equally likely states after one step.
    fn step(&self, state: State) -> Vec<State> {
        if !state.is_pending {
            return self.throws().iter().map(|dice| self.throw(state, dice)).collect();
        }
        let square = &self.board["squares"][state.square as usize];
        if square["draw"].is_null() {
            return vec![self.obey(state, &square["move"])];
        }
        let listed = self.board["decks"]["d"].as_array().unwrap().iter();
        let cards: Vec<_> =
            listed.flat_map(|card| vec![card; card["copies"].as_u64().unwrap() as usize]).collect();
        match self.pile {
            None => cards.iter().map(|card| self.obey(state, &card["move"])).collect(),
            Some(order) => {
                let card = cards[order[state.top].as_u64().unwrap() as usize];
                vec![self.obey(State { top: (state.top + 1) % order.len(), ..state }, &card["move"])]
            }
        }
    }

    fn throw(&self, state: State, dice: &[i64]) -> State {
        let mut state = if self.is_over(state.square) { State::default() } else { state };
        let is_double = dice.len() == 2 && dice[0] == dice[1];
        let limit = &self.board["rules"]["doublesToJail"];
        match state.failures.filter(|_| self.waits()) {
            Some(failures) if !is_double && failures < 2 => {
                return State { failures: Some(failures + 1), ..state };
            }
            Some(_) => {}
            None if !is_double => (state.doubles, state.rolls_again) = (0, false),
            None if *limit == 0 => state.rolls_again = true,
            None if *limit == state.doubles + 1 => return self.jail(state, true),
            None => (state.doubles, state.rolls_again) = (state.doubles + 1, true),
        }
        let reached = self.walk(state.square, dice.iter().sum());
        self.land(State { failures: None, ..state }, reached, true)
    }

    fn obey(&self, state: State, jump: &Json) -> State {
        let rules = &self.board["rules"];
        if jump == "jail" {
            return self.jail(state, self.waits() || rules["jailEndsDoubles"] == true);
        }
        let reached = if let Some(steps) = jump["by"].as_i64() {
            self.walk(state.square, steps)
        } else if jump["next"].is_string() {
            let wrapped = (0..=state.square).filter(|_| self.board["race"].is_null());
            let mut ahead = (state.square + 1..=self.last()).chain(wrapped);
            ahead.find(|&square| self.board["squares"][square as usize]["group"] == jump["next"])
        } else {
            jump["to"].as_i64()
        };
        self.land(state, reached, rules["chainMoves"] == true)
    }

    fn jail(&self, mut state: State, ends_turn: bool) -> State {
        if ends_turn {
            (state.doubles, state.rolls_again) = (0, false);
        }
        self.land(State { failures: Some(0), ..state }, self.board["jailSquare"].as_i64(), false)
    }

    fn land(&self, state: State, reached: Option<i64>, takes_effect: bool) -> State {
        match reached {
            None => State { is_pending: false, ..state },
            Some(square) if self.is_over(square) => State { square, ..State::default() },
            Some(square) => State { square, is_pending: takes_effect, ..state },
        }
    }

    fn walk(&self, from: i64, steps: i64) -> Option<i64> {
        let (to, last) = (from + steps, self.last());
        match self.board["race"]["overshoot"].as_str() {
            None => Some(to.rem_euclid(last + 1)),
            Some("stay") if to > last => None,
            Some("bounce") if to > last => Some((last - (to - last)).max(0)),
            _ => Some(to.clamp(0, last)),
        }
    }
}

/// The equally likely successors of each state that can come about.
struct Chain(BTreeMap<State, Vec<State>>);

impl Chain {
    fn new(rules: &Rules, starts: impl IntoIterator<Item = State>) -> Self {
        let mut successors = BTreeMap::new();
        let mut open = Vec::from_iter(starts);
        while let Some(state) = open.pop() {
            successors.entry(state).or_insert_with(|| {
                let next = rules.step(state);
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
