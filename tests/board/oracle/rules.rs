//! The rules written again, plainly, with no code shared.

use serde_json::Value as Json;

/// The oracle gives up on a roll that piles up this many missed turns.
pub const MOST_MISSES: i64 = 7;

/// One step of the oracle is a throw, one square taking effect, or one missed turn.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct State {
    pub square: i64,
    doubles: i64,
    pub rolls_again: bool,
    /// The throws that a prisoner has failed.
    pub failures: Option<i64>,
    /// The position of the real pile.
    top: usize,
    /// The square is yet to take effect.
    pub is_pending: bool,
    /// The step to here was a missed turn.
    pub sat_out: bool,
    pub misses: i64,
    /// Of the roll in progress.
    earned_roll: bool,
    total: i64,
    bounced: bool,
}

impl State {
    pub fn start(square: i64, in_jail: bool) -> Self {
        Self { square, failures: in_jail.then_some(0), ..Self::default() }
    }

    pub fn ends_roll(self) -> bool {
        !self.is_pending && !self.sat_out
    }

    /// Whether the step to here left the token on one of `targets`.
    pub fn lands_on(self, targets: &[usize]) -> bool {
        !self.sat_out && targets.contains(&(self.square as usize))
    }

    pub fn ends_turn(self) -> bool {
        !self.is_pending && !self.rolls_again
    }
}

/// The equally likely faces.
pub fn throws(dice: &str) -> Vec<Vec<i64>> {
    let pairs = |a: &[i64], b: &[i64]| a.iter().flat_map(|&a| b.iter().map(move |&b| vec![a, b])).collect();
    match dice {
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

pub struct Rules<'a> {
    pub board: &'a Json,
    pub pile: Option<&'a Vec<Json>>,
    /// Without this, a move by the throw does nothing.
    pub has_dice: bool,
}

impl Rules<'_> {
    pub fn last(&self) -> i64 {
        self.board["squares"].as_array().unwrap().len() as i64 - 1
    }

    pub fn is_over(&self, square: i64) -> bool {
        self.board["race"].is_object() && square == self.last()
    }

    fn waits(&self) -> bool {
        self.board["rules"]["leaveJail"] == "wait"
    }

    /// The equally likely states after one step.
    pub fn step(&self, state: State) -> Vec<State> {
        if !state.is_pending && state.misses > 0 {
            return vec![State { misses: state.misses - 1, sat_out: true, ..state }];
        }
        let moves_by_cards = self.board["moveBy"].is_string();
        if !state.is_pending {
            let state =
                if self.is_over(state.square) { State::default() } else { State { sat_out: false, ..state } };
            if moves_by_cards {
                return self
                    .draws(state)
                    .into_iter()
                    .map(|(state, card)| self.roll_card(state, card))
                    .collect();
            }
            return throws(self.board["dice"].as_str().unwrap())
                .iter()
                .map(|dice| self.throw(state, dice))
                .collect();
        }
        let square = &self.board["squares"][state.square as usize];
        let chains = self.board["rules"]["chainMoves"] == true;
        if square["draw"].is_null() {
            return vec![self.obey(state, square, chains)];
        }
        let draws = self.draws(with_turn_keys(state, square));
        draws.into_iter().map(|(state, card)| self.obey(state, card, chains)).collect()
    }

    /// The equally likely cards, each with the state once it is drawn.
    fn draws(&self, state: State) -> Vec<(State, &Json)> {
        let listed = self.board["decks"]["d"].as_array().unwrap().iter();
        let cards: Vec<_> =
            listed.flat_map(|card| vec![card; card["copies"].as_u64().unwrap() as usize]).collect();
        match self.pile {
            None => cards.into_iter().map(|card| (state, card)).collect(),
            Some(order) => {
                let card = cards[order[state.top].as_u64().unwrap() as usize];
                vec![(State { top: (state.top + 1) % order.len(), ..state }, card)]
            }
        }
    }

    fn roll_card(&self, state: State, card: &Json) -> State {
        let turn_over = State { rolls_again: false, ..state };
        let leave_on = self.board["squares"][state.square as usize]["leaveOn"].as_array();
        match state.failures {
            Some(failures @ 0..2) if self.waits() => State { failures: Some(failures + 1), ..turn_over },
            _ if leave_on.is_some_and(|groups| !groups.contains(&card["move"]["next"])) => turn_over,
            _ => self.obey(State { failures: None, ..turn_over }, card, true),
        }
    }

    fn throw(&self, mut state: State, dice: &[i64]) -> State {
        let square = &self.board["squares"][state.square as usize];
        let total: i64 = dice.iter().sum();
        let is_double = dice.len() == 2 && dice[0] == dice[1];
        let is_held = square["leaveOn"].as_array().is_some_and(|totals| !totals.contains(&total.into()));
        let limit = &self.board["rules"]["doublesToJail"];
        let turn_over = State { doubles: 0, rolls_again: false, ..state };
        match state.failures.filter(|_| self.waits()) {
            Some(failures) if !is_double && failures < 2 => {
                return State { failures: Some(failures + 1), ..turn_over };
            }
            _ if is_held => return turn_over,
            Some(_) => state = turn_over,
            None if !is_double || self.board["rules"]["doublesRollAgain"] == false => state = turn_over,
            None if *limit == 0 => state.rolls_again = true,
            None if *limit == state.doubles + 1 => return self.jail(state, true),
            None => (state.doubles, state.rolls_again) = (state.doubles + 1, true),
        }
        let earned_roll =
            self.board["rules"]["againOn"].as_array().is_some_and(|on| on.contains(&total.into()));
        state = State { failures: None, total, earned_roll, ..state };
        let is_thrown = |faces: &Json| {
            *faces == Json::from(dice) || *faces == Json::from_iter(dice.iter().rev().copied())
        };
        let special =
            square["throws"].as_array().into_iter().flatten().find(|throw| is_thrown(&throw["faces"]));
        let reached = match special {
            Some(special) => special["to"].as_i64(),
            None => self.first_stop(state.square, total).or_else(|| self.walk(&mut state, total)),
        };
        self.land(state, reached, true)
    }

    /// Goes square by square, for as far as the board does.
    fn first_stop(&self, from: i64, steps: i64) -> Option<i64> {
        let ahead =
            (from + 1..=from + steps).take_while(|&to| self.board["race"].is_null() || to <= self.last());
        ahead.map(|to| to % (self.last() + 1)).find(|&to| self.board["squares"][to as usize]["stop"] == true)
    }

    /// Does what a square or card says.
    fn obey(&self, state: State, orders: &Json, takes_effect: bool) -> State {
        let mut state = with_turn_keys(state, orders);
        let (rules, jump) = (&self.board["rules"], &orders["move"]);
        if jump == "jail" {
            return self.jail(state, self.waits() || rules["jailEndsDoubles"] == true);
        }
        let reached = if let Some(steps) = jump["by"].as_i64() {
            self.walk(&mut state, steps)
        } else if jump == "throw" && self.has_dice {
            let steps = if state.bounced { -state.total } else { state.total };
            self.walk(&mut state, steps)
        } else if jump["next"].is_string() {
            self.next(state.square, jump)
        } else {
            jump["to"].as_i64()
        };
        self.land(state, reached, takes_effect)
    }

    fn next(&self, from: i64, jump: &Json) -> Option<i64> {
        let ahead = (from + 1..).take_while(|&square| self.board["race"].is_null() || square <= self.last());
        let squares = ahead.map(|square| square % (self.last() + 1));
        let mut members =
            squares.filter(|&square| self.board["squares"][square as usize]["group"] == jump["next"]);
        let member = members.nth(jump["times"].as_u64().unwrap_or(1) as usize - 1);
        member.or((jump["orEnd"] == true).then_some(self.last()))
    }

    fn jail(&self, mut state: State, ends_turn: bool) -> State {
        if ends_turn {
            (state.doubles, state.rolls_again) = (0, false);
        }
        self.land(State { failures: Some(0), ..state }, self.board["jailSquare"].as_i64(), false)
    }

    pub fn land(&self, state: State, reached: Option<i64>, takes_effect: bool) -> State {
        match reached {
            None => at_rest(state),
            Some(square) if self.is_over(square) => State { square, ..State::default() },
            Some(square) if takes_effect => State { square, is_pending: true, ..state },
            Some(square) => at_rest(State { square, ..state }),
        }
    }

    fn walk(&self, state: &mut State, steps: i64) -> Option<i64> {
        let (to, last) = (state.square + steps, self.last());
        match self.board["race"]["overshoot"].as_str() {
            None => Some(to.rem_euclid(last + 1)),
            Some("stay") if to > last => None,
            Some("bounce") if to > last => {
                state.bounced = true;
                Some((last - (to - last)).max(0))
            }
            _ => Some(to.clamp(0, last)),
        }
    }

    /// Forgets what no rule of this board can ask about, to keep the dense matrix small.
    pub fn simplifier(&self) -> impl Fn(State) -> State + use<> {
        let needs_total = self.board.to_string().contains(r#""throw""#);
        move |state| if needs_total { state } else { State { total: 0, bounced: false, ..state } }
    }
}

fn with_turn_keys(mut state: State, orders: &Json) -> State {
    state.misses = MOST_MISSES.min(state.misses + orders["miss"].as_i64().unwrap_or(0));
    state.earned_roll |= orders["again"] == true;
    state
}

fn at_rest(mut state: State) -> State {
    state.rolls_again |= state.earned_roll;
    if state.misses > 0 {
        (state.doubles, state.rolls_again) = (0, false);
    }
    State { is_pending: false, earned_roll: false, total: 0, bounced: false, ..state }
}
