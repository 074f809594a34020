//! Each question as a small state machine over a pool's values.
//!
//! The roller feeds it one throw. The odds feed it every throw at once, and merge equal states
//! (Liu, "Icepool: Efficient Computation of Dice Pool Probabilities", 2022).
//!
//! # The contract
//!
//! An evaluator is a fold over a multiset: `start` is the initial state, `step` the transition, and `finish` the output.
//!
//! - `step` takes a value with its multiplicity, in the `Order` given to `new`. It is a pure function of those and the state.
//! - A multiplicity of 0 may be passed or left out, and the answer is the same.
//! - Equal states must have equal answers whatever follows. The less a state remembers, the more throws merge.
//! - Members after the first `reach` cannot change the answer, and need not arrive.
//! - Where `only_adds`, a caller may take the answer out of the state at any time, and add it back at the end.

use super::Question;
use crate::Result;
use crate::message::OddsFault;
use crate::odds::value::{Datum, Members, Number};
use crate::sort::sort_by;
use std::ops::Range;
use std::sync::Arc;

/// The order in which values arrive. Only when `Shuffled` may one value arrive twice.
#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    Descending,
    Ascending,
    Shuffled,
}

/// All that an evaluator remembers of the values so far.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Progress {
    pub answer: Datum,
    /// The members passed; for `Straight` the current run; for `Beats` the first pool's lead.
    seen: i64,
    /// For `Straight`, the value on which the current run ends.
    last: i64,
}

enum Method {
    /// Adds the scores of the members at these places in the order of arrival.
    Add(Vec<Range<u32>>),
    LargestSet,
    LongestRun,
    Multiply,
    PairOff,
    /// Holds on to the members, and answers at the end.
    Collect,
}

pub struct Evaluator<'a> {
    question: &'a Question,
    method: Method,
}

const EVERY_PLACE: Range<u32> = 0..u32::MAX;
const PAST_THE_END: Range<u32> = u32::MAX - 1..u32::MAX;
const MAX_TEXT_BYTES: u64 = 100_000;

/// How many places two ranges share.
pub fn overlap(a: &Range<u32>, b: &Range<u32>) -> u32 {
    a.end.min(b.end).saturating_sub(a.start.max(b.start))
}

impl<'a> Evaluator<'a> {
    /// `size` is the number of members, if that is known beforehand. `Beats` needs `Descending`.
    pub fn new(question: &'a Question, order: Order, size: Option<u32>) -> Self {
        // Places counted from one end of the pool, as places in the order of arrival.
        let from = |end: Order, places: Range<u32>| match size {
            _ if order == end => Some(places),
            Some(size) if order != Order::Shuffled => {
                Some(size.saturating_sub(places.end)..size.saturating_sub(places.start))
            }
            _ => None,
        };
        let add = |places: Option<Vec<_>>| places.map_or(Method::Collect, Method::Add);
        let method = match question {
            Question::Sum(_) | Question::Tally(_) | Question::Count(_) => Method::Add(vec![EVERY_PLACE]),
            Question::Highest(n) => add(from(Order::Descending, 0..*n).map(|places| vec![places])),
            Question::Lowest(n) => add(from(Order::Ascending, 0..*n).map(|places| vec![places])),
            Question::Nth(ranks) if ranks.iter().any(|rank| size.is_some_and(|size| *rank > size)) => {
                Method::Add(vec![PAST_THE_END])
            }
            Question::Nth(ranks) => {
                add(ranks.iter().map(|&rank| from(Order::Descending, rank - 1..rank)).collect())
            }
            Question::Matches if order != Order::Shuffled => Method::LargestSet,
            Question::Straight if order != Order::Shuffled => Method::LongestRun,
            Question::Product => Method::Multiply,
            Question::Beats => Method::PairOff,
            _ => Method::Collect,
        };
        Self { question, method }
    }

    /// The places whose members are added up, if that is how it answers.
    pub fn places(&self) -> Option<&[Range<u32>]> {
        match &self.method {
            Method::Add(places) => Some(places),
            _ => None,
        }
    }

    /// How many members must arrive before the answer is settled.
    pub fn reach(&self) -> u32 {
        self.places().map_or(u32::MAX, |places| places.iter().map(|places| places.end).max().unwrap_or(0))
    }

    /// Whether steps only ever add to the answer, and never read it.
    pub fn only_adds(&self) -> bool {
        matches!(self.method, Method::Add(_) | Method::PairOff)
    }

    pub fn collects(&self) -> bool {
        matches!(self.method, Method::Collect)
    }

    pub fn start(&self) -> Progress {
        let answer = match self.method {
            Method::Collect => Members::default().into(),
            Method::Multiply => Number::ONE.into(),
            _ => self.question.zero(),
        };
        Progress { answer, seen: 0, last: 0 }
    }

    /// Takes in that `count` members have this value, and `others` of a second pool. Either may be 0.
    #[inline]
    pub fn step(&self, progress: &mut Progress, value: &Datum, [count, others]: [u32; 2]) -> Result<()> {
        match &self.method {
            Method::Add(places) if count > 0 => self.add(progress, value, count, places)?,
            Method::LargestSet => raise(&mut progress.answer, count),
            Method::LongestRun => extend_run(progress, value, count)?,
            Method::Multiply if count > 0 => multiply(progress, value, count)?,
            Method::PairOff if count > 0 || others > 0 => pair_off(progress, value, count, others)?,
            Method::Collect if count > 0 => self.collect(progress, value, count)?,
            _ => {}
        }
        Ok(())
    }

    #[inline]
    fn add(&self, progress: &mut Progress, value: &Datum, count: u32, places: &[Range<u32>]) -> Result<()> {
        let score = self.question.score(value)?;
        let mut times = count;
        if !self.question.is_plain_sum() {
            let arriving = progress.seen as u32..(progress.seen as u32).saturating_add(count);
            times = places.iter().map(|places| overlap(places, &arriving)).sum();
            progress.seen = arriving.end.min(self.reach()).into();
        }
        progress.answer = progress.answer.zip(&score, |sum, score| sum.add(score.multiply(times.into())?))?;
        Ok(())
    }

    fn collect(&self, progress: &mut Progress, value: &Datum, count: u32) -> Result<()> {
        let Datum::Pool(members) = &mut progress.answer else { return Ok(()) };
        let members = Arc::make_mut(members);
        members.add(value, count);
        // Members that can no longer matter would only tell equal states apart.
        let (most, keeps_highest) = match self.question {
            Question::Highest(n) => (*n, true),
            Question::Lowest(n) => (*n, false),
            Question::Nth(ranks) => (ranks.iter().copied().max().unwrap_or(0), true),
            _ => return Ok(()),
        };
        members.truncate(most, keeps_highest);
        value.number().map(drop)
    }

    /// The answer, which is absent for a rank past the end of the pool.
    pub fn finish(&self, progress: Progress) -> Result<Option<Datum>> {
        match (self.question, &progress.answer) {
            (Question::Members, _) => Ok(Some(progress.answer)),
            (Question::Listing(order), Datum::Pool(members)) => listing(members, order).map(Some),
            (_, Datum::Pool(members)) => self.question.answer(members, None),
            (Question::Nth(_), _) if progress.seen < self.reach().into() => Ok(None),
            _ => Ok(Some(progress.answer)),
        }
    }
}

fn raise(answer: &mut Datum, least: u32) {
    if answer.as_whole() < Some(least.into()) {
        *answer = least.into();
    }
}

fn extend_run(progress: &mut Progress, value: &Datum, count: u32) -> Result<()> {
    let Some(value) = value.as_whole() else {
        return if count == 0 { Ok(()) } else { Err(OddsFault::StraightNotWhole.into()) };
    };
    let follows = progress.seen > 0 && value.abs_diff(progress.last) == 1;
    (progress.seen, progress.last) = match count {
        0 => (0, 0),
        _ if follows => (progress.seen + 1, value),
        _ => (1, value),
    };
    raise(&mut progress.answer, progress.seen as u32);
    Ok(())
}

fn multiply(progress: &mut Progress, value: &Datum, count: u32) -> Result<()> {
    let factor = value.number()?.power(count.into())?;
    progress.answer = progress.answer.number()?.multiply(factor)?.into();
    Ok(())
}

/// A member of the second pool loses if its partner has arrived before it.
fn pair_off(progress: &mut Progress, value: &Datum, count: u32, others: u32) -> Result<()> {
    value.number()?;
    let wins = Number::whole(progress.seen.clamp(0, others.into()))?;
    progress.answer = progress.answer.number()?.add(wins)?.into();
    progress.seen += i64::from(count) - i64::from(others);
    Ok(())
}

/// Texts are joined in the given order, and numbers added up. The two do not mix.
fn listing(members: &Members, order: &[Arc<str>]) -> Result<Datum> {
    let as_text = |member: &Datum| match member {
        Datum::Text(text) => Some(text.clone()),
        _ => None,
    };
    let texts: Option<Vec<_>> =
        members.runs().iter().map(|(member, count)| Some((as_text(member)?, *count))).collect();
    let Some(mut texts) = texts.filter(|texts| !texts.is_empty()) else {
        return Ok(Question::Sum(Datum::ZERO).answer(members, None)?.unwrap_or(Datum::ZERO));
    };
    let bytes: u64 = texts.iter().map(|(text, count)| (text.len() as u64 + 2) * u64::from(*count)).sum();
    if bytes > MAX_TEXT_BYTES {
        return Err(OddsFault::TextTooLong.into());
    }
    let place = |text: &Arc<str>| order.iter().position(|listed| listed == text);
    sort_by(&mut texts, |a, b| place(&a.0).cmp(&place(&b.0)));
    let each = texts.iter().flat_map(|(text, count)| std::iter::repeat_n(&**text, *count as usize));
    Ok(Datum::Text(each.collect::<Vec<_>>().join(", ").into()))
}
