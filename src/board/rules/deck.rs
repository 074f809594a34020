//! Decks, which give independent draws unless they are stacked as real piles.

use super::effect::{Target, TurnEffect, check_money};
use crate::board::file::{Card, File, MAX_CARDS};
use crate::message::{BoardFault, Place};
use crate::random::{Source, Uniform};
use crate::{Error, Result};

/// A card is known by its index as the file lists them.
pub struct Deck {
    pub name: String,
    /// Where each card sends the token.
    pub targets: Vec<Option<Target>>,
    pub turn_effects: Vec<TurnEffect>,
    pub copies: Vec<u32>,
    /// The chance of each card in an independent draw.
    pub probabilities: Vec<f64>,
    pub pile: Option<Pile>,
    /// The cards with their copies written out.
    pub written_out: Vec<usize>,
    uniform: Uniform,
}

/// A deck that is shuffled once, each card going back underneath.
pub struct Pile {
    /// From the top.
    cards: Vec<usize>,
    /// The place value of this pile's position in `Token::piles`.
    place_value: u32,
}

impl Deck {
    pub fn new(name: &str, cards: &[Card], file: &File) -> Result<Self> {
        let copies: Vec<u32> = cards.iter().map(|card| card.copies.unwrap_or(1)).collect();
        let size: u64 = copies.iter().copied().map(u64::from).sum();
        if size == 0 {
            return Err(BoardFault::EmptyDeck { deck: name.into() }.into());
        }
        if size > MAX_CARDS as u64 {
            return Err(BoardFault::TooManyCards { deck: name.into(), most: MAX_CARDS }.into());
        }
        let mut targets = vec![];
        let mut turn_effects = vec![];
        let mut written_out = vec![];
        for (index, card) in cards.iter().enumerate() {
            let place = |error: Error| error.within(Place::Card { deck: name.into(), card: index });
            targets.push(card_target(card, file).map_err(place)?);
            turn_effects.push(TurnEffect::new(card.miss, card.again).map_err(place)?);
            written_out.extend(std::iter::repeat_n(index, copies[index] as usize));
        }
        Ok(Self {
            name: name.into(),
            targets,
            turn_effects,
            probabilities: copies.iter().map(|&copies| f64::from(copies) / size as f64).collect(),
            copies,
            pile: None,
            written_out,
            uniform: Uniform::new(size as u32),
        })
    }

    /// The number of cards, counting copies.
    pub fn size(&self) -> usize {
        self.written_out.len()
    }

    /// An independent draw.
    pub fn draw(&self, source: &mut Source) -> Result<usize> {
        Ok(self.written_out[self.uniform.draw(source)? as usize])
    }

    /// The card that each byte draws, unless it is rejected. `None` if a draw takes a longer word.
    pub fn cards_by_byte(&self) -> Option<[Option<usize>; 256]> {
        Some(self.uniform.choices_by_byte()?.map(|choice| Some(self.written_out[choice?])))
    }

    /// Makes this a real pile. `order` counts cards with their copies written out.
    pub fn stack(&mut self, order: &[usize], place_value: u32) -> Result<()> {
        let size = self.size();
        let is_permutation = order.len() == size && (0..size).all(|card| order.contains(&card));
        if !is_permutation {
            return Err(BoardFault::BadPile { deck: self.name.clone(), last: size - 1 }.into());
        }
        let cards = order.iter().map(|&index| self.written_out[index]).collect();
        self.pile = Some(Pile { cards, place_value });
        Ok(())
    }
}

impl Pile {
    /// How many cards have been drawn since the pile was last in its first order.
    pub fn position(&self, positions: u32) -> u32 {
        positions / self.place_value % self.cards.len() as u32
    }

    /// Takes the top card, and moves this pile on within a token's `positions`.
    pub fn take(&self, positions: &mut u32) -> usize {
        let top = self.position(*positions);
        let next = (top + 1) % self.cards.len() as u32;
        *positions = *positions - top * self.place_value + next * self.place_value;
        self.cards[top as usize]
    }
}

fn card_target(card: &Card, file: &File) -> Result<Option<Target>> {
    if card.copies == Some(0) {
        return Err(BoardFault::NoCopies.into());
    }
    check_money(card.rent_times.as_slice())?;
    check_money(card.rent_per_pip.as_slice())?;
    card.jump.as_ref().map(|jump| Target::of(jump, file)).transpose()
}
