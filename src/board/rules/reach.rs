//! A question of reach, checked against its board.

use super::chain::Chain;
use super::game::Game;
use super::token::{Phase, Token};
use crate::Result;
use crate::board::options::{BoardOptions, Per, ReachQuestion};
use crate::message::BoardFault;

pub struct Reach {
    /// It starts where the token stands, and counts what the horizon does.
    pub chain: Chain,
    /// For each square.
    pub is_target: Vec<bool>,
    pub horizon: u64,
}

impl Reach {
    pub fn new(options: &BoardOptions, question: &ReachQuestion) -> Result<Self> {
        let game = Game::new(options)?;
        let last = game.file.last_square();
        let mut is_target = vec![false; game.squares()];
        for &square in &question.targets {
            *is_target.get_mut(square).ok_or(BoardFault::TargetOffBoard { square, last })? = true;
        }
        let start = start(&game, question)?;
        Ok(Self {
            chain: Chain::starting_from(game, start, question.per)?,
            is_target,
            horizon: question.horizon,
        })
    }

    /// Whether a step into `state` finishes a roll on a target.
    pub fn is_hit(&self, state: usize) -> bool {
        self.chain.ends(Per::Roll, state) && self.is_target[self.chain.tokens[state].square]
    }
}

fn start(game: &Game, question: &ReachQuestion) -> Result<Token> {
    let last = game.file.last_square();
    if let Some(square) = question.from.filter(|&square| square > last) {
        return Err(BoardFault::StartOffBoard { square, last }.into());
    }
    if !question.in_jail {
        return Ok(Token::at(question.from.unwrap_or(0)));
    }
    let jail = game.file.jail_square.ok_or(BoardFault::NoJailToStartIn)?;
    match question.from {
        Some(square) if square != jail => Err(BoardFault::PrisonerOutsideJail { square, jail }.into()),
        _ => Ok(Token { phase: Phase::Jailed { failed_throws: 0 }, ..Token::at(jail) }),
    }
}
