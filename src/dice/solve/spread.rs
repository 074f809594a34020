//! A distribution that moves along a loop's chain, a round at a time.

use super::chain::{Chain, Round, Transition};
use crate::Result;
use crate::odds::sums::Sums;
use crate::odds::table::{Gathered, Odds, omitted_through, uncertain};
use crate::odds::{Budget, Weight, cost};

/// Where the loop stands after some rounds, by state and by the value of its counter. All weights are over `total`.
pub struct Spread<W> {
    going: Vec<(usize, Sums<W>)>,
    /// By state, as is the scratch list `arriving`.
    stopped: Vec<Sums<W>>,
    arriving: Vec<Sums<W>>,
    total: W,
    omitted: f64,
}

impl<W: Weight> Spread<W> {
    pub fn new(chain: &Chain<W>, budget: &Budget) -> Result<Self> {
        let mut spread = Self {
            going: vec![],
            stopped: vec![],
            arriving: vec![],
            total: chain.start_total.clone(),
            omitted: chain.start.omitted,
        };
        spread.arriving.resize_with(chain.states().len(), Sums::empty);
        let mut reached = vec![];
        spread.send(&Sums::zero_for_certain(), &chain.start, &mut reached, budget)?;
        spread.arrive(reached);
        Ok(spread)
    }

    pub fn play_round(&mut self, chain: &Chain<W>, budget: &Budget) -> Result<()> {
        budget.spend(cost::OBJECT)?;
        self.stopped.resize_with(chain.states().len(), Sums::empty);
        self.arriving.resize_with(chain.states().len(), Sums::empty);
        let bits = self.total.bits();
        if chain.total != W::of(1) {
            for sums in &mut self.stopped {
                sums.scale(&chain.total, bits, budget)?;
            }
        }
        let mut reached = vec![];
        for (state, sums) in std::mem::take(&mut self.going) {
            let round = &chain.rounds[state];
            if !round.stop.is_zero() {
                self.stopped[state].add(&sums, 0, &round.stop, bits, budget)?;
            }
            if round.omitted > 0.0 {
                self.omitted += omitted_through(sums.total().share_of(&self.total), round.omitted);
            }
            self.send(&sums, round, &mut reached, budget)?;
        }
        self.arrive(reached);
        self.total = self.total.times(&chain.total);
        Ok(())
    }

    fn send(
        &mut self,
        sums: &Sums<W>,
        round: &Round<W>,
        reached: &mut Vec<usize>,
        budget: &Budget,
    ) -> Result<()> {
        budget.spend(cost::SORT + 2.0 * cost::VISIT * round.next.len() as f64)?;
        for Transition { to, gain, weight } in &round.next {
            if self.arriving[*to].is_empty() {
                reached.push(*to);
            }
            self.arriving[*to].add(sums, *gain, weight, self.total.bits(), budget)?;
        }
        Ok(())
    }

    fn arrive(&mut self, reached: Vec<usize>) {
        let take = |state: usize| (state, std::mem::replace(&mut self.arriving[state], Sums::empty()));
        self.going = reached.into_iter().map(take).collect();
    }

    /// Omits the outlying values of the counter, each of whose chances is below `least`.
    pub fn trim(&mut self, least: f64) {
        for (_, sums) in &mut self.going {
            self.omitted += sums.trim(|weight| weight.share_of(&self.total) < least).share_of(&self.total);
        }
        self.going.retain(|(_, sums)| !sums.is_empty());
    }

    pub fn share_going(&self) -> f64 {
        self.going.iter().map(|(_, sums)| uncertain(sums.total().share_of(&self.total))).sum()
    }

    /// The odds of the states in which it has stopped. What is still going is omitted.
    pub fn into_odds(self, chain: &Chain<W>, budget: &Budget) -> Result<Odds<W>> {
        let omitted = self.omitted + self.share_going();
        let mut gathered = Gathered::new(budget);
        for (state, sums) in self.stopped.iter().enumerate() {
            for (count, weight) in sums.entries() {
                gathered.add(chain.value(state, count)?, weight.clone())?;
            }
        }
        Ok(Odds { weights: gathered.finish(), total: self.total, omitted })
    }
}
