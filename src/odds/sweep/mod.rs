//! Any questions about any pools, answered together.
//!
//! The sweep visits the faces in order and decides how many members of each source show each. Throws
//! that agree on what is left and on each evaluator's progress are merged, so few are ever spelled out.
//! The method is icepool's (Liu, 2022).

mod circuit;
mod dealer;
mod dice_dealer;
mod source;
mod term;

pub use source::Source;
pub use term::{Probe, Score, Selection, Term, evaluate};

use super::sums::Sums;
use super::table::{Gathered, advance, either_omitted, nothing};
use super::{Budget, Odds, Weight, cost};
use crate::Result;
use crate::message::OddsFault;
use crate::odds::pool::{Order, Progress, Question};
use crate::odds::value::{Datum, Number, Op};
use crate::sort::sort;
use circuit::Circuit;
use dealer::{Deal, Dealer};
use rustc_hash::FxHashMap;
use std::ops::Range;
use std::rc::Rc;

/// A state's share of the memory, besides its numbers and its sums.
const STATE_BYTES: f64 = 400.0;
/// How many entries of a dense array there may be to each face.
const MOST_SPARSENESS: u64 = 16;

#[derive(Clone, PartialEq, Eq, Hash)]
struct State {
    /// What each source has left to deal, one after another. It is all zeros at the end.
    left: Vec<u32>,
    counters: Vec<u32>,
    progress: Vec<Progress>,
}

type Deals<W> = Rc<[Deal<W>]>;
type States<W> = FxHashMap<State, Sums<W>>;

/// The odds of the answers: one alone, or several as a tuple. They are absent if no order of the faces suits all the probes.
pub fn sweep<W: Weight>(sources: &[Source<W>], probes: &[Probe], budget: &Budget) -> Result<Option<Odds<W>>> {
    budget.spend(cost::POOL)?;
    if let [only] = sources
        && let Some(sizes) = only.set_sizes()
        && let Some(probes) = probes.iter().map(Probe::about_set_sizes).collect::<Option<Vec<_>>>()
        && let Some(odds) = sweep(&[sizes], &probes, budget)?
    {
        return Ok(Some(odds));
    }
    let Some(circuit) = best_circuit(sources, probes) else { return Ok(None) };
    Sweep::new(sources, &circuit, budget)?.run().map(Some)
}

/// One question about one source, which any order suits.
pub fn sweep_alone<W: Weight>(source: Source<W>, question: &Question, budget: &Budget) -> Result<Odds<W>> {
    let probe = Probe { pool: Term::Thrown(0), other: None, question: question.clone() };
    sweep(&[source], &[probe], budget)?.ok_or_else(|| OddsFault::OverBudget.into())
}

fn best_circuit<'a, W: Weight>(sources: &[Source<W>], probes: &'a [Probe]) -> Option<Circuit<'a>> {
    let sizes: Vec<_> = sources.iter().map(Source::size).collect();
    let is_numeric = sources.iter().all(Source::is_numeric);
    let states = |circuit: &Circuit| {
        let each =
            sources.iter().zip(&circuit.reaches).map(|(source, &reach)| source.states(circuit.order, reach));
        (circuit.collectors(), each.product::<f64>())
    };
    let orders = [Order::Descending, Order::Ascending]
        .into_iter()
        .filter(|order| sources.iter().all(|source| source.can_deal(*order)));
    let circuits = orders.filter_map(|order| Circuit::new(probes, &sizes, order, is_numeric));
    circuits.reduce(|best, other| if states(&other) < states(&best) { other } else { best })
}

struct Sweep<'a, W> {
    circuit: &'a Circuit<'a>,
    budget: &'a Budget<'a>,
    faces: Vec<Datum>,
    dealers: Vec<Box<dyn Dealer<W> + 'a>>,
    /// Each dealer's part of a state's `left`.
    parts: Vec<Range<usize>>,
    start: State,
    /// The probe whose answer is kept out of the states, as an index into their sums.
    summed: Option<usize>,
    /// The most that one member may add to the sums.
    largest_gain: u64,
    total: W,
    omitted: f64,
}

impl<'a, W: Weight> Sweep<'a, W> {
    fn new(sources: &'a [Source<W>], circuit: &'a Circuit<'a>, budget: &'a Budget<'a>) -> Result<Self> {
        let mut faces = vec![];
        let (mut dealers, mut parts, mut left) = (vec![], vec![], vec![]);
        let (mut total, mut omitted) = (W::of(1), 0.0);
        for (source, &reach) in sources.iter().zip(&circuit.reaches) {
            faces.extend(source.faces(budget)?);
            let dealer = source.dealer(circuit.order, reach);
            let start = dealer.start();
            parts.push(left.len()..left.len() + start.len());
            left.extend(start);
            dealers.push(dealer);
            let (ways, cut_off) = source.total(budget)?;
            total = total.times(&ways);
            omitted = either_omitted(omitted, cut_off);
        }
        sort(&mut faces);
        faces.dedup();
        if circuit.order == Order::Descending {
            faces.reverse();
        }
        let start = State { left, counters: vec![0; circuit.counters], progress: circuit.start() };
        Ok(Self {
            circuit,
            budget,
            largest_gain: MOST_SPARSENESS * MOST_SPARSENESS.max(faces.len() as u64),
            summed: circuit.summed_probe(),
            faces,
            dealers,
            parts,
            start,
            total,
            omitted,
        })
    }

    fn run(mut self) -> Result<Odds<W>> {
        let mut open = States::from_iter([(self.start.clone(), Sums::zero_for_certain())]);
        let mut finished = States::default();
        for face in std::mem::take(&mut self.faces) {
            if open.is_empty() {
                break;
            }
            for dealer in &mut self.dealers {
                dealer.turn_to(&face, self.budget)?;
            }
            open = self.deal(&face, &open, &mut finished)?;
        }
        // Only without any faces is a state still open.
        finished.extend(open);
        self.answers(finished)
    }

    /// The states after every way for some members to show `face`.
    fn deal(&self, face: &Datum, open: &States<W>, finished: &mut States<W>) -> Result<States<W>> {
        let mut next = States::default();
        let mut known_deals = vec![FxHashMap::default(); self.dealers.len()];
        let mut state = self.start.clone();
        let mut shown = vec![0; self.dealers.len()];
        let mut choices = vec![0; self.dealers.len()];
        let numbers = (state.left.len() + state.counters.len()) as f64;
        let look_up = cost::LOOK_UP + cost::EVALUATOR * self.circuit.size() as f64 + cost::VISIT * numbers;
        for (before, sums) in open {
            let deals = self.deals_from(before, &mut known_deals)?;
            loop {
                let chosen = || deals.iter().zip(&choices).map(|(deals, &choice)| &deals[choice]);
                for ((deal, part), shown) in chosen().zip(&self.parts).zip(&mut shown) {
                    state.left[part.clone()].copy_from_slice(&deal.left);
                    *shown = deal.shown;
                }
                state.counters.clone_from(&before.counters);
                state.progress.clone_from(&before.progress);
                self.circuit.step(face, &shown, &mut state.counters, &mut state.progress, self.budget)?;

                let gain = self.take_gain(&mut state, shown.iter().sum());
                let weight = W::product(chosen().map(|deal| &deal.weight));
                let states =
                    if state.left.iter().all(|&left| left == 0) { &mut *finished } else { &mut next };
                self.budget.spend(look_up + self.circuit.cost_of_members(&state.progress))?;
                self.add(states, &state, sums, gain, &weight)?;
                if !advance(&mut choices, |source| deals[source].len()) {
                    break;
                }
            }
        }
        Ok(next)
    }

    /// Moves the summed answer out of the state, unless it would make the sums sparse.
    fn take_gain(&self, state: &mut State, members: u32) -> i64 {
        let Some(answer) = self.summed.map(|probe| &mut state.progress[probe].answer) else { return 0 };
        match answer.as_whole() {
            Some(gain) if gain.unsigned_abs() <= self.largest_gain * u64::from(members) => {
                *answer = Datum::ZERO;
                gain
            }
            _ => 0,
        }
    }

    /// Each source's deals, which many states share.
    fn deals_from<'s>(
        &self,
        state: &'s State,
        known: &mut [FxHashMap<&'s [u32], Deals<W>>],
    ) -> Result<Vec<Deals<W>>> {
        let mut deals = Vec::with_capacity(self.dealers.len());
        for ((dealer, part), known) in self.dealers.iter().zip(&self.parts).zip(known) {
            let left = &state.left[part.clone()];
            if !known.contains_key(left) {
                let is_done = left.iter().all(|&left| left == 0);
                known.insert(
                    left,
                    if is_done { [Deal::none(left)].into() } else { dealer.deals(left, self.budget)?.into() },
                );
            }
            deals.push(known[left].clone());
        }
        Ok(deals)
    }

    fn add(
        &self,
        states: &mut States<W>,
        state: &State,
        sums: &Sums<W>,
        gain: i64,
        weight: &W,
    ) -> Result<()> {
        let bits = self.total.bits();
        if let Some(known) = states.get_mut(state) {
            return known.add(sums, gain, weight, bits, self.budget);
        }
        let bytes = STATE_BYTES + (size_of_val(&state.left[..]) + size_of_val(&state.progress[..])) as f64;
        self.budget.spend(cost::BYTE * bytes)?;
        Budget::check_size(states.len() as f64, states.len() as f64 * bytes)?;
        states.entry(state.clone()).or_insert_with(Sums::empty).add(sums, gain, weight, bits, self.budget)
    }

    fn answers(self, finished: States<W>) -> Result<Odds<W>> {
        let mut gathered = Gathered::new(self.budget);
        for (state, sums) in finished {
            let answers = self.circuit.finish(state.progress)?;
            for (sum, weight) in sums.into_entries() {
                let answer = |(probe, answer): (usize, &Option<Datum>)| match answer {
                    Some(rest) if Some(probe) == self.summed => {
                        Op::Add.apply(rest, &Number::whole(sum)?.into())
                    }
                    Some(answer) => Ok(answer.clone()),
                    None => Ok(nothing()),
                };
                let outcome = match &answers[..] {
                    [only] => answer((0, only))?,
                    _ => Datum::Tuple(answers.iter().enumerate().map(answer).collect::<Result<_>>()?),
                };
                gathered.add(outcome, weight)?;
            }
        }
        Ok(Odds { weights: gathered.finish(), total: self.total, omitted: self.omitted })
    }
}
