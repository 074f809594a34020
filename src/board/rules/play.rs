//! What a throw or a card does to a token.
//!
//! This is the only statement of the rules. The solver, the simulator's tables and the narrated move
//! all come from it.

use super::effect::{Effect, Target};
use super::game::Game;
use super::throws::ThrowClass;
use super::token::{Phase, Token, Turn};
use crate::Result;
use crate::board::file::Overshoot;
use crate::message::BoardFault;

/// After this many failures, a waiting prisoner moves on the next throw, whatever it shows.
const MAX_FAILED_THROWS: u8 = 2;
/// Real piles can cycle for ever where independent draws would get out.
const MAX_MOVES_IN_A_ROLL: u32 = 100_000;

/// Why a token went, or stayed, where it did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cause {
    Dice,
    /// The throw was cut short by a square that stops the token.
    Stop,
    Doubles,
    Waiting,
    Overshoot,
    /// The total was not one that the square can be left on.
    Held,
    /// A special throw from this square.
    Special(usize),
    /// A missed turn, which is no part of any roll.
    Missed,
    Square(usize),
    Card {
        deck: usize,
        card: usize,
    },
    /// A card drawn as a roll, which left the token where it was.
    IdleCard {
        deck: usize,
        card: usize,
    },
}

/// Is called with each cause in turn, and the square that it left the token on.
pub type Observer<'a> = dyn FnMut(Cause, usize) + 'a;

/// A token just after one move.
#[derive(Clone, Copy)]
pub struct Landing {
    pub token: Token,
    /// Whether its square now takes effect.
    pub takes_effect: bool,
}

impl Landing {
    /// The roll ends here.
    pub fn at_rest(token: Token) -> Self {
        Self { token, takes_effect: false }
    }

    fn on(square: usize, token: Token) -> Self {
        Self { token: Token { square, ..token }, takes_effect: true }
    }

    fn in_jail(token: Token, jail: usize, turn: Turn) -> Self {
        Self::at_rest(Token { square: jail, phase: Phase::Jailed { failed_throws: 0 }, turn, ..token })
    }
}

impl Game {
    /// Plays a throw, until the token rests or waits for an independent draw. After a finished race, the
    /// throw is the first of a new game.
    pub fn throw(&self, token: Token, throw: ThrowClass, observe: &mut Observer) -> Result<Token> {
        let mut token = if self.is_finished(token) { Token::START } else { token };
        let throw = self.dealt(throw, &mut token);
        let thrown = if self.moves_by_throw { throw.total } else { 0 };
        let (cause, landing) = self.set_out(Token { misses: 0, again: false, thrown, ..token }, throw);
        observe(cause, landing.token.square);
        self.follow_effects(landing, observe)
    }

    /// Plays an independent draw for a token that waits for one.
    pub fn draw(&self, token: Token, deck: usize, card: usize, observe: &mut Observer) -> Result<Token> {
        let landing = self.obey_card(Token { phase: Phase::Free, ..token }, deck, card);
        observe(Cause::Card { deck, card }, landing.token.square);
        self.follow_effects(landing, observe)
    }

    /// The throw as it is, unless the board moves by a real pile, whose top card then takes its place.
    pub fn dealt(&self, throw: ThrowClass, token: &mut Token) -> ThrowClass {
        match self.move_deck.and_then(|deck| self.decks[deck].pile.as_ref()) {
            Some(pile) => ThrowClass { total: pile.take(&mut token.piles) as i64, ..throw },
            None => throw,
        }
    }

    /// What the throw itself does.
    fn set_out(&self, token: Token, throw: ThrowClass) -> (Cause, Landing) {
        let stay = |phase| Landing::at_rest(Token { phase, turn: Turn::Over, ..token });
        match token.phase {
            Phase::Jailed { failed_throws: failed @ ..MAX_FAILED_THROWS }
                if self.is_waiting(token) && !throw.double =>
            {
                (Cause::Waiting, stay(Phase::Jailed { failed_throws: failed + 1 }))
            }
            phase if self.exits[token.square].holds_on(throw.total) => (Cause::Held, stay(phase)),
            // A double that frees a prisoner starts no run, and the turn ends.
            _ if throw.double && self.settings.doubles_roll_again && !self.is_waiting(token) => {
                self.move_by_double(token, throw)
            }
            _ => match self.move_deck {
                Some(deck) => self.move_by_card(token, deck, throw.total as usize),
                None => self.move_by_dice(token, throw, Turn::Over),
            },
        }
    }

    fn is_waiting(&self, token: Token) -> bool {
        token.is_jailed() && self.settings.waits_in_jail()
    }

    fn move_by_double(&self, token: Token, throw: ThrowClass) -> (Cause, Landing) {
        let doubles = token.turn.doubles() + 1;
        match (self.settings.doubles_to_jail, self.file.jail_square) {
            (0, _) | (_, None) => self.move_by_dice(token, throw, Turn::GoesOn { doubles: 0 }),
            (limit, Some(jail)) if u32::from(doubles) == limit => {
                (Cause::Doubles, Landing::in_jail(token, jail, Turn::Over))
            }
            _ => self.move_by_dice(token, throw, Turn::GoesOn { doubles }),
        }
    }

    fn move_by_dice(&self, token: Token, throw: ThrowClass, turn: Turn) -> (Cause, Landing) {
        let again = self.settings.earns_another_roll(throw.total);
        let token = Token { phase: Phase::Free, turn, again, ..token };
        if let Some(square) = throw.special.and_then(|special| self.exits[token.square].shortcut(special)) {
            return (Cause::Special(token.square), Landing::on(square, token));
        }
        if let Some(square) = self.stop_passed(token.square, throw.total) {
            return (Cause::Stop, Landing::on(square, token));
        }
        match self.advance(token, throw.total) {
            Some(token) => (Cause::Dice, Landing { token, takes_effect: true }),
            None => (Cause::Overshoot, Landing::at_rest(token)),
        }
    }

    /// The first square that stops the token, if it is fewer than `steps` ahead.
    fn stop_passed(&self, from: usize, steps: i64) -> Option<usize> {
        let stop = self.next_of(&self.stops, 0, from)?;
        let distance = if stop > from { stop - from } else { stop + self.squares() - from };
        (steps > distance as i64).then_some(stop)
    }

    /// The square that the card reaches takes effect as after a throw, whether or not moves are chained.
    fn move_by_card(&self, token: Token, deck: usize, card: usize) -> (Cause, Landing) {
        let token = Token { phase: Phase::Free, turn: Turn::Over, ..token };
        let token = self.decks[deck].turn_effects[card].applied_to(token);
        let target = self.decks[deck].targets[card].as_ref();
        match target.and_then(|target| self.reach(token, target, true)) {
            Some(landing) => (Cause::Card { deck, card }, landing),
            None => (Cause::IdleCard { deck, card }, Landing::at_rest(token)),
        }
    }

    /// Lets squares take effect until the token rests, or waits for an independent draw.
    fn follow_effects(&self, mut landing: Landing, observe: &mut Observer) -> Result<Token> {
        for _ in 0..MAX_MOVES_IN_A_ROLL {
            let Landing { mut token, takes_effect } = landing;
            if self.is_finished(token) {
                return Ok(Token::at(token.square));
            }
            if !takes_effect {
                return Ok(token.settled());
            }
            token = self.turn_effects[token.square].applied_to(token);
            match &self.effects[token.square] {
                None => return Ok(token.settled()),
                Some(Effect::Go(target)) => {
                    landing = self.go(token, target);
                    observe(Cause::Square(token.square), landing.token.square);
                }
                &Some(Effect::Draw(deck)) => {
                    let Some(pile) = &self.decks[deck].pile else {
                        return Ok(Token { phase: Phase::Drawing, ..token });
                    };
                    let card = pile.take(&mut token.piles);
                    landing = self.obey_card(token, deck, card);
                    observe(Cause::Card { deck, card }, landing.token.square);
                }
            }
        }
        Err(self.file.error_at(landing.token.square, BoardFault::EndlessMoves))
    }

    fn obey_card(&self, token: Token, deck: usize, card: usize) -> Landing {
        let token = self.decks[deck].turn_effects[card].applied_to(token);
        match &self.decks[deck].targets[card] {
            Some(target) => self.go(token, target),
            None => Landing::at_rest(token),
        }
    }

    pub(super) fn go(&self, token: Token, target: &Target) -> Landing {
        self.reach(token, target, self.settings.chain_moves).unwrap_or(Landing::at_rest(token))
    }

    /// `None` if the token must stay where it is.
    fn reach(&self, token: Token, target: &Target, takes_effect: bool) -> Option<Landing> {
        let placed_on = |square| Token { square, ..token };
        let moved = match *target {
            Target::Jail(jail) => return Some(self.send_to_jail(token, jail)),
            Target::To(square) => Some(placed_on(square)),
            Target::By(steps) => self.advance(token, steps),
            Target::Throw if token.has_bounced => self.advance(token, -token.thrown),
            Target::Throw => self.advance(token, token.thrown),
            Target::Next { ref group, skipped, or_end } => {
                let end = or_end.then(|| self.file.last_square());
                self.next_of(group, skipped, token.square).or(end).map(placed_on)
            }
        };
        moved.map(|token| Landing { token, takes_effect })
    }

    fn send_to_jail(&self, token: Token, jail: usize) -> Landing {
        let ends_turn = self.settings.jail_ends_doubles || self.settings.waits_in_jail();
        let turn = if ends_turn { Turn::Over } else { token.turn };
        Landing::in_jail(token, jail, turn)
    }

    /// The first square of `group` ahead, after `skipped` others. In a race there may be none.
    fn next_of(&self, group: &[usize], skipped: usize, from: usize) -> Option<usize> {
        let passed = group.partition_point(|&square| square <= from) + skipped;
        let next = if self.is_race() { passed } else { passed.checked_rem(group.len())? };
        group.get(next).copied()
    }

    /// The token some steps on, or `None` if it must stay where it is.
    fn advance(&self, mut token: Token, steps: i64) -> Option<Token> {
        let reached = token.square as i64 + steps;
        let last = self.squares() as i64 - 1;
        let square = match self.overshoot {
            None => reached.rem_euclid(last + 1),
            Some(_) if reached <= last => reached,
            Some(Overshoot::Stay) => return None,
            Some(Overshoot::Bounce) => {
                token.has_bounced = self.moves_by_throw;
                2 * last - reached
            }
            Some(Overshoot::Win) => last,
        };
        Some(Token { square: square.max(0) as usize, ..token })
    }
}
