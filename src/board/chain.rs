//! A game as a Markov chain: every token that can come about, and where each throw or card takes it.
//!
//! Waiting for a card is a state of its own, which is passed through and never counted.

use super::game::Game;
use super::markov::{Graph, closed_classes};
use super::options::{BoardOptions, Per};
use super::rules::{JAIL_THROWS, Tell, Token};
use super::throws::Throws;
use crate::{Code, Error, Result};

const MAX_EDGES: usize = 8_000_000;
const MAX_MOVES: usize = 60_000_000;
const UNSEEN: u32 = u32::MAX;

pub struct Chain {
    pub game: Game,
    pub throws: Throws,
    pub per: Per,
    /// In the order of the board, jail last: the order that solves fastest.
    pub tokens: Vec<Token>,
    pub start: usize,
    /// For each state, the state after each class of throw, or after each card if it is drawing.
    pub next: Vec<Box<[u32]>>,
    /// The sets of states that a token never leaves once it is in them.
    pub classes: Vec<Vec<usize>>,
    card_probabilities: Vec<Vec<f64>>,
    /// The state of each token, by `key`.
    states: Vec<u32>,
}

impl Graph for Chain {
    fn len(&self) -> usize {
        self.tokens.len()
    }

    fn row(&self, state: usize) -> (&[u32], &[f64]) {
        let probabilities =
            self.deck_of(state).map_or(&self.throws.probabilities, |deck| &self.card_probabilities[deck]);
        (&self.next[state], probabilities)
    }
}

impl Chain {
    pub fn new(options: &BoardOptions) -> Result<Self> {
        let game = Game::new(options)?;
        let throws =
            Throws::new(options.dice.as_deref().or(game.file.dice.as_deref()).unwrap_or("2d6"), &game)?;
        let shares = |deck: &super::game::Deck| {
            deck.copies.iter().map(|&n| f64::from(n) / deck.cards.len() as f64).collect()
        };
        let keys = (game.squares() + usize::from(JAIL_THROWS)) * game.runs() * 2 * game.pile_states as usize;
        let mut chain = Self {
            card_probabilities: game.decks.iter().map(shares).collect(),
            states: vec![UNSEEN; keys],
            tokens: vec![],
            next: vec![],
            classes: vec![],
            start: 0,
            per: options.per,
            game,
            throws,
        };
        chain.explore()?;
        chain.sort();
        chain.classes = closed_classes(&chain);
        chain.check_classes()?;
        Ok(chain)
    }

    fn key(&self, token: Token) -> usize {
        let place =
            if token.jail > 0 { self.game.squares() + usize::from(token.jail) - 1 } else { token.square };
        let phase = usize::from(!token.is_drawing) * self.game.runs() + usize::from(token.doubles);
        (place * 2 * self.game.runs() + phase) * self.game.pile_states as usize + token.piles as usize
    }

    pub fn state_of(&self, token: Token) -> usize {
        self.states[self.key(token)] as usize
    }

    /// The state that ends a race. A loop has none.
    pub fn finish(&self) -> Option<usize> {
        self.tokens.iter().position(|&token| self.game.is_finished(token))
    }

    /// The deck that a state waits to draw from.
    #[inline(always)]
    pub fn deck_of(&self, state: usize) -> Option<usize> {
        let token = &self.tokens[state];
        if token.is_drawing { self.game.deck_at(token.square) } else { None }
    }

    /// Whether a roll, or a turn, finishes in this state.
    pub fn finishes(&self, state: usize, per: Per) -> bool {
        let token = &self.tokens[state];
        !token.is_drawing && (per == Per::Roll || token.doubles == 0)
    }

    /// Plays one of a state's choices by the rules.
    pub fn follow(&self, state: usize, choice: usize, tell: &mut Tell) -> Result<Token> {
        match self.deck_of(state) {
            Some(deck) => self.game.draw(self.tokens[state], deck, choice, tell),
            None => self.game.throw(self.tokens[state], self.throws.classes[choice], tell),
        }
    }

    fn explore(&mut self) -> Result<()> {
        self.discover(Token::default());
        let (mut edges, mut moves) = (0, 0);
        while self.next.len() < self.tokens.len() {
            let state = self.next.len();
            let choices = self
                .deck_of(state)
                .map_or(self.throws.classes.len(), |deck| self.game.decks[deck].targets.len());
            let mut row = Vec::with_capacity(choices);
            for choice in 0..choices {
                let token = self.follow(state, choice, &mut |_, _| moves += 1)?;
                row.push(self.discover(token));
            }
            self.next.push(row.into());
            edges += choices;
            if edges > MAX_EDGES || moves > MAX_MOVES {
                let message = "This board has too many states, throws and cards to solve: over 8,000,000 ways between states.";
                return Err(Error::new(Code::Limit, message));
            }
        }
        Ok(())
    }

    fn discover(&mut self, token: Token) -> u32 {
        let key = self.key(token);
        if self.states[key] == UNSEEN {
            self.states[key] = self.tokens.len() as u32;
            self.tokens.push(token);
        }
        self.states[key]
    }

    /// Renumbers the states in the order of their keys.
    fn sort(&mut self) {
        let mut renumbered = vec![0; self.tokens.len()];
        let (mut tokens, mut next) = (vec![], vec![]);
        for state in self.states.iter_mut().filter(|state| **state != UNSEEN) {
            let old = std::mem::replace(state, tokens.len() as u32) as usize;
            renumbered[old] = *state;
            tokens.push(self.tokens[old]);
            next.push(std::mem::take(&mut self.next[old]));
        }
        next.iter_mut().flatten().for_each(|state| *state = renumbered[*state as usize]);
        (self.tokens, self.next, self.start) = (tokens, next, renumbered[0] as usize);
    }

    fn check_classes(&self) -> Result<()> {
        for class in &self.classes {
            let square = self.tokens[class[0]].square;
            let lacks = |wanted: &dyn Fn(usize) -> bool| !class.iter().any(|&state| wanted(state));
            let fault = if lacks(&|state| self.finishes(state, Per::Roll)) {
                "its moves loop for ever."
            } else if self.game.overshoot.is_some()
                && lacks(&|state| self.game.is_finished(self.tokens[state]))
            {
                "from here the race can never finish, as no throws lead to the last square."
            } else if lacks(&|state| self.finishes(state, self.per)) {
                return Err(Error::argument(
                    "per is “turn”, but with these dice and rules a turn can go on for ever.",
                ));
            } else {
                continue;
            };
            return Err(super::file::fault(fault).within(&self.game.file.call(square)).on_square(square));
        }
        Ok(())
    }
}
