//! Turns the expression of a pool into terms. Nothing is thrown until a question is put to one.

use super::Solver;
use super::bindings::Meaning;
use crate::Result;
use crate::dice::program::{Dice, Expr, Kind, Node, Sides, rolled_faces};
use crate::message::OddsFault;
use crate::odds::cases::Cases;
use crate::odds::components::{Components, Group};
use crate::odds::dice_pool::DicePool;
use crate::odds::fresh_die::FreshDie;
use crate::odds::pool::{Keep, Modifier, Tallies};
use crate::odds::sweep::{Origin, Score, Term};
use crate::odds::value::{Datum, Faces, Members, Number, dice_count};
use crate::odds::{Weight, cost};
use std::rc::Rc;
use std::sync::Arc;

/// One throw of what a pool is made from, or a question asked with. Each list is in the order written.
pub struct Inputs {
    pub values: Vec<Datum>,
    pub pools: Vec<Term>,
}

#[derive(Clone)]
enum Input {
    Value(Datum),
    Pool(Term),
}

fn count_of(count: &Datum, expr: &Expr) -> Result<u32> {
    dice_count(count).map_err(|error| error.at(expr.span))
}

/// `rolled` ends with the number of sides, if that is rolled.
fn faces_of(sides: &Sides, rolled: &[Datum], modifiers: &[Modifier]) -> Result<Faces> {
    match sides {
        Sides::Fixed(faces) => Ok(faces.clone()),
        Sides::Rolled(_) => rolled_faces(&rolled[rolled.len() - 1], modifiers),
    }
}

fn known(value: Datum) -> Term {
    let members = if let Datum::Pool(members) = value { members } else { Arc::new(Members::new([value])) };
    let score = members.tally.map(Score::Known);
    Term::Known(members).tallied(score)
}

impl<'a, W: Weight> Solver<'a, W> {
    /// Which term the pool is.
    pub(super) fn pool(&mut self, expr: &Expr) -> Result<Cases<Term, W>> {
        self.budget.spend(cost::NODE)?;
        let key = self.key(expr)?;
        if let Some(known) = key.as_ref().and_then(|key| self.known_pools.get(key)) {
            self.budget.spend(cost::SORT * known.cases.len() as f64)?;
            return Ok(known.clone());
        }
        let terms = self.new_pool(expr).map_err(|error| error.at(expr.span))?;
        if let Some(key) = key {
            self.budget.spend(cost::OBJECT * terms.cases.len() as f64)?;
            self.known_pools.insert(key, terms.clone());
        }
        Ok(terms)
    }

    fn new_pool(&mut self, expr: &Expr) -> Result<Cases<Term, W>> {
        let (budget, facts) = (self.budget, &self.plan.facts);
        if !facts.has_dice(expr) && !self.reads_unthrown(expr) {
            return self.evaluate(expr).map(known).map(Cases::certain);
        }
        let inputs: Vec<&Node> = match &expr.kind {
            Kind::Name(name) => {
                let named = self.unthrown.iter().rfind(|(slot, ..)| *slot == name.slot);
                return Ok(Cases::certain(named.map_or(Term::Union(vec![]), |(_, term, _)| term.clone())));
            }
            Kind::If(branches, otherwise) => {
                return self.choice(branches, otherwise)?.split(budget, &mut |result| self.pool(result));
            }
            Kind::Let(binding, body) => {
                let (values, meaning) = (self.bound_values(binding, body)?, Meaning::ValueOf(&binding.names));
                return Cases::of(&values, budget)?
                    .split(budget, &mut |value| self.supposing(meaning, value, |solver| solver.pool(body)));
            }
            Kind::Each(each) => return self.comprehension(expr, each),
            Kind::Totals(items) => items.iter().filter_map(|(repeats, _)| repeats.as_ref()).collect(),
            _ => facts.children(expr).iter().map(|(_, child)| child).collect(),
        };
        self.inputs(&inputs)?.split(budget, &mut |inputs| {
            budget.spend(cost::POOL)?;
            self.made_from(expr, inputs).map(Cases::certain)
        })
    }

    /// Every throw of the expressions together.
    pub(super) fn inputs(&mut self, exprs: &[&Node]) -> Result<Cases<Inputs, W>> {
        let mut each = vec![];
        for expr in exprs {
            each.push(match expr.ty.is_pool {
                true => self.pool(expr)?.map(Input::Pool),
                false => Cases::of(&*self.odds(expr)?, self.budget)?.map(Input::Value),
            });
        }
        // Whatever comes next sets up a pool or a sweep.
        self.budget.check(each.iter().map(|one| one.cases.len() as f64).product::<f64>() * cost::POOL)?;
        Ok(Cases::product(&each, self.budget)?.map(|throw| {
            let mut inputs = Inputs { values: vec![], pools: vec![] };
            for input in throw {
                match input {
                    Input::Pool(pool) => inputs.pools.push(pool),
                    Input::Value(value) => inputs.values.push(value),
                }
            }
            inputs
        }))
    }

    /// The term for one throw of the pool's counts, its sides and the pools that it is made from.
    fn made_from(&mut self, expr: &Expr, Inputs { values, pools }: &Inputs) -> Result<Term> {
        match &expr.kind {
            Kind::Dice(dice) => self.dice(dice, values),
            Kind::Draw { count, sides } => {
                let (count, faces) = (count_of(&values[0], count)?, faces_of(sides, values, &[])?);
                faces.check_draw(count)?;
                Ok(Term::fresh(Origin::Draw(self.deck(&faces)?, count)))
            }
            Kind::Faces(sides) => self.deck(&faces_of(sides, values, &[])?),
            Kind::Deal { count, .. } => self.drawn(count_of(&values[0], count)?, &pools[0]),
            Kind::Totals(items) => self.totals(items, values),
            Kind::Range(..) => {
                let range = Members::range(&values[0], &values[1])?;
                self.budget.table(range.size().into(), 0.0)?;
                Ok(known(range.into()))
            }
            Kind::Sets(_) => Ok(Term::Sets(Box::new(self.ordered(&pools[0])?))),
            Kind::Without(..) => {
                Ok(Term::Without(Box::new(self.ordered(&pools[0])?), Box::new(self.ordered(&pools[1])?)))
            }
            Kind::Braces { keeps, scoring, .. } => {
                let kept =
                    keeps.iter().try_fold(pools[0].clone(), |pool, &(keep, n)| self.kept(&pool, keep, n))?;
                Ok(kept.tallied(Tallies::new(&scoring.counters, Number::ZERO).map(Score::Counted)))
            }
            _ => self.union(pools),
        }
    }

    fn fresh(&mut self, dice: DicePool<'a, W>) -> Term {
        self.dice.push(Rc::new(dice));
        Term::fresh(Origin::Dice(self.dice.len() - 1))
    }

    pub(super) fn of_components(&mut self, start: Components<W>) -> Term {
        self.fresh(DicePool { start, modifiers: vec![], fresh: None, budget: self.budget })
    }

    pub(super) fn as_dice(&self, term: &Term) -> Option<&DicePool<'a, W>> {
        let Term::Fresh(origin) = term else { return None };
        if let Origin::Dice(place) = **origin { Some(&self.dice[place]) } else { None }
    }

    /// Any pool that nothing else reads, as independent dice. As a last resort, each way that it can fall is a component.
    pub(super) fn components(&mut self, pool: Term) -> Result<Components<W>> {
        match self.as_dice(&pool) {
            Some(dice) => dice.components(),
            None => Components::of_members(&self.members(pool)?, self.budget),
        }
    }

    /// The pool without any tally, in a form whose members arrive in order, unless others read it too.
    pub(super) fn ordered(&mut self, pool: &Term) -> Result<Term> {
        let pool = pool.clone().untallied();
        if pool.is_ordered() || pool.is_shared() {
            return Ok(pool);
        }
        let components = self.components(pool)?;
        Ok(self.of_components(components))
    }

    fn dice(&mut self, dice: &Dice, rolled: &[Datum]) -> Result<Term> {
        let count = count_of(&rolled[0], &dice.count)?;
        let faces = faces_of(&dice.sides, rolled, &dice.modifiers)?;
        let fresh = FreshDie::new(&faces, self.tolerance / f64::from(count.max(1)), self.budget)?;
        if let Some(throws) = fresh.longest_chain(&dice.modifiers)? {
            self.depth.note_explosions(throws);
        }
        let start = Components::of_groups([Group { die: fresh.odds.clone(), count }]);
        let pool =
            DicePool { start, modifiers: dice.modifiers.clone(), fresh: Some(fresh), budget: self.budget };
        Ok(self.fresh(pool).tallied(Tallies::new(&dice.scoring.counters, faces.top).map(Score::Counted)))
    }

    fn deck(&mut self, faces: &Faces) -> Result<Term> {
        let kinds: f64 = faces.runs().map(|run| run.length as f64).sum();
        self.budget.table(kinds, 0.0)?;
        self.budget.spend(cost::SORT * kinds)?;
        Ok(known(Members::of_runs(faces.with_copies().collect()).into()))
    }

    fn drawn(&mut self, count: u32, pool: &Term) -> Result<Term> {
        match self.ordered(pool)? {
            Term::Known(cards) if cards.size() < count => {
                Err(OddsFault::DrawsTooMany { cards: cards.size() }.into())
            }
            pool => Ok(Term::fresh(Origin::Draw(pool, count))),
        }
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
        Ok(self.of_components(Components::of_groups(groups)))
    }

    fn union(&mut self, parts: &[Term]) -> Result<Term> {
        let parts: Vec<_> = parts.iter().cloned().map(Term::untallied).collect();
        if let [only] = &parts[..] {
            return Ok(only.clone());
        }
        let Some(dice) = parts.iter().map(|part| self.as_dice(part)).collect::<Option<Vec<_>>>() else {
            return parts.iter().map(|part| self.ordered(part)).collect::<Result<_>>().map(Term::Union);
        };
        let together = dice
            .iter()
            .try_fold(Components::of_groups([]), |all, dice| all.with(&dice.components()?, self.budget))?;
        Ok(self.of_components(together))
    }

    fn kept(&mut self, pool: &Term, keep: Keep, n: u32) -> Result<Term> {
        let pool = self.ordered(pool)?;
        if let Some(dice) = self.as_dice(&pool) {
            let mut dice = dice.clone();
            dice.modifiers.push(Modifier::Keep(keep, n));
            return Ok(self.fresh(dice));
        }
        Ok(Term::Keep(Box::new(pool), keep, n))
    }
}
