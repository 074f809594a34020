//! One token, drawing each die and card in turn. This order of draws is what seeds promise.

use super::byte_table::ByteTable;
use super::counts::SlotCounts;
use super::narration::{Event, Move};
use crate::Result;
use crate::board::rules::{Chain, Token};
use crate::random::Source;

/// Shorter runs do not repay the making of a byte table.
const MIN_TABLE_ROLLS: u64 = 10_000;

pub struct Walker {
    pub state: usize,
    pub counts: SlotCounts,
    /// The state that ends a race.
    finish: Option<usize>,
    /// The rolls of the game so far.
    game_rolls: u64,
    /// Built when first wanted. The inner `None` is a board that has none.
    table: Option<Option<ByteTable>>,
}

impl Walker {
    pub fn new(chain: &Chain) -> Self {
        Self {
            state: chain.start,
            counts: SlotCounts::new(chain),
            finish: chain.finish(),
            game_rolls: 0,
            table: None,
        }
    }

    /// Plays `rolls` rolls by looking them up.
    pub fn run(&mut self, chain: &Chain, source: &mut Source, mut rolls: u64) -> Result<()> {
        if self.table.is_none() && rolls >= MIN_TABLE_ROLLS {
            self.table = Some(ByteTable::new(chain, &self.counts));
        }
        let mut faces = vec![];
        while rolls > 0 {
            // Drawing a roll die by die carries the source over the end of its buffer.
            self.finish_roll(look_up_roll(chain, &chain.next, self.state, source, &mut faces)?);
            rolls -= 1;
            source.read_buffered(|bytes| self.run_on_bytes(bytes, &mut rolls));
        }
        Ok(())
    }

    /// Plays as many of the `rolls` left as `bytes` holds whole, and gives the number of bytes used.
    #[inline(always)]
    fn run_on_bytes(&mut self, bytes: &[u8], rolls: &mut u64) -> usize {
        let Some(Some(table)) = &self.table else { return 0 };
        let finish_row = self.finish.map_or(usize::MAX, |finish| table.row_of(finish));
        let most = (*rolls).min(bytes.len() as u64) as usize;
        let mut row = table.row_of(self.state);
        let mut unread = bytes.iter();
        let mut played = 0;
        loop {
            let game =
                table.play_until(finish_row, most - played, &mut row, &mut unread, &mut self.counts.slots);
            played += game;
            self.game_rolls += game as u64;
            if game == 0 || row != finish_row {
                break;
            }
            self.counts.add_game(std::mem::take(&mut self.game_rolls));
        }
        self.state = table.state_of(row);
        *rolls -= played as u64;
        bytes.len() - unread.len()
    }

    /// Plays one roll by the rules themselves, with the same draws as `run`, and tells what happened.
    pub fn step(&mut self, chain: &Chain, source: &mut Source) -> Result<Move> {
        let (class, throw, dice) = chain.throws.throw_shown(source)?;
        let game = &chain.game;
        let mut events = vec![];
        let mut record = |cause, to| events.push(Event::new(game, cause, to));
        let before = if self.finish == Some(self.state) { Token::START } else { chain.tokens[self.state] };
        let class = chain.throws.representatives[class];
        let card = game.move_deck.map(|_| game.dealt(class, &mut { before }).total as usize);
        let (dice, total) = if card.is_some() { (vec![], 0) } else { (dice, throw.total) };
        let mut token = game.throw(before, class, &mut record)?;
        while let Some(deck) = chain.awaited_deck(&token) {
            let card = game.decks[deck].draw(source)?;
            token = game.draw(token, deck, card, &mut record)?;
        }
        self.finish_roll(chain.state_of(token));
        Ok(Move {
            from: before.square,
            to: token.square,
            dice,
            total,
            double: throw.double,
            card,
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

/// Plays a roll, and gives the state in which it finishes. `next` has the state after each choice of each state,
/// and `faces` is scratch space.
#[inline(always)]
pub fn look_up_roll(
    chain: &Chain,
    next: &[Box<[u32]>],
    from: usize,
    source: &mut Source,
    faces: &mut Vec<i64>,
) -> Result<usize> {
    let class = loop {
        if let Some(class) = chain.throws.throw(source, faces)? {
            break class;
        }
    };
    let mut state = next[from][class] as usize;
    while let Some(deck) = chain.deck_of(state) {
        let card = chain.game.decks[deck].draw(source)?;
        state = next[state][card] as usize;
    }
    Ok(state)
}
