//! A board file and options, checked and made ready to play.

use super::deck::Deck;
use super::effect::{Effect, TurnEffect};
use super::exit::{Exit, Faces};
use super::move_deck;
use super::settings::Settings;
use super::token::Token;
use crate::Result;
use crate::board::file::{File, Jump, Overshoot, Square};
use crate::board::options::{BoardOptions, Piles};
use crate::message::BoardFault;
use crate::random::{Source, shuffle};

/// The most that squares × doubles × pile sizes may come to.
const MAX_PILE_STATES: usize = 400_000;

pub struct Game {
    pub file: File,
    pub settings: Settings,
    /// What each square does.
    pub effects: Vec<Option<Effect>>,
    pub turn_effects: Vec<TurnEffect>,
    pub exits: Vec<Exit>,
    /// The different special throws of all the squares.
    pub specials: Vec<Faces>,
    /// Whether any square or card moves the token by its throw.
    pub moves_by_throw: bool,
    /// The squares that no throw passes, in order.
    pub stops: Vec<usize>,
    /// The deck whose cards take the place of dice.
    pub move_deck: Option<usize>,
    /// In the order of their names.
    pub decks: Vec<Deck>,
    /// Present in a race.
    pub overshoot: Option<Overshoot>,
}

impl Game {
    pub fn new(options: &BoardOptions) -> Result<Self> {
        let file = options.board.file()?;
        check_jail(&file)?;
        let mut specials = vec![];
        let mut game = Self {
            move_deck: move_deck::checked(options, &file)?,
            stops: (0..file.squares.len())
                .filter(|&square| file.squares[square].stop == Some(true))
                .collect(),
            effects: each_square(&file, |square| Effect::of(square, &file))?,
            turn_effects: each_square(&file, |square| TurnEffect::new(square.miss, square.again))?,
            exits: each_square(&file, |square| Exit::of(square, &file, &mut specials))?,
            specials,
            moves_by_throw: moves_by_throw(&file),
            decks: decks(&file)?,
            settings: Settings::checked(options, &file)?,
            overshoot: file.race.map(|race| race.overshoot),
            file,
        };
        game.check_moves_end()?;
        game.stack_piles(&options.piles)?;
        Ok(game)
    }

    pub fn squares(&self) -> usize {
        self.effects.len()
    }

    pub fn is_race(&self) -> bool {
        self.overshoot.is_some()
    }

    pub fn is_finished(&self, token: Token) -> bool {
        self.is_race() && token.square == self.squares() - 1
    }

    /// Whether a square does anything to a token that lands on it or leaves it.
    pub fn has_rules(&self, square: usize) -> bool {
        self.effects[square].is_some()
            || self.turn_effects[square] != TurnEffect::default()
            || !self.exits[square].is_plain()
    }

    /// Whether some rule tells apart totals that would otherwise move a token alike.
    pub fn asks_for_totals(&self) -> bool {
        !self.exits.iter().all(Exit::is_plain)
            || !self.stops.is_empty()
            || !self.settings.again_on.is_empty()
            || self.move_deck.is_some()
    }

    pub fn deck_at(&self, square: usize) -> Option<usize> {
        match self.effects[square] {
            Some(Effect::Draw(deck)) => Some(deck),
            _ => None,
        }
    }

    fn stack_piles(&mut self, piles: &Piles) -> Result<()> {
        // Without the doubles rule, a turn either goes on or is over.
        let turn_states = match self.settings.doubles_to_jail {
            0 => 2,
            doubles => doubles as usize,
        };
        let max_positions = MAX_PILE_STATES / (self.squares() * turn_states);
        let mut positions = 1_usize;
        for (name, order) in piles {
            let Some(deck) = self.decks.iter_mut().find(|deck| deck.name == *name) else {
                return Err(BoardFault::UnknownPile { deck: name.clone() }.into());
            };
            deck.stack(order, positions as u32)?;
            positions = positions.saturating_mul(deck.size());
            if positions > max_positions {
                return Err(BoardFault::TooManyPileStates { most: MAX_PILE_STATES }.into());
            }
        }
        Ok(())
    }
}

fn check_jail(file: &File) -> Result<()> {
    let last = file.last_square();
    match file.jail_square {
        Some(jail) if jail > last => Err(BoardFault::JailOffBoard { jail, last }.into()),
        _ => Ok(()),
    }
}

/// Checks every square, and places any error on its own.
fn each_square<T>(file: &File, mut check: impl FnMut(&Square) -> Result<T>) -> Result<Vec<T>> {
    let checked = |(index, square)| check(square).map_err(|error| file.error_at(index, error));
    file.squares.iter().enumerate().map(checked).collect()
}

fn moves_by_throw(file: &File) -> bool {
    let of_squares = file.squares.iter().map(|square| &square.jump);
    let of_cards = file.decks.values().flatten().map(|card| &card.jump);
    of_squares.chain(of_cards).any(|jump| matches!(jump, Some(Jump::Throw)))
}

fn decks(file: &File) -> Result<Vec<Deck>> {
    file.decks.iter().map(|(name, cards)| Deck::new(name, cards, file)).collect()
}

/// Shuffles every deck of the board, in the order of their names.
pub fn shuffle_piles(options: &BoardOptions, seed: Option<&str>) -> Result<Piles> {
    let mut source = Source::new(seed);
    let mut piles = Piles::new();
    for deck in Game::new(options)?.decks {
        let mut order: Vec<_> = (0..deck.size()).collect();
        shuffle(&mut order, &mut source)?;
        piles.insert(deck.name, order);
    }
    Ok(piles)
}
