//! Turns the expression of a pool into terms. Nothing is thrown until a question is put to one.

use super::bindings::Meaning;
use super::questions::{Counted, counted_in};
use super::{Solver, certain, numbered};
use crate::Result;
use crate::dice::program::{Dice, Each, Expr, Kind, Node, Sides, rolled_faces};
use crate::odds::dice_pool::DicePool;
use crate::odds::fresh_die::{FreshDie, Split};
use crate::odds::layouts::{Group, Layouts};
use crate::odds::pool::{Keep, Modifier, Tallies};
use crate::odds::sweep::{Score, Selection, Source, Term};
use crate::odds::table::{Shared, is_nothing, nothing};
use crate::odds::value::{Datum, Faces, Members, Number, dice_count};
use crate::odds::{Weight, cost};
use rustc_hash::FxHashMap;
use std::rc::Rc;
use std::sync::Arc;

/// Where a pool's randomness comes from.
pub enum Origin<'a, W> {
    Dice(DicePool<'a, W>),
    /// A deck, or members that are known.
    Fixed(Source<W>),
}

fn count_of(count: &Datum, expr: &Expr) -> Result<u32> {
    dice_count(count).map_err(|error| error.at(expr.span))
}

/// `rolled` holds the number of sides, if that is rolled.
fn faces_of(sides: &Sides, rolled: &[Datum], modifiers: &[Modifier]) -> Result<Faces> {
    match sides {
        Sides::Fixed(faces) => Ok(faces.clone()),
        Sides::Rolled(_) => rolled_faces(&rolled[0], modifiers),
    }
}

impl<'a, W: Weight> Solver<'a, W> {
    /// The odds of which term the pool is.
    pub(super) fn pool(&mut self, expr: &Expr) -> Result<Shared<W>> {
        let facts = &self.plan.facts;
        let counted = match &expr.kind {
            Kind::Name(name) if self.unthrown.contains(&name.slot) => {
                return Ok(certain(self.scope.values[name.slot].clone()));
            }
            Kind::Each(each) => counted_in(facts, expr, each, &self.unthrown).unwrap_or_default(),
            _ => vec![],
        };
        let inputs: Vec<&Node> = match &expr.kind {
            Kind::Totals(items) => items.iter().filter_map(|(repeats, _)| repeats.as_ref()).collect(),
            Kind::Each(each) => {
                [&each.source].into_iter().chain(counted.iter().map(|count| &count.pool)).collect()
            }
            _ => facts.children(expr).iter().map(|(_, child)| child).collect(),
        };
        self.after(inputs, &mut |solver, inputs| {
            solver.budget.spend(cost::POOL)?;
            let term = match &expr.kind {
                Kind::Each(each) => solver.each(each, &counted, inputs)?,
                _ => solver.made_from(expr, inputs)?,
            };
            solver.add_term(term).map(certain)
        })
    }

    /// The term for one throw of the pool's `inputs`: its counts, its sides and the pools that it is made from.
    fn made_from(&mut self, expr: &Expr, inputs: &[Datum]) -> Result<Term> {
        match &expr.kind {
            Kind::Dice(dice) => self.dice(dice, inputs),
            Kind::Draw { count, sides } => {
                self.deck(count_of(&inputs[0], count)?, &faces_of(sides, &inputs[1..], &[])?)
            }
            Kind::Totals(items) => self.totals(items, inputs),
            Kind::Union(_) => self.union(inputs.iter().map(|part| self.term(part)).collect()),
            Kind::Range(..) => {
                let range = Members::range(&inputs[0], &inputs[1])?;
                self.budget.table(range.size().into(), 0.0)?;
                Ok(self.known(Arc::new(range)))
            }
            Kind::Sets(_) => Ok(Term::Sets(Box::new(self.ordered(self.term(&inputs[0]))?))),
            Kind::Without(..) => {
                let (pool, other) =
                    (self.ordered(self.term(&inputs[0]))?, self.ordered(self.term(&inputs[1]))?);
                Ok(Term::Without(Box::new(pool), Box::new(other)))
            }
            Kind::Braces { keeps, scoring, .. } => {
                let kept = keeps
                    .iter()
                    .try_fold(self.term(&inputs[0]), |pool, &(keep, n)| self.kept(pool, keep, n))?;
                Ok(kept.tallied(Tallies::new(&scoring.counters, Number::ZERO).map(Score::Counted)))
            }
            _ => match self.evaluate(expr)? {
                Datum::Pool(members) => Ok(self.known(members)),
                single => Ok(self.known(Arc::new(Members::new([single])))),
            },
        }
    }

    pub(super) fn add_term(&mut self, term: Term) -> Result<Datum> {
        self.budget.spend(cost::OBJECT)?;
        self.terms.push(term);
        Ok(numbered(self.terms.len() - 1))
    }

    fn fresh(&mut self, origin: Origin<'a, W>) -> Term {
        self.origins.push(Rc::new(origin));
        Term::Fresh(self.origins.len() - 1)
    }

    fn laid_out(&mut self, start: Layouts<W>) -> Term {
        self.fresh(Origin::Dice(DicePool { start, modifiers: vec![], fresh: None, budget: self.budget }))
    }

    fn known(&mut self, members: Arc<Members>) -> Term {
        let score = members.tally.map(Score::Known);
        self.fresh(Origin::Fixed(Source::Known(members))).tallied(score)
    }

    fn as_dice(&self, term: &Term) -> Option<&DicePool<'a, W>> {
        let Term::Fresh(origin) = term else { return None };
        if let Origin::Dice(dice) = &*self.origins[*origin] { Some(dice) } else { None }
    }

    /// Any pool that nothing else reads, as independent dice. As a last resort, each way that it can fall is a layout.
    fn layouts(&mut self, pool: Term) -> Result<Layouts<W>> {
        match self.as_dice(&pool) {
            Some(dice) => dice.layouts(),
            None => Layouts::of_members(&self.members(pool)?, self.budget),
        }
    }

    /// The pool in a form whose members arrive in order, unless others read it too.
    pub(super) fn ordered(&mut self, pool: Term) -> Result<Term> {
        let mut pool = pool.untallied();
        if pool.is_ordered() || pool.is_shared() {
            return Ok(pool);
        }
        let layouts = self.layouts(pool)?;
        Ok(self.laid_out(layouts))
    }

    fn dice(&mut self, dice: &Dice, inputs: &[Datum]) -> Result<Term> {
        let count = count_of(&inputs[0], &dice.count)?;
        let faces = faces_of(&dice.sides, &inputs[1..], &dice.modifiers)?;
        let fresh = FreshDie::new(&faces, self.tolerance / f64::from(count.max(1)), self.budget)?;
        if let Some(throws) = fresh.longest_chain(&dice.modifiers)? {
            self.depth.note_explosions(throws);
        }
        let start = Layouts::certain([Group { die: fresh.odds.clone(), count }]);
        let pool =
            DicePool { start, modifiers: dice.modifiers.clone(), fresh: Some(fresh), budget: self.budget };
        Ok(self
            .fresh(Origin::Dice(pool))
            .tallied(Tallies::new(&dice.scoring.counters, faces.top).map(Score::Counted)))
    }

    fn deck(&mut self, count: u32, faces: &Faces) -> Result<Term> {
        faces.check_draw(count)?;
        let kinds: f64 = faces.runs().map(|run| run.length as f64).sum();
        self.budget.table(kinds, 0.0)?;
        self.budget.spend(cost::SORT * kinds)?;
        let cards = Arc::new(Members::of_runs(faces.with_copies().collect()));
        Ok(self.fresh(Origin::Fixed(Source::Deck { cards, count })))
    }

    fn totals(&mut self, items: &[(Option<Node>, Node)], repeats: &[Datum]) -> Result<Term> {
        let mut counts = repeats.iter();
        let mut groups = vec![];
        for (repeats, item) in items {
            let repeats = repeats.as_ref().and_then(|repeats| Some((counts.next()?, repeats)));
            let count = repeats.map_or(Ok(1), |(count, repeats)| count_of(count, repeats))?;
            if count > 0 {
                groups.push(Group { die: self.odds(item)?, count });
            }
        }
        Ok(self.laid_out(Layouts::certain(groups)))
    }

    fn union(&mut self, parts: Vec<Term>) -> Result<Term> {
        let parts: Vec<_> = parts.into_iter().map(Term::untallied).collect();
        if let [only] = &parts[..] {
            return Ok(only.clone());
        }
        let Some(dice) = parts.iter().map(|part| self.as_dice(part)).collect::<Option<Vec<_>>>() else {
            return parts.into_iter().map(|part| self.ordered(part)).collect::<Result<_>>().map(Term::Union);
        };
        let together = dice
            .iter()
            .try_fold(Layouts::certain([]), |all, dice| all.with(&dice.layouts()?, self.budget))?;
        Ok(self.laid_out(together))
    }

    fn kept(&mut self, pool: Term, keep: Keep, n: u32) -> Result<Term> {
        let mut pool = self.ordered(pool)?;
        if let Some(dice) = self.as_dice(&pool) {
            let mut dice = dice.clone();
            dice.modifiers.push(Modifier::Keep(keep, n));
            return Ok(self.fresh(Origin::Dice(dice)));
        }
        // A sweep from the top can keep from the top of any pool, and from anywhere in one of fixed size.
        if matches!(keep, Keep::Highest | Keep::AllButHighest)
            || matches!(pool, Term::Fresh(_))
            || pool.is_shared()
        {
            return Ok(Term::Keep(Box::new(pool), keep, n));
        }
        let layouts = self.layouts(pool)?;
        let dice = self.laid_out(layouts);
        self.kept(dice, keep, n)
    }

    /// `inputs` are the source, and then the pools that are `counted`.
    fn each(&mut self, each: &Each, counted: &[Counted], inputs: &[Datum]) -> Result<Term> {
        let mut source = self.term(&inputs[0]).untallied();
        let has_dice = each.filter.iter().chain([&each.body]).any(|part| !self.is_settled(part));
        let is_independent =
            self.as_dice(&source).is_some_and(|dice| !dice.modifiers.iter().any(Modifier::is_keep));
        let only_maps = each.filter.is_none() && counted.is_empty();
        if has_dice || (is_independent && only_maps) {
            let layouts = self.die_by_die(each, source)?;
            return Ok(self.laid_out(layouts));
        }
        if only_maps && let Some(deck) = self.relabelled_deck(each, &source)? {
            return Ok(deck);
        }
        if !counted.is_empty() {
            source = self.ordered(source)?;
        }
        let pools = inputs[1..].iter().map(|pool| self.ordered(self.term(pool))).collect::<Result<_>>()?;
        let counts = counted.iter().map(|count| (count.id, count.relation)).collect();
        self.budget.spend(cost::VISIT * (self.scope.values.len() + self.scope.answers.len()) as f64)?;
        Ok(Term::Select(Box::new(source), Rc::new(Selection::new(each, counts, self.scope.clone())), pools))
    }

    /// Mapping the cards of a hand is drawing from the mapped deck, in which like cards are one.
    fn relabelled_deck(&mut self, each: &Each, source: &Term) -> Result<Option<Term>> {
        let Term::Fresh(origin) = source else { return Ok(None) };
        let origin = self.origins[*origin].clone();
        let Origin::Fixed(Source::Deck { cards, count: count @ 1.. }) = &*origin else { return Ok(None) };
        let meaning = Meaning::ValueOf(std::slice::from_ref(&each.name));
        let mut runs = vec![];
        for (card, copies) in cards.runs() {
            self.budget.spend(cost::SORT)?;
            let label = self.supposing(meaning, card, |solver| solver.evaluate(&each.body))?;
            runs.push((label, *copies));
        }
        let cards = Arc::new(Members::of_runs(runs));
        Ok(Some(self.fresh(Origin::Fixed(Source::Deck { cards, count: *count }))))
    }

    /// Independent dice stay independent when each is replaced by what a comprehension makes of it.
    fn die_by_die(&mut self, each: &Each, source: Term) -> Result<Layouts<W>> {
        let budget = self.budget;
        let mut known: FxHashMap<Datum, Shared<W>> = FxHashMap::default();
        self.layouts(source)?.map_groups(budget, &mut |group| {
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
                return Ok(Layouts::certain([group]));
            }
            let split = Split::new(&group.die, budget, |member| !is_nothing(member))?;
            Layouts::by_hits(&group, &split, budget, &|passed| {
                Ok(Layouts::certain(Group::of(&split.hit, passed)))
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
