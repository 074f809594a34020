//! Any questions about any pools, answered together: dynamic programming over the faces (Liu's icepool, 2022).
//!
//! # The contract
//!
//! A pool is a multiset. A [`Source`] is a random one, a [`Term`] is an expression over sources, and a [`Probe`] puts a
//! question to a term. The sweep gives the joint distribution of the probes' answers.
//!
//! - **Order.** It visits each face of any source once, ascending or descending, as suits the probes. At each it chooses
//!   the face's multiplicity in every source.
//! - **Sources.** A `Dealer` gives each multiplicity a weight that depends only on the face and on what the source has
//!   left. Along any path the weights multiply to the number of ways for that throw to fall.
//! - **Terms.** A `Gate` finds its term's multiplicity from those of the sources, and from counters of earlier faces.
//! - **Questions.** An `Evaluator` folds the pairs of value and multiplicity into a state: see its own contract.
//! - **Merging.** Throws that agree on what is left, on the counters and on each evaluator's state have the same future,
//!   so they are one state with the sum of their weights. The cost is the number of states, not of throws.
//! - **Sums.** One answer that is only ever added to is carried beside the states, as a dense array.
//! - **Faults.** A step that fails for any throw fails the sweep. A rank past the end of a pool is the answer `nothing`.

mod automaton;
mod block;
mod circuit;
mod dealer;
mod dice_dealer;
mod layer;
mod schedule;
mod source;
mod supply;
mod term;
mod throws;

pub use block::Block;
pub use source::Source;
pub use term::{Origin, Probe, Score, Selection, Term};
pub use throws::each_throw;

use super::table::{Gathered, Mixture, either_omitted};
use super::{Budget, Odds, Weight, cost};
use crate::Result;
use crate::message::OddsFault;
use crate::odds::pool::Question;
use crate::odds::value::Datum;
use automaton::Automaton;
use layer::Layer;
use schedule::Schedule;
use supply::Supply;

/// The odds of the answers: one alone, or else a tuple. They are absent if some draw is from a pool that cannot be followed.
pub fn sweep<W: Weight>(sources: &[Source<W>], probes: &[Probe], budget: &Budget) -> Result<Option<Odds<W>>> {
    budget.spend(cost::POOL)?;
    if let [only] = sources
        && let Some(sizes) = only.set_sizes()
        && let Some(probes) = probes.iter().map(Probe::about_set_sizes).collect::<Option<Vec<_>>>()
    {
        return sweep(&[sizes], &probes, budget);
    }
    let outlines: Vec<_> = sources.iter().map(Source::outline).collect();
    let states = |source: usize, order, reach| sources[source].states(order, reach);
    let Some(schedule) = Schedule::best(&outlines, probes, &states) else { return Ok(None) };
    Sweep::new(sources, schedule, budget)?.run().map(Some)
}

/// One question about one source.
pub fn sweep_alone<W: Weight>(source: Source<W>, question: &Question, budget: &Budget) -> Result<Odds<W>> {
    if *question == Question::Members && source.has_distinct_throws() {
        return each_throw(&source, budget, &mut |pool| Ok(pool.clone()));
    }
    sweep(&[source], &[Probe::new(Term::Thrown(0), question.clone())], budget)?
        .ok_or_else(|| OddsFault::OverBudget.into())
}

struct Sweep<'a, W> {
    budget: &'a Budget<'a>,
    faces: Vec<Datum>,
    /// The place of the last face of a known pool. No throw is over before that.
    last_known: usize,
    supply: Supply<'a, W>,
    schedule: Schedule<'a>,
    total: W,
    omitted: f64,
}

impl<'a, W: Weight> Sweep<'a, W> {
    fn new(sources: &'a [Source<W>], mut schedule: Schedule<'a>, budget: &'a Budget<'a>) -> Result<Self> {
        let (mut faces, mut total, mut omitted) = (vec![], W::of(1), 0.0);
        for source in sources {
            faces.append(&mut source.faces());
            let (ways, cut_off) = source.total(budget)?;
            total = total.times(&ways);
            omitted = either_omitted(omitted, cut_off);
        }
        let last_known = schedule.arrange(&mut faces, budget)?;
        let supply = Supply::new(sources, std::mem::take(&mut schedule.draws), &schedule.wiring, budget);
        Ok(Self { budget, faces, last_known, supply, schedule, total, omitted })
    }

    fn run(mut self) -> Result<Odds<W>> {
        let [mut open, mut next, mut finished] =
            [(); 3].map(|()| Layer::new(self.supply.left.len(), self.schedule.automata.len()));
        open.start(&self.supply.left);
        for place in 0..self.faces.len() {
            if open.is_empty() {
                break;
            }
            self.deal(place, &open, &mut next, &mut finished)?;
            std::mem::swap(&mut open, &mut next);
            next.clear();
        }
        drop((open, next));
        self.answers(&finished)
    }

    /// Moves each open state on by every way for some members to show the face at `place`.
    fn deal(
        &mut self,
        place: usize,
        open: &Layer<W>,
        next: &mut Layer<W>,
        finished: &mut Layer<W>,
    ) -> Result<()> {
        let Self { budget, schedule: Schedule { automata, .. }, supply, faces, .. } = self;
        let (face, is_last_face, bits) = (&faces[place], place + 1 == faces.len(), self.total.bits());
        supply.turn_to(face, is_last_face)?;
        automata.iter_mut().for_each(Automaton::turn_to_next_face);
        let (each_deal, each_step) = (
            cost::LOOK_UP * (1 + automata.len()) as f64,
            cost::LOOK_UP + cost::VISIT * automata.len() as f64,
        );
        let (mut state, mut scratch) = (vec![0; 1 + automata.len()], vec![]);
        for (before, alike) in open.by_what_is_left() {
            supply.deal(before, &mut |left, shown, weight| {
                budget.spend(each_deal + each_step * alike.len() as f64)?;
                for automaton in &mut *automata {
                    automaton.turn_to_deal(shown, &mut scratch, budget)?;
                }
                let is_over =
                    is_last_face || (place >= self.last_known && left.iter().all(|&left| left == 0));
                let layer = if is_over { &mut *finished } else { &mut *next };
                state[0] = layer.lefts.number(left) as u32;
                for &number in &alike {
                    let (states, sums) = open.state(number as usize);
                    let mut gained = 0;
                    for ((automaton, &from), to) in automata.iter_mut().zip(states).zip(&mut state[1..]) {
                        let (after, gain) = automaton.step(from, face, shown, budget)?;
                        *to = if is_over { automaton.answer(after, budget)? } else { after };
                        gained += i64::from(gain);
                    }
                    layer.sums_of(&state, budget)?.add(sums, gained, weight, bits, budget)?;
                }
                Ok(())
            })?;
        }
        Ok(())
    }

    fn answers(self, finished: &Layer<W>) -> Result<Odds<W>> {
        let mut all = Mixture::new(self.budget, 0.0);
        for (left, alike) in finished.by_what_is_left() {
            let mut gathered = Gathered::new(self.budget);
            for &number in &alike {
                let (numbers, sums) = finished.state(number as usize);
                for (sum, weight) in sums.entries() {
                    gathered.add(self.schedule.outcome(numbers, sum, self.budget)?, weight.clone())?;
                }
            }
            let total = self.total.times(&self.supply.hands(left)?);
            let odds = Odds { weights: gathered.finish(), total, omitted: 0.0 };
            // Throws end differently only if some draw is from a pool whose size varies.
            if finished.lefts.len() == 1 {
                return Ok(Odds { omitted: self.omitted, ..odds });
            }
            all.add(&W::of(1), &W::of(1), &odds)?;
        }
        Ok(Odds { omitted: self.omitted, ..all.finish() })
    }
}
