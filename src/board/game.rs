//! A board file and options, checked and made ready to play.

use super::file::{Card, File, Jump, Overshoot, Square, fault};
use super::options::{BoardOptions, LeaveJail, Piles};
use crate::random::{Source, Uniform, shuffle};
use crate::{Code, Error, Result};

const MAX_CARDS: u64 = 10_000;
const MAX_DOUBLES: u32 = 100;
const MAX_STATES: f64 = 400_000.0;

pub struct Game {
    pub file: File,
    /// What each square does.
    pub effects: Vec<Option<Effect>>,
    pub decks: Vec<Deck>,
    pub overshoot: Option<Overshoot>,
    pub doubles_to_jail: u8,
    pub jail_ends_doubles: bool,
    pub chain_moves: bool,
    pub waits_in_jail: bool,
    /// How many ways the real piles can stand, all told.
    pub pile_states: u32,
}

pub enum Effect {
    Go(Target),
    Draw(usize),
}

pub enum Target {
    Jail(usize),
    To(usize),
    By(i64),
    /// The squares of a group, in order.
    Next(Vec<usize>),
}

pub struct Deck {
    pub name: String,
    /// Where each card, as the file lists them, sends the token.
    pub targets: Vec<Option<Target>>,
    pub copies: Vec<u32>,
    /// The deck with its copies written out: indices of `targets`.
    pub cards: Vec<usize>,
    pub uniform: Uniform,
    pub pile: Option<Pile>,
}

pub struct Pile {
    /// Indices of `Deck::cards`, from the top.
    pub order: Vec<usize>,
    /// The place value of this pile's position in `Token::piles`.
    pub unit: u32,
}

impl Game {
    pub fn new(options: &BoardOptions) -> Result<Self> {
        let file = options.board.file()?;
        if let Some(jail) = file.jail_square.filter(|&jail| jail >= file.squares.len()) {
            return Err(fault(format!(
                "jailSquare is {jail}, but the last square is {}.",
                file.squares.len() - 1
            )));
        }
        let effect =
            |(index, square)| effect(&file, square).map_err(|e| e.within(&file.call(index)).on_square(index));
        let effects = file.squares.iter().enumerate().map(effect).collect::<Result<_>>()?;
        let decks = file.decks.iter().map(|(name, cards)| deck(&file, name, cards)).collect::<Result<_>>()?;
        let (given, own) = (options.rules, file.rules);
        let doubles =
            given.doubles_to_jail.or(own.doubles_to_jail).unwrap_or(file.jail_square.map_or(0, |_| 3));
        let code = if given.doubles_to_jail.is_some() { Code::Argument } else { Code::Board };
        if doubles > MAX_DOUBLES {
            return Err(Error::new(
                code,
                format!("doublesToJail is {doubles}, but it can be at most {MAX_DOUBLES}."),
            ));
        }
        if doubles > 0 && file.jail_square.is_none() {
            return Err(Error::new(
                code,
                format!("doublesToJail is {doubles}, but the board has no jailSquare."),
            ));
        }
        let mut game = Self {
            effects,
            decks,
            overshoot: file.race.map(|race| race.overshoot),
            doubles_to_jail: doubles as u8,
            jail_ends_doubles: given.jail_ends_doubles.or(own.jail_ends_doubles).unwrap_or(true),
            chain_moves: given.chain_moves.or(own.chain_moves).unwrap_or(true),
            waits_in_jail: given.leave_jail.or(own.leave_jail) == Some(LeaveJail::Wait),
            pile_states: 1,
            file,
        };
        game.check_moves_end()?;
        options.piles.iter().try_for_each(|(name, order)| game.stack(name, order))?;
        Ok(game)
    }

    pub fn squares(&self) -> usize {
        self.effects.len()
    }

    /// How many lengths a run of doubles can have. Without the rule, only whether the turn goes on matters.
    pub fn runs(&self) -> usize {
        if self.doubles_to_jail == 0 { 2 } else { self.doubles_to_jail.into() }
    }

    fn stack(&mut self, name: &str, order: &[usize]) -> Result<()> {
        let states = (self.squares() * self.runs()) as f64 * f64::from(self.pile_states) * order.len() as f64;
        let Some(deck) = self.decks.iter_mut().find(|deck| deck.name == name) else {
            return Err(Error::argument(format!("piles names “{name}”, but the board has no such deck.")));
        };
        let size = deck.cards.len();
        if order.len() != size || !(0..size).all(|card| order.contains(&card)) {
            return Err(Error::argument(format!(
                "The pile “{name}” must list each card from 0 to {} once.",
                size - 1
            )));
        }
        if states > MAX_STATES {
            let message = "These real piles have too many states to solve: squares × doubles × pile sizes is at most 400,000.";
            return Err(Error::new(Code::Limit, message));
        }
        deck.pile = Some(Pile { order: order.to_vec(), unit: self.pile_states });
        self.pile_states *= size as u32;
        Ok(())
    }
}

/// Shuffles every deck of the board, in the order of their names.
pub fn shuffle_piles(options: &BoardOptions, seed: Option<&str>) -> Result<Piles> {
    let mut source = Source::new(seed);
    let mut piles = Piles::new();
    for deck in Game::new(options)?.decks {
        let order = piles.entry(deck.name).or_insert((0..deck.cards.len()).collect());
        shuffle(order, &mut source)?;
    }
    Ok(piles)
}

fn effect(file: &File, square: &Square) -> Result<Option<Effect>> {
    let is_colour = |text: &String| {
        text.len() == 7 && text.starts_with('#') && text[1..].chars().all(|c| c.is_ascii_hexdigit())
    };
    if !square.color.iter().all(is_colour) {
        return Err(fault("a color is written like #1f77b4."));
    }
    let rents: Vec<_> = [&square.rent, &square.rent_per_pip].into_iter().flatten().collect();
    if rents.len() > 1 || rents.iter().any(|rents| rents.is_empty()) {
        return Err(fault("a property has either rent or rentPerPip, with at least one amount."));
    }
    check_money(rents.into_iter().flatten().chain(&square.price).chain(&square.house_cost))?;
    match (&square.jump, &square.draw) {
        (None, None) => Ok(None),
        (Some(jump), None) => target(file, jump).map(|target| Some(Effect::Go(target))),
        (None, Some(name)) => match file.decks.keys().position(|deck| deck == name) {
            Some(deck) => Ok(Some(Effect::Draw(deck))),
            None => Err(fault(format!("it draws from “{name}”, but there is no such deck."))),
        },
        (Some(_), Some(_)) => Err(fault("it has both move and draw, and may have only one.")),
    }
}

fn check_money<'a>(mut amounts: impl Iterator<Item = &'a f64>) -> Result<()> {
    if amounts.any(|&amount| amount < 0.0) {
        Err(fault("prices and rents cannot be negative."))
    } else {
        Ok(())
    }
}

fn target(file: &File, jump: &Jump) -> Result<Target> {
    let last = file.squares.len() - 1;
    match jump {
        Jump::Jail => file
            .jail_square
            .map(Target::Jail)
            .ok_or_else(|| fault("it sends to jail, but the board has no jailSquare.")),
        Jump::To(square) if *square > last => {
            Err(fault(format!("it moves to {square}, but the last square is {last}.")))
        }
        Jump::To(square) => Ok(Target::To(*square)),
        Jump::By(steps) => Ok(Target::By((*steps).into())),
        Jump::Next(group) => {
            let members: Vec<_> =
                (0..=last).filter(|&i| file.squares[i].group.as_ref() == Some(group)).collect();
            if members.is_empty() {
                return Err(fault(format!(
                    "it moves to the next “{group}”, but no square is in that group."
                )));
            }
            Ok(Target::Next(members))
        }
    }
}

fn deck(file: &File, name: &str, cards: &[Card]) -> Result<Deck> {
    let copies: Vec<u32> = cards.iter().map(|card| card.copies.unwrap_or(1)).collect();
    match copies.iter().map(|&copies| u64::from(copies)).sum() {
        0 => return Err(fault(format!("The deck “{name}” is empty."))),
        1..=MAX_CARDS => {}
        _ => return Err(Error::new(Code::Limit, format!("The deck “{name}” has more than 10,000 cards."))),
    }
    let card_target = |card: &Card| {
        if card.copies == Some(0) {
            return Err(fault("copies must be at least 1."));
        }
        check_money(card.rent_times.iter().chain(&card.rent_per_pip))?;
        card.jump.as_ref().map(|jump| target(file, jump)).transpose()
    };
    let targets = cards.iter().enumerate().map(|(index, card)| {
        card_target(card).map_err(|error| error.within(&format!("Card {index} of the deck “{name}”")))
    });
    let targets = targets.collect::<Result<_>>()?;
    let cards: Vec<_> =
        copies.iter().enumerate().flat_map(|(index, &copies)| vec![index; copies as usize]).collect();
    Ok(Deck {
        name: name.into(),
        targets,
        copies,
        uniform: Uniform::new(cards.len() as u32),
        cards,
        pile: None,
    })
}
