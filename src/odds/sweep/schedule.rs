//! Chooses the order of the faces, and which automata answer each probe.

use super::automaton::Automaton;
use super::circuit::{Needs, Wiring};
use super::source::Outline;
use super::supply::Draw;
use super::term::{Probe, Term};
use crate::Result;
use crate::odds::pool::{Order, Question};
use crate::odds::table::{is_nothing, nothing};
use crate::odds::value::{Datum, Number, Op};
use crate::odds::{Budget, cost};
use crate::sort::sort;

/// How many entries of a dense array there may be to each face.
const MOST_SPARSENESS: u64 = 16;

pub struct Schedule<'a> {
    pub wiring: Wiring<'a>,
    pub automata: Vec<Automaton<'a>>,
    /// For each probe.
    readings: Vec<Reading<'a>>,
    /// For each source, if it is drawn from others.
    pub draws: Vec<Option<Draw<'a>>>,
}

/// How a probe's answer follows from those of the automata, which are given by their places.
enum Reading<'a> {
    Direct(usize),
    /// No automaton can follow it. Some collect the largest of its terms that can be followed, and the rest is done at the end.
    Deferred(&'a Probe, Vec<(&'a Term, usize)>),
}

impl Reading<'_> {
    fn answer(&self, answers: &[Datum], budget: &Budget) -> Result<Datum> {
        let (probe, collectors) = match self {
            Self::Direct(automaton) => return Ok(answers[*automaton].clone()),
            Self::Deferred(probe, collectors) => (probe, collectors),
        };
        let collected = |&(term, automaton): &(_, usize)| match &answers[automaton] {
            Datum::Pool(members) => Some((term, members.clone())),
            _ => None,
        };
        let given: Vec<_> = collectors.iter().filter_map(collected).collect();
        let other = probe.other.as_ref().map(|other| other.members(&given, budget)).transpose()?;
        Ok(probe
            .question
            .answer(&*probe.pool.members(&given, budget)?, other.as_deref())?
            .unwrap_or_else(nothing))
    }
}

impl<'a> Schedule<'a> {
    /// The one with the fewest `states`, which are given for a source, an order and a reach.
    /// It is absent if some draw is from a pool that no order can follow.
    pub fn best(
        sources: &[Outline<'a>],
        probes: &'a [Probe],
        states: &dyn Fn(usize, Order, u32) -> f64,
    ) -> Option<Self> {
        let size = |Self { wiring, automata, .. }: &Self| {
            let each =
                wiring.reaches.iter().enumerate().map(|(source, &reach)| states(source, wiring.order, reach));
            (
                automata.iter().filter(|automaton| automaton.evaluator.collects()).count(),
                each.product::<f64>(),
            )
        };
        let can_ascend = sources.iter().all(|source| source.can_ascend);
        let ascending = can_ascend.then(|| Self::new(sources, probes, Order::Ascending)).flatten();
        match (Self::new(sources, probes, Order::Descending), ascending) {
            (Some(descending), Some(ascending)) if size(&ascending) < size(&descending) => Some(ascending),
            (descending, ascending) => descending.or(ascending),
        }
    }

    fn new(sources: &[Outline<'a>], probes: &'a [Probe], order: Order) -> Option<Self> {
        let pools = sources.iter().filter_map(|source| source.drawn_from);
        let mut terms = probes.iter().flat_map(|probe| probe.other.iter().chain([&probe.pool])).chain(pools);
        let wiring = Wiring {
            order,
            is_numeric: sources.iter().all(|source| source.is_numeric) && !terms.any(knows_texts),
            sizes: sources.iter().map(|source| source.size).collect(),
            reaches: vec![0; sources.len()],
            needs: Needs::default(),
            known: vec![],
        };
        let mut schedule = Self { wiring, automata: vec![], readings: vec![], draws: vec![] };
        for source in sources {
            let draw = match source.drawn_from.zip(source.size) {
                Some((pool, count)) => Some(Draw::new(pool, count, &mut schedule.wiring)?),
                None => None,
            };
            schedule.draws.push(draw);
        }
        for probe in probes {
            let reading = schedule.reading(probe);
            schedule.readings.push(reading);
        }
        Some(schedule)
    }

    fn reading(&mut self, probe: &'a Probe) -> Reading<'a> {
        if let Some(automaton) = self.add(&probe.pool, probe.other.as_ref(), &probe.question) {
            return Reading::Direct(automaton);
        }
        let mut collectors = vec![];
        let mut terms: Vec<_> = probe.other.iter().chain([&probe.pool]).collect();
        while let Some(term) = terms.pop() {
            match self.add(term, None, &Question::Members) {
                Some(automaton) => collectors.push((term, automaton)),
                None => terms.extend(term.children()),
            }
        }
        Reading::Deferred(probe, collectors)
    }

    fn add(&mut self, pool: &'a Term, other: Option<&'a Term>, question: &'a Question) -> Option<usize> {
        self.automata.push(Automaton::new(pool, other, question, &mut self.wiring)?);
        Some(self.automata.len() - 1)
    }

    /// Puts the sources' `faces` and those of the known pools in order, and gives the place of the last of the latter.
    pub fn arrange(&mut self, faces: &mut Vec<Datum>, budget: &Budget) -> Result<usize> {
        faces.extend(self.wiring.known.iter().flat_map(|known| known.values()).cloned());
        budget.spend(2.0 * cost::SORT * faces.len() as f64)?;
        sort(faces);
        faces.dedup();
        if self.wiring.order == Order::Descending {
            faces.reverse();
        }
        // A throw is finished at a face, even if it has none.
        if faces.is_empty() {
            faces.push(Datum::ZERO);
        }
        if let Some(summed) = self.summed() {
            self.automata[summed].largest_gain =
                Some(MOST_SPARSENESS * MOST_SPARSENESS.max(faces.len() as u64));
        }
        let is_known = |face: &Datum| self.wiring.known.iter().any(|known| known.count_of(face) > 0);
        Ok(faces.iter().rposition(is_known).unwrap_or(0))
    }

    /// The probes' answers, from the numbers of the automata's and the `sum` that was kept out of one.
    pub fn outcome(&self, numbers: &[u32], sum: i64, budget: &Budget) -> Result<Datum> {
        let mut answers = Vec::with_capacity(numbers.len());
        for (automaton, &number) in self.automata.iter().zip(numbers) {
            let answer = &automaton.answers.items[number as usize];
            let is_summed = automaton.largest_gain.is_some() && !is_nothing(answer);
            answers.push(if is_summed {
                Op::Add.apply(answer, &Number::whole(sum)?.into())?
            } else {
                answer.clone()
            });
        }
        if let [only] = &self.readings[..] {
            return only.answer(&answers, budget);
        }
        let mut parts = Vec::with_capacity(self.readings.len());
        for reading in &self.readings {
            parts.push(reading.answer(&answers, budget)?);
        }
        Ok(Datum::Tuple(parts.into()))
    }

    /// An automaton whose answer is a sum of numbers. A sum of values has more outcomes than a count, and so goes first.
    fn summed(&self) -> Option<usize> {
        let adds = |automaton: &Automaton| {
            automaton.evaluator.only_adds() && automaton.question.zero().as_number().is_some()
        };
        let is_count = |automaton: &Automaton| {
            matches!(automaton.question, Question::Count(_) | Question::Tally(_) | Question::Beats)
        };
        let adds_values = self.automata.iter().position(|automaton| adds(automaton) && !is_count(automaton));
        adds_values.or_else(|| self.automata.iter().position(adds))
    }
}

fn knows_texts(term: &Term) -> bool {
    match term {
        Term::Known(members) => !members.is_numeric(),
        _ => term.children().into_iter().any(knows_texts),
    }
}
