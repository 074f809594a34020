//! One token, drawing each die and card in turn. This order of draws is what seeds promise.

use super::counts::{SlotCounts, slot};
use super::narration::{Event, Move};
use crate::Result;
use crate::board::rules::{Chain, Token};
use crate::random::Source;

pub struct Walker {
    pub state: usize,
    pub counts: SlotCounts,
    /// The slot of each state.
    slots: Vec<u16>,
    /// The state that ends a race.
    finish: Option<usize>,
    /// The rolls of the game so far.
    game_rolls: u64,
}

impl Walker {
    pub fn new(chain: &Chain) -> Self {
        Self {
            state: chain.start,
            counts: SlotCounts::new(chain),
            slots: (0..chain.tokens.len()).map(|state| slot(chain, state)).collect(),
            finish: chain.finish(),
            game_rolls: 0,
        }
    }

    /// Plays `rolls` rolls by looking them up.
    pub fn run(&mut self, chain: &Chain, source: &mut Source, mut rolls: u64) -> Result<()> {
        while rolls > 0 {
            let throw = chain.throws.dice.throw(source)?;
            let Some(class) = chain.throws.class_of(throw) else { continue };
            let mut state = chain.next[self.state][class] as usize;
            while let Some(deck) = chain.deck_of(state) {
                let card = chain.game.decks[deck].draw(source)?;
                state = chain.next[state][card] as usize;
            }
            self.finish_roll(state);
            rolls -= 1;
        }
        Ok(())
    }

    /// Plays one roll by the rules themselves, with the same draws as `run`, and tells what happened.
    pub fn step(&mut self, chain: &Chain, source: &mut Source) -> Result<Move> {
        let (throw, dice) = loop {
            let (throw, dice) = chain.throws.dice.throw_shown(source)?;
            if chain.throws.class_of(throw).is_some() {
                break (throw, dice);
            }
        };
        let game = &chain.game;
        let mut events = vec![];
        let mut record = |cause, to| events.push(Event::new(game, cause, to));
        let before = if self.finish == Some(self.state) { Token::START } else { chain.tokens[self.state] };
        let mut token = game.throw(before, throw, &mut record)?;
        while let Some(deck) = chain.awaited_deck(&token) {
            let card = game.decks[deck].draw(source)?;
            token = game.draw(token, deck, card, &mut record)?;
        }
        self.finish_roll(chain.state_of(token));
        Ok(Move {
            from: before.square,
            to: token.square,
            dice,
            total: throw.total,
            double: throw.double,
            in_jail: token.is_jailed(),
            events,
        })
    }

    #[inline(always)]
    fn finish_roll(&mut self, state: usize) {
        self.state = state;
        self.counts.slots[usize::from(self.slots[state])] += 1;
        self.game_rolls += 1;
        if self.finish == Some(state) {
            self.counts.add_game(std::mem::take(&mut self.game_rolls));
        }
    }
}
