//! What a throw or a card does to a token.
//!
//! This is the only statement of the rules. The solver, the simulator's tables and the narrated move
//! all come from it.

use super::file::{Overshoot, fault};
use super::game::{Effect, Game, Target};
use crate::dice::Throw;
use crate::{Error, Result};

/// A waiting prisoner moves on this throw, whatever it shows.
pub const JAIL_THROWS: u8 = 3;
/// Real piles can go round for ever where independent draws would get out.
const MAX_MOVES_IN_A_ROLL: u32 = 100_000;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Token {
    pub square: usize,
    /// The doubles thrown in a row. The turn is over when this is 0.
    pub doubles: u8,
    /// 0 when free; otherwise which throw in jail comes next.
    pub jail: u8,
    /// The position of each real pile, as the digits of one number.
    pub piles: u32,
    /// The roll is not over: the token waits for an independent draw from its square's deck.
    pub is_drawing: bool,
}

/// Why a token went, or stayed, where it did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cause {
    Dice,
    Doubles,
    Waiting,
    Overshoot,
    Square(usize),
    /// `card` is its index as the file lists them.
    Card {
        deck: usize,
        card: usize,
    },
}

/// Hears each cause in turn, with the square it left the token on.
pub type Tell<'a> = dyn FnMut(Cause, usize) + 'a;

impl Game {
    pub fn is_finished(&self, token: Token) -> bool {
        self.overshoot.is_some() && token.square == self.squares() - 1
    }

    /// After a finished race, the throw is the first of a new game.
    pub fn throw(&self, token: Token, throw: Throw, tell: &mut Tell) -> Result<Token> {
        let mut token = if self.is_finished(token) { Token::default() } else { token };
        if token.jail > 0 && self.waits_in_jail {
            if !throw.double && token.jail < JAIL_THROWS {
                tell(Cause::Waiting, token.square);
                return Ok(Token { jail: token.jail + 1, ..token });
            }
        } else if !throw.double {
            token.doubles = 0;
        } else if self.doubles_to_jail == 0 {
            token.doubles = 1;
        } else if let Some(jail) = self.file.jail_square.filter(|_| token.doubles + 1 == self.doubles_to_jail)
        {
            tell(Cause::Doubles, jail);
            return self.land(Token { square: jail, doubles: 0, jail: 1, ..token }, false, tell);
        } else {
            token.doubles += 1;
        }
        let square = self.advance(token.square, throw.total);
        token = Token { square: square.unwrap_or(token.square), jail: 0, ..token };
        tell(if square.is_some() { Cause::Dice } else { Cause::Overshoot }, token.square);
        self.land(token, square.is_some(), tell)
    }

    /// Plays an independent draw for a token that waits for one.
    pub fn draw(&self, token: Token, deck: usize, card: usize, tell: &mut Tell) -> Result<Token> {
        let (token, acts) = self.play(Token { is_drawing: false, ..token }, deck, card, tell);
        self.land(token, acts, tell)
    }

    pub fn deck_at(&self, square: usize) -> Option<usize> {
        match self.effects[square] {
            Some(Effect::Draw(deck)) => Some(deck),
            _ => None,
        }
    }

    /// Lets squares take effect until the token rests, or waits for an independent draw.
    fn land(&self, mut token: Token, mut acts: bool, tell: &mut Tell) -> Result<Token> {
        for _ in 0..MAX_MOVES_IN_A_ROLL {
            if self.is_finished(token) {
                return Ok(Token { square: token.square, ..Token::default() });
            }
            match self.effects[token.square].as_ref().filter(|_| acts) {
                None => return Ok(token),
                Some(Effect::Go(target)) => {
                    let from = token.square;
                    (token, acts) = self.go(token, target);
                    tell(Cause::Square(from), token.square);
                }
                Some(&Effect::Draw(deck)) => {
                    let Some(pile) = &self.decks[deck].pile else {
                        return Ok(Token { is_drawing: true, ..token });
                    };
                    let size = pile.order.len() as u32;
                    let top = token.piles / pile.unit % size;
                    token.piles = token.piles - top * pile.unit + (top + 1) % size * pile.unit;
                    (token, acts) =
                        self.play(token, deck, self.decks[deck].cards[pile.order[top as usize]], tell);
                }
            }
        }
        Err(self.endless(token.square))
    }

    fn play(&self, token: Token, deck: usize, card: usize, tell: &mut Tell) -> (Token, bool) {
        let after =
            self.decks[deck].targets[card].as_ref().map_or((token, false), |target| self.go(token, target));
        tell(Cause::Card { deck, card }, after.0.square);
        after
    }

    /// The token after a move, and whether its new square takes effect.
    fn go(&self, token: Token, target: &Target) -> (Token, bool) {
        let square = match target {
            &Target::Jail(square) => {
                let doubles = if self.jail_ends_doubles || self.waits_in_jail { 0 } else { token.doubles };
                return (Token { square, doubles, jail: 1, ..token }, false);
            }
            Target::To(square) => Some(*square),
            Target::By(steps) => self.advance(token.square, *steps),
            Target::Next(group) => {
                let ahead = group.get(group.partition_point(|&square| square <= token.square));
                ahead.or(group.first().filter(|_| self.overshoot.is_none())).copied()
            }
        };
        (Token { square: square.unwrap_or(token.square), ..token }, square.is_some() && self.chain_moves)
    }

    /// The square some steps on, or `None` if the token must stay where it is.
    fn advance(&self, square: usize, steps: i64) -> Option<usize> {
        let (reached, last) = (square as i64 + steps, self.squares() as i64 - 1);
        let square = match self.overshoot {
            None => reached.rem_euclid(last + 1),
            Some(_) if reached <= last => reached,
            Some(Overshoot::Stay) => return None,
            Some(Overshoot::Bounce) => 2 * last - reached,
            Some(Overshoot::Win) => last,
        };
        Some(square.max(0) as usize)
    }

    /// Refuses a square from which no sequence of cards lets the token rest.
    pub fn check_moves_end(&self) -> Result<()> {
        let mut leads_here = vec![vec![]; self.squares()];
        let mut resting = vec![];
        for (square, effect) in self.effects.iter().enumerate() {
            let token = Token { square, ..Token::default() };
            let afters = match effect.as_ref().filter(|_| !self.is_finished(token)) {
                None => vec![(token, false)],
                Some(Effect::Go(target)) => vec![self.go(token, target)],
                Some(&Effect::Draw(deck)) => (0..self.decks[deck].targets.len())
                    .map(|card| self.play(token, deck, card, &mut |_, _| {}))
                    .collect(),
            };
            if afters.iter().any(|(_, acts)| !acts) {
                resting.push(square);
            } else {
                afters.iter().for_each(|(after, _)| leads_here[after.square].push(square));
            }
        }
        let mut can_rest = vec![false; self.squares()];
        while let Some(square) = resting.pop() {
            can_rest[square] = true;
            resting.append(&mut leads_here[square]);
        }
        can_rest.iter().position(|can| !can).map_or(Ok(()), |square| Err(self.endless(square)))
    }

    fn endless(&self, square: usize) -> Error {
        fault(format!("{}: its moves loop for ever.", self.file.call(square))).on_square(square)
    }
}
