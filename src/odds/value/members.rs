use super::{Datum, MAX_DICE, Number};
use crate::Result;
use crate::message::OddsFault;
use crate::sort::sort_by;

/// A pool that has been thrown: a multiset of values.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Members {
    /// Each value from the highest down, with how many members have it.
    runs: Vec<(Datum, u32)>,
    /// What the pool's tallies counted, which stands for its total.
    pub tally: Option<Number>,
}

impl Members {
    pub fn new(values: impl IntoIterator<Item = Datum>) -> Self {
        Self::of_runs(values.into_iter().map(|value| (value, 1)).collect())
    }

    /// From values in any order, each with how many members have it.
    pub fn of_runs(mut runs: Vec<(Datum, u32)>) -> Self {
        runs.retain(|(_, count)| *count > 0);
        sort_by(&mut runs, |a, b| b.0.cmp(&a.0));
        let merged =
            |alike: &[(Datum, u32)]| (alike[0].0.clone(), alike.iter().map(|(_, count)| count).sum());
        let runs = runs.chunk_by(|a, b| a.0 == b.0).map(merged);
        Self { runs: runs.collect(), tally: None }
    }

    /// The whole numbers from `first` to `last`, of which there may be none.
    pub fn range(first: &Datum, last: &Datum) -> Result<Self> {
        let (first, last) = first.as_whole().zip(last.as_whole()).ok_or(OddsFault::RangeNotWhole)?;
        if last - first >= MAX_DICE.into() {
            return Err(OddsFault::TooManyDice.into());
        }
        let runs = (first..=last).rev().map(|value| Ok((Number::whole(value)?.into(), 1)));
        Ok(Self { runs: runs.collect::<Result<_>>()?, tally: None })
    }

    pub fn runs(&self) -> &[(Datum, u32)] {
        &self.runs
    }

    /// Each different value, from the highest down.
    pub fn values(&self) -> impl Iterator<Item = &Datum> {
        self.runs.iter().map(|(value, _)| value)
    }

    /// Numbers sort first, so the highest value tells.
    pub fn is_numeric(&self) -> bool {
        self.values().next().is_none_or(|highest| highest.as_number().is_some())
    }

    /// Every member, from the highest down.
    pub fn each(&self) -> impl Iterator<Item = &Datum> {
        self.runs.iter().flat_map(|(value, count)| std::iter::repeat_n(value, *count as usize))
    }

    pub fn size(&self) -> u32 {
        self.runs.iter().map(|(_, count)| count).sum()
    }

    pub fn count_of(&self, value: &Datum) -> u32 {
        self.place_of(value).map_or(0, |place| self.runs[place].1)
    }

    pub fn add(&mut self, value: &Datum, count: u32) {
        match self.place_of(value) {
            Ok(place) => self.runs[place].1 += count,
            Err(place) => self.runs.insert(place, (value.clone(), count)),
        }
    }

    /// Keeps its highest few `values`, and adds `count` members of a lower `value`. It gives how many values it then has.
    #[inline(always)]
    pub fn replace_after(&mut self, values: usize, value: &Datum, count: u32) -> usize {
        self.runs.truncate(values);
        if count > 0 {
            self.runs.push((value.clone(), count));
        }
        self.runs.len()
    }

    /// Keeps only the `most` highest members, or the lowest.
    pub fn truncate(&mut self, most: u32, keeps_highest: bool) {
        let mut spare = self.size().saturating_sub(most);
        while spare > 0 {
            let worst = if keeps_highest { self.runs.len() - 1 } else { 0 };
            let taken = spare.min(self.runs[worst].1);
            spare -= taken;
            self.runs[worst].1 -= taken;
            if self.runs[worst].1 == 0 {
                self.runs.remove(worst);
            }
        }
    }

    fn place_of(&self, value: &Datum) -> std::result::Result<usize, usize> {
        self.runs.binary_search_by(|(other, _)| value.cmp(other))
    }
}
