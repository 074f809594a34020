//! Turns a comprehension into a term.

use super::bindings::Meaning;
use super::pools::Inputs;
use super::questions::Counted;
use super::{Solver, certain, evaluate};
use crate::Result;
use crate::dice::program::{Each, Expr, Kind};
use crate::dice::roll::Scope;
use crate::odds::cases::Cases;
use crate::odds::components::{Components, Group};
use crate::odds::fresh_die::Split;
use crate::odds::pool::Modifier;
use crate::odds::sweep::{Origin, Selection, Term};
use crate::odds::table::{Shared, is_nothing, nothing};
use crate::odds::value::{Datum, Members};
use crate::odds::{Budget, Weight, cost};
use rustc_hash::FxHashMap;
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

impl<W: Weight> Solver<'_, W> {
    pub(super) fn comprehension(&mut self, expr: &Expr, each: &Each) -> Result<Cases<Term, W>> {
        let asked = self.unthrown.last().map(|(.., questions)| questions.clone());
        let counted: Vec<_> =
            asked.iter().flat_map(|asked| &asked.counted).filter(|count| count.within == expr.id).collect();
        let pools: Vec<_> =
            [&each.source].into_iter().chain(counted.iter().map(|count| &count.pool)).collect();
        self.inputs(&pools)?.split(self.budget, &mut |Inputs { pools, .. }| {
            self.budget.spend(cost::POOL)?;
            self.each(each, &counted, pools).map(Cases::certain)
        })
    }

    /// `pools` are the source, and then those that are `counted`.
    fn each(&mut self, each: &Each, counted: &[&Counted], pools: &[Term]) -> Result<Term> {
        let mut source = pools[0].clone().untallied();
        let has_dice = each.filter.iter().chain([&each.body]).any(|part| !self.is_settled(part));
        let is_independent =
            self.as_dice(&source).is_some_and(|dice| !dice.modifiers.iter().any(Modifier::is_keep));
        let only_maps = each.filter.is_none() && counted.is_empty();
        if has_dice || (is_independent && only_maps) {
            let components = self.die_by_die(each, source)?;
            return Ok(self.of_components(components));
        }
        if only_maps && let Some(deck) = self.relabelled_deck(each, &source)? {
            return Ok(deck);
        }
        if !counted.is_empty() {
            source = self.ordered(&source)?;
        }
        let pools = pools[1..].iter().map(|pool| self.ordered(pool)).collect::<Result<_>>()?;
        Ok(Term::Select(
            Box::new(source),
            Rc::new(selection(each, counted, &self.scope, self.budget)?),
            pools,
        ))
    }

    /// Mapping the cards of a hand is drawing from the mapped deck, in which like cards are one.
    fn relabelled_deck(&mut self, each: &Each, source: &Term) -> Result<Option<Term>> {
        let Term::Fresh(origin) = source else { return Ok(None) };
        let Origin::Draw(Term::Known(cards), count @ 1..) = &**origin else { return Ok(None) };
        let meaning = Meaning::ValueOf(std::slice::from_ref(&each.name));
        let mut runs = vec![];
        for (card, copies) in cards.runs() {
            self.budget.spend(cost::SORT)?;
            let label = self.supposing(meaning, card, |solver| solver.evaluate(&each.body))?;
            runs.push((label, *copies));
        }
        Ok(Some(Term::fresh(Origin::Draw(Term::Known(Arc::new(Members::of_runs(runs))), *count))))
    }

    /// Independent dice stay independent when each is replaced by what a comprehension makes of it.
    fn die_by_die(&mut self, each: &Each, source: Term) -> Result<Components<W>> {
        let budget = self.budget;
        let mut known: FxHashMap<Datum, Shared<W>> = FxHashMap::default();
        self.components(source)?.map_groups(budget, &mut |group| {
            let die = group.die.then(budget, &mut |face| match known.get(face) {
                Some(member) => Ok(member.clone()),
                None => {
                    let meaning = Meaning::ValueOf(std::slice::from_ref(&each.name));
                    let member = self.supposing(meaning, face, |solver| solver.member(each))?;
                    Ok(known.entry(face.clone()).or_insert(member).clone())
                }
            })?;
            let group = Group { die, count: group.count };
            if !group.die.outcomes().any(is_nothing) {
                return Ok(Components::of_groups([group]));
            }
            let split = Split::new(&group.die, budget, |member| !is_nothing(member))?;
            Components::by_hits(&group, &split, budget, &|passed| {
                Ok(Components::of_groups(Group::of(&split.hit, passed)))
            })
        })
    }

    fn member(&mut self, each: &Each) -> Result<Shared<W>> {
        let Some(filter) = &each.filter else { return self.odds(&each.body) };
        let passes = self.truth(filter)?;
        passes.then(self.budget, &mut |passes| {
            if passes.is_true()? { self.odds(&each.body) } else { Ok(certain(nothing())) }
        })
    }
}

/// The filter and the body, with the values that the names in them have in `scope`.
fn selection(each: &Each, counted: &[&Counted], scope: &Scope, budget: &Budget) -> Result<Selection> {
    budget.spend(cost::VISIT * (scope.values.len() + scope.answers.len()) as f64)?;
    let keeps_values =
        matches!(&each.body.as_written().kind, Kind::Name(name) if name.slot == each.name.slot);
    let (ids, relations): (Vec<_>, _) = counted.iter().map(|count| (count.id, count.relation)).unzip();
    let (each, outer, scope) = (each.clone(), scope.answers.len(), RefCell::new(scope.clone()));
    let rule = move |value: &Datum, counts: &[u32], budget: &Budget| {
        let scope = &mut *scope.borrow_mut();
        scope.values[each.name.slot] = value.clone();
        scope.answers.truncate(outer);
        scope.answers.extend(ids.iter().zip(counts).map(|(id, count)| (*id, Some((*count).into()))));
        if let Some(filter) = &each.filter
            && !evaluate(filter, scope, budget)?.is_true().map_err(|error| error.at(filter.span))?
        {
            return Ok(None);
        }
        evaluate(&each.body, scope, budget).map(Some)
    };
    Ok(Selection::new(Box::new(rule), keeps_values, relations))
}
