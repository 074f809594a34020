//! Chooses the order of the faces, and which automata answer each probe.

use super::automaton::Automaton;
use super::circuit::{Needs, Wiring};
use super::source::Source;
use super::supply::Draw;
use super::term::{Probe, Term};
use crate::Result;
use crate::odds::pool::{Order, Question};
use crate::odds::table::nothing;
use crate::odds::value::Datum;
use crate::odds::{Budget, Weight};

pub struct Schedule<'a> {
    pub wiring: Wiring<'a>,
    pub automata: Vec<Automaton<'a>>,
    /// For each probe.
    pub readings: Vec<Reading<'a>>,
    /// For each source, if it is drawn from others.
    pub draws: Vec<Option<Draw<'a>>>,
}

/// How a probe's answer follows from those of the automata, which are given by their places.
pub enum Reading<'a> {
    Direct(usize),
    /// No automaton can follow it. Some collect the largest of its terms that can be followed, and the rest is done at the end.
    Deferred(&'a Probe, Vec<(&'a Term, usize)>),
}

impl Reading<'_> {
    pub fn answer(&self, answers: &[Datum], budget: &Budget) -> Result<Datum> {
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
    /// The one with the fewest states. It is absent if some draw is from a pool that no order can follow.
    pub fn best<W: Weight>(sources: &'a [Source<W>], probes: &'a [Probe]) -> Option<Self> {
        let states = |Self { wiring, automata, .. }: &Self| {
            let each = sources
                .iter()
                .zip(&wiring.reaches)
                .map(|(source, &reach)| source.states(wiring.order, reach));
            (
                automata.iter().filter(|automaton| automaton.evaluator.collects()).count(),
                each.product::<f64>(),
            )
        };
        let orders = [Order::Descending, Order::Ascending].into_iter();
        let possible = orders.filter(|order| sources.iter().all(|source| source.can_deal(*order)));
        let schedules = possible.filter_map(|order| Self::new(sources, probes, order));
        schedules.reduce(|best, other| if states(&other) < states(&best) { other } else { best })
    }

    fn new<W: Weight>(sources: &'a [Source<W>], probes: &'a [Probe], order: Order) -> Option<Self> {
        let pools = sources.iter().filter_map(Source::drawn_from).map(|(pool, _)| pool);
        let mut terms = probes.iter().flat_map(|probe| probe.other.iter().chain([&probe.pool])).chain(pools);
        let wiring = Wiring {
            order,
            is_numeric: sources.iter().all(Source::is_numeric) && !terms.any(knows_texts),
            sizes: sources.iter().map(Source::size).collect(),
            reaches: vec![0; sources.len()],
            needs: Needs::default(),
            known: vec![],
        };
        let mut schedule = Self { wiring, automata: vec![], readings: vec![], draws: vec![] };
        for source in sources {
            let draw = match source.drawn_from() {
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

    /// An automaton whose answer is a sum of numbers. A sum of values has more outcomes than a count, and so goes first.
    pub fn summed(&self) -> Option<usize> {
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
