//! One token, drawing each die and card in turn. This order of draws is what seeds promise.

use super::counts::{Counts, slot};
use super::narration::{Event, Move};
use crate::Result;
use crate::board::chain::Chain;
use crate::board::rules::Token;
use crate::random::Source;

pub struct Walker {
    pub state: usize,
    pub counts: Counts,
    slots: Vec<u16>,
    /// The state that ends a race, and the rolls of the game so far.
    finish: Option<usize>,
    game_rolls: u64,
}

fn draw_card(chain: &Chain, deck: usize, source: &mut Source) -> Result<usize> {
    let deck = &chain.game.decks[deck];
    Ok(deck.cards[deck.uniform.draw(source)? as usize])
}

impl Walker {
    pub fn new(chain: &Chain) -> Self {
        Self {
            state: chain.start,
            counts: Counts::new(chain),
            slots: (0..chain.tokens.len()).map(|state| slot(chain, state)).collect(),
            finish: chain.finish(),
            game_rolls: 0,
        }
    }

    /// Plays `rolls` rolls by looking them up.
    pub fn run(&mut self, chain: &Chain, source: &mut Source, mut rolls: u64) -> Result<()> {
        while rolls > 0 {
            let Some(class) = chain.throws.class_of(chain.throws.dice.throw(source)?) else { continue };
            let mut state = chain.next[self.state][class] as usize;
            while let Some(deck) = chain.deck_of(state) {
                state = chain.next[state][draw_card(chain, deck, source)?] as usize;
            }
            self.finish_roll(state);
            rolls -= 1;
        }
        Ok(())
    }

    /// Plays one roll by the rules themselves, with the same draws as `run`, and tells what happened.
    pub fn step(&mut self, chain: &Chain, source: &mut Source) -> Result<Move> {
        let (throw, dice) = loop {
            let shown = chain.throws.dice.throw_shown(source)?;
            if chain.throws.class_of(shown.0).is_some() {
                break shown;
            }
        };
        let (game, mut events) = (&chain.game, vec![]);
        let mut tell = |cause, to| events.push(Event::new(game, cause, to));
        let before =
            if self.finish == Some(self.state) { Token::default() } else { chain.tokens[self.state] };
        let mut token = game.throw(before, throw, &mut tell)?;
        while let Some(deck) = game.deck_at(token.square).filter(|_| token.is_drawing) {
            token = game.draw(token, deck, draw_card(chain, deck, source)?, &mut tell)?;
        }
        self.finish_roll(chain.state_of(token));
        let (from, to, in_jail) = (before.square, token.square, token.jail > 0);
        Ok(Move { from, to, dice, total: throw.total, double: throw.double, in_jail, events })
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
