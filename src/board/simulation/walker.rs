//! One token, drawing each die and card in turn. This order of draws is what seeds promise.

use super::counts::SlotCounts;
use super::narration::{Event, Move};
use crate::Result;
use crate::board::rules::{Chain, Token};
use crate::random::Source;

pub struct Walker {
    pub state: usize,
    pub counts: SlotCounts,
    /// The state that ends a race.
    finish: Option<usize>,
    /// The rolls of the game so far.
    game_rolls: u64,
}

impl Walker {
    pub fn new(chain: &Chain) -> Self {
        Self { state: chain.start, counts: SlotCounts::new(chain), finish: chain.finish(), game_rolls: 0 }
    }

    /// Plays `rolls` rolls by looking them up.
    pub fn run(&mut self, chain: &Chain, source: &mut Source, rolls: u64) -> Result<()> {
        let mut faces = vec![];
        for _ in 0..rolls {
            self.finish_roll(look_up_roll(chain, self.state, source, &mut faces)?);
        }
        Ok(())
    }

    /// Plays one roll by the rules themselves, with the same draws as `run`, and tells what happened.
    pub fn step(&mut self, chain: &Chain, source: &mut Source) -> Result<Move> {
        let (class, throw, dice) = chain.throws.throw_shown(source)?;
        let game = &chain.game;
        let mut events = vec![];
        let mut record = |cause, to| events.push(Event::new(game, cause, to));
        let before = if self.finish == Some(self.state) { Token::START } else { chain.tokens[self.state] };
        let mut token = game.throw(before, chain.throws.representatives[class], &mut record)?;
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
            missed: (token.misses > 0).then_some(token.misses.into()),
            again: token.again,
            events,
        })
    }

    #[inline(always)]
    fn finish_roll(&mut self, state: usize) {
        self.state = state;
        self.counts.slots[self.counts.slot_of[state] as usize] += 1;
        self.game_rolls += 1;
        if self.finish == Some(state) {
            self.counts.add_game(std::mem::take(&mut self.game_rolls));
        }
    }
}

/// Plays a roll, and gives the state in which it finishes. `faces` is scratch space.
#[inline(always)]
pub fn look_up_roll(chain: &Chain, from: usize, source: &mut Source, faces: &mut Vec<i64>) -> Result<usize> {
    let class = loop {
        if let Some(class) = chain.throws.throw(source, faces)? {
            break class;
        }
    };
    let mut state = chain.next[from][class] as usize;
    while let Some(deck) = chain.deck_of(state) {
        let card = chain.game.decks[deck].draw(source)?;
        state = chain.next[state][card] as usize;
    }
    Ok(state)
}
