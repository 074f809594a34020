//! Finding a value among a distribution's outcomes.

use super::Distribution;
use crate::Value;
use crate::sort::ranked;

pub struct Lookup<'a> {
    odds: &'a Distribution,
    /// Tuples stand in the order of their parts, and come from outside as texts. These are their places, by text.
    by_text: Option<Vec<u32>>,
}

impl Distribution {
    pub(crate) fn lookup(&self) -> Lookup<'_> {
        let by_text = || ranked(self.outcomes.len(), &|a, b| self.outcomes[a].order(&self.outcomes[b]));
        Lookup { odds: self, by_text: self.parts.is_some().then(by_text) }
    }
}

impl Lookup<'_> {
    pub fn find(&self, value: &Value) -> Option<usize> {
        self.position(value).ok()
    }

    /// Where `value` stands among the outcomes, or else where it would. Among tuples, that is first.
    pub fn position(&self, value: &Value) -> Result<usize, usize> {
        let outcomes = &self.odds.outcomes;
        let (Some(by_text), Value::Text(text)) = (&self.by_text, value) else {
            return outcomes.binary_search_by(|outcome| outcome.order(value));
        };
        let as_printed = Value::Text(text.replace(' ', "").replace(',', ", "));
        let found = by_text.binary_search_by(|&place| outcomes[place as usize].order(&as_printed));
        found.map(|found| by_text[found] as usize).or(Err(0))
    }
}
