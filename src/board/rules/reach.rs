//! A token's way to some targets, checked against its board.
//!
//! A roll *lands* on every square that one of its moves leaves the token on, and *finishes* on the last of them.
//! So landing belongs to a transition, and not to a state.

use super::chain::Chain;
use super::game::Game;
use super::token::{Phase, Token};
use crate::Result;
use crate::board::options::{BoardOptions, Per, WaitQuestion};
use crate::markov::Graph;
use crate::message::BoardFault;

/// As a graph, this is the chain with one more state, `landed`. That and a race's finish are never left.
pub struct Reach {
    /// It starts where the token stands.
    pub chain: Chain,
    /// For each square.
    pub is_target: Vec<bool>,
    /// For each state, the state after each of its choices.
    pub next: Vec<Box<[u32]>>,
}

impl Graph for Reach {
    fn len(&self) -> usize {
        self.next.len()
    }

    fn row(&self, state: usize) -> (&[u32], &[f64]) {
        (&self.next[state], if self.is_end(state) { &[1.0] } else { self.chain.row(state).1 })
    }
}

impl Reach {
    pub fn new(options: &BoardOptions, question: &WaitQuestion, per: Per) -> Result<Self> {
        let game = Game::new(options)?;
        let last = game.file.last_square();
        let mut is_target = vec![false; game.squares()];
        for &square in &question.targets {
            *is_target.get_mut(square).ok_or(BoardFault::TargetOffBoard { square, last })? = true;
        }
        let start = start(&game, question)?;
        let mut reach = Self { chain: Chain::starting_from(game, &[start], per)?, is_target, next: vec![] };
        reach.next =
            (0..=reach.landed()).map(|state| reach.row_until_landing(state)).collect::<Result<_>>()?;
        Ok(reach)
    }

    /// The state of a token that has landed on a target.
    pub fn landed(&self) -> usize {
        self.chain.len()
    }

    /// Whether the token has landed on a target, or has finished its race.
    pub fn is_end(&self, state: usize) -> bool {
        state == self.landed() || self.chain.game.is_finished(self.chain.tokens[state])
    }

    fn row_until_landing(&self, state: usize) -> Result<Box<[u32]>> {
        if self.is_end(state) {
            return Ok([state as u32].into());
        }
        let mut row = self.chain.next[state].clone();
        for (choice, after) in row.iter_mut().enumerate() {
            self.chain.play(self.chain.tokens[state], choice, &mut |_, square| {
                if self.is_target[square] {
                    *after = self.landed() as u32;
                }
            })?;
        }
        Ok(row)
    }
}

/// A free token about to begin its turn on `square`.
pub fn token_on(game: &Game, square: usize) -> Result<Token> {
    let last = game.file.last_square();
    if square > last {
        return Err(BoardFault::StartOffBoard { square, last }.into());
    }
    Ok(Token::at(square))
}

fn start(game: &Game, question: &WaitQuestion) -> Result<Token> {
    let free = token_on(game, question.from.unwrap_or(0))?;
    if !question.in_jail {
        return Ok(free);
    }
    let jail = game.file.jail_square.ok_or(BoardFault::NoJailToStartIn)?;
    match question.from {
        Some(square) if square != jail => Err(BoardFault::PrisonerOutsideJail { square, jail }.into()),
        _ => Ok(Token { phase: Phase::Jailed { failed_throws: 0 }, ..Token::at(jail) }),
    }
}
