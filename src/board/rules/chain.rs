//! A game as a Markov chain: every token that can come about, and where each throw or card takes it.
//!
//! A state's *choices* are the classes of throw, or the cards if it is drawing. Waiting for a card is a state
//! of its own, which is passed through and never counted.

use super::game::Game;
use super::play::Observer;
use super::throws::ThrowClasses;
use super::token::{Phase, Token, Turn};
use crate::Result;
use crate::board::options::{BoardOptions, Per};
use crate::markov::{Graph, closed_classes};
use crate::message::BoardFault;
use crate::odds::numbering::Numbering;
use crate::sort::ranked;

const MAX_TRANSITIONS: usize = 8_000_000;
/// The budget for moves made while exploring, since one transition can hold many.
const MAX_MOVES: usize = 60_000_000;

pub struct Chain {
    pub game: Game,
    pub throws: ThrowClasses,
    pub per: Per,
    /// The token of each state, in solving order.
    pub tokens: Vec<Token>,
    pub start: usize,
    /// For each state, the state after each of its choices.
    pub next: Vec<Box<[u32]>>,
    /// The sets of states that a token never leaves once it is in them.
    pub closed_classes: Vec<Vec<usize>>,
}

impl Graph for Chain {
    fn len(&self) -> usize {
        self.tokens.len()
    }

    fn row(&self, state: usize) -> (&[u32], &[f64]) {
        (&self.next[state], self.choice_probabilities(self.tokens[state]))
    }
}

impl Chain {
    pub fn new(options: &BoardOptions) -> Result<Self> {
        Self::starting_from(Game::new(options)?, &[Token::START], options.per)
    }

    /// Holds all that can follow any of `starts`, of which the first is its own `start`.
    pub fn starting_from(game: Game, starts: &[Token], per: Per) -> Result<Self> {
        let mut chain = Self {
            throws: ThrowClasses::new(&game)?,
            game,
            per,
            tokens: vec![],
            start: 0,
            next: vec![],
            closed_classes: vec![],
        };
        chain.explore(starts)?;
        chain.sort_states();
        chain.closed_classes = closed_classes(&chain);
        for class in &chain.closed_classes {
            chain.check_play_ends(class)?;
        }
        chain.check_misses_are_counted()?;
        Ok(chain)
    }

    /// The state of a token that can come about.
    pub fn state_of(&self, token: Token) -> usize {
        self.tokens.partition_point(|other| other.solving_order() < token.solving_order())
    }

    /// The state that ends a race. A loop has none.
    pub fn finish(&self) -> Option<usize> {
        self.tokens.iter().position(|&token| self.game.is_finished(token))
    }

    /// The deck that a state waits to draw from.
    #[inline(always)]
    pub fn deck_of(&self, state: usize) -> Option<usize> {
        self.awaited_deck(self.tokens.get(state)?)
    }

    #[inline(always)]
    pub fn awaited_deck(&self, token: &Token) -> Option<usize> {
        match token.phase {
            Phase::Drawing => self.game.deck_at(token.square),
            Phase::Free | Phase::Jailed { .. } => None,
        }
    }

    /// Whether a roll, or a turn, ends in this state.
    pub fn ends(&self, per: Per, state: usize) -> bool {
        let Token { phase, turn, .. } = self.tokens[state];
        match per {
            Per::Roll => phase != Phase::Drawing,
            Per::Turn => phase != Phase::Drawing && turn == Turn::Over,
        }
    }

    /// How many rolls, or turns, finish with a step into this state. Those missed count at once.
    pub fn count(&self, per: Per, state: usize) -> u32 {
        match per {
            _ if !self.ends(per, state) => 0,
            Per::Roll => 1,
            Per::Turn => 1 + u32::from(self.tokens[state].misses),
        }
    }

    /// The states in which a roll, or a turn, ends.
    pub fn ending_states(&self, per: Per) -> Vec<usize> {
        (0..self.len()).filter(|&state| self.ends(per, state)).collect()
    }

    /// Whether each turn is one roll, and each roll one turn.
    pub fn turns_are_rolls(&self) -> bool {
        (0..self.len()).all(|state| self.count(Per::Turn, state) == self.count(Per::Roll, state))
    }

    /// Plays one of a token's choices by the rules.
    pub fn play(&self, token: Token, choice: usize, observe: &mut Observer) -> Result<Token> {
        match self.awaited_deck(&token) {
            Some(deck) => self.game.draw(token, deck, choice, observe),
            None => self.game.throw(token, self.throws.representatives[choice], observe),
        }
    }

    fn choice_probabilities(&self, token: Token) -> &[f64] {
        match self.awaited_deck(&token) {
            Some(deck) => &self.game.decks[deck].probabilities,
            None => &self.throws.probabilities,
        }
    }

    /// Finds every state breadth first, with the first of `starts` as state 0.
    fn explore(&mut self, starts: &[Token]) -> Result<()> {
        let mut seen = Numbering::default();
        for &start in starts {
            seen.number(start);
        }
        let mut transitions = 0;
        let mut moves = 0;
        while let Some(&token) = seen.items.get(self.next.len()) {
            let choices = self.choice_probabilities(token).len();
            let mut row = Vec::with_capacity(choices);
            for choice in 0..choices {
                let after = self.play(token, choice, &mut |_, _| moves += 1)?;
                row.push(seen.number(after));
            }
            self.next.push(row.into());
            // No transition need lead to these, but following a token turn by turn passes through them.
            if let Some(rested) = token.after_missed_turn().filter(|_| token.phase != Phase::Drawing) {
                seen.number(rested);
            }
            transitions += choices;
            if transitions > MAX_TRANSITIONS || moves > MAX_MOVES {
                return Err(BoardFault::TooManyTransitions { most: MAX_TRANSITIONS }.into());
            }
        }
        self.tokens = seen.items;
        Ok(())
    }

    /// Renumbers the states in solving order.
    fn sort_states(&mut self) {
        let order_of = |state: usize| self.tokens[state].solving_order();
        let sorted = ranked(self.len(), &|a, b| order_of(a).cmp(&order_of(b)));
        let mut renumbered = vec![0; self.len()];
        for (new, &old) in sorted.iter().enumerate() {
            renumbered[old as usize] = new as u32;
        }
        self.start = renumbered[self.start] as usize;
        self.tokens = sorted.iter().map(|&old| self.tokens[old as usize]).collect();
        self.next = sorted.iter().map(|&old| std::mem::take(&mut self.next[old as usize])).collect();
        for row in &mut self.next {
            for target in row {
                *target = renumbered[*target as usize];
            }
        }
    }

    /// Refuses a closed class in which a roll, the race, or a counted turn never ends.
    fn check_play_ends(&self, class: &[usize]) -> Result<()> {
        let Self { game, tokens, .. } = self;
        let square = tokens[class[0]].square;
        if !class.iter().any(|&state| self.ends(Per::Roll, state)) {
            return Err(game.file.error_at(square, BoardFault::EndlessMoves));
        }
        if game.is_race() && !class.iter().any(|&state| game.is_finished(tokens[state])) {
            return Err(game.file.error_at(square, BoardFault::EndlessRace));
        }
        if !class.iter().any(|&state| self.ends(self.per, state)) {
            return Err(BoardFault::EndlessTurn.into());
        }
        Ok(())
    }
}
