//! The bounds of pools, and of the answers about them.

use super::{Analysis, Bounds, Interval, zip};
use crate::dice::program::{Ask, Dice, Expr, Kind, Scoring, Sides};
use crate::odds::pool::{ExplosionStyle, Keep, Modifier, Query};
use crate::odds::value::{Op, Relation, Unary};

/// The numbers from 0 to the top of `size`.
fn up_to(size: Interval) -> Interval {
    Interval::whole(0.0, size.high)
}

/// As a number of dice, which is whole and not negative.
fn as_count(count: Interval) -> Interval {
    count.unary(Unary::Floor).apply(Op::Max, Interval::ZERO)
}

impl Bounds {
    pub(super) fn of_pool(size: Interval, member: &[Interval]) -> Self {
        let total = member.iter().map(|part| part.apply(Op::Multiply, size)).collect();
        Self { parts: total, pool: [&[size], member].concat() }
    }

    pub(super) fn with_total(self, parts: Vec<Interval>) -> Self {
        Self { parts, ..self }
    }

    fn size(&self) -> Interval {
        self.pool.first().copied().unwrap_or(Interval::ONE)
    }

    /// What is no pool is its own only member.
    fn member(&self) -> &[Interval] {
        self.pool.get(1..).unwrap_or(&self.parts)
    }

    fn resized(&self, size: Interval) -> Self {
        Self::of_pool(size, self.member())
    }

    fn union(self, other: Self) -> Self {
        let size = self.size().apply(Op::Add, other.size());
        let total = zip(&self.parts, &other.parts, |a, b| a.apply(Op::Add, b));
        Self::of_pool(size, &zip(self.member(), other.member(), Interval::join)).with_total(total)
    }

    fn kept(&self, keep: Keep, n: u32) -> Self {
        let op =
            if matches!(keep, Keep::AllButHighest | Keep::AllButLowest) { Op::Subtract } else { Op::Min };
        self.resized(as_count(self.size().apply(op, Interval::of(&n.into()))))
    }

    fn scored(self, Scoring { counters, .. }: &Scoring) -> Self {
        let many = |succeeds| counters.iter().filter(|counter| counter.succeeds == succeeds).count() as f64;
        let tally = Interval::whole(-many(false), many(true)).apply(Op::Multiply, self.size());
        if counters.is_empty() { self } else { self.with_total(vec![tally]) }
    }
}

/// The number of faces of a die, and what one of them shows.
type Die = (Interval, Vec<Interval>);

impl Analysis<'_> {
    pub(super) fn pool(&mut self, expr: &Expr) -> Option<Bounds> {
        Some(match &expr.kind {
            Kind::Dice(dice) => self.dice(dice),
            Kind::Draw { count, sides } => Bounds::of_pool(as_count(self.number(count)), &self.die(sides).1),
            Kind::Faces(sides) => {
                let (faces, face) = self.die(sides);
                Bounds::of_pool(faces, &face)
            }
            Kind::Deal { count, pool } => self.of(pool).resized(as_count(self.number(count))),
            Kind::Totals(items) => {
                let each = items.iter().map(|(repeats, item)| {
                    let size =
                        repeats.as_ref().map_or(Interval::ONE, |repeats| as_count(self.number(repeats)));
                    Bounds::of_pool(size, &self.of(item).parts)
                });
                each.reduce(Bounds::union)?
            }
            Kind::Union(parts) => parts.iter().map(|part| self.members(part)).reduce(Bounds::union)?,
            Kind::Each(each) => {
                let source = self.of(&each.source);
                self.names[each.name.slot] = Bounds::of_parts(source.member().to_vec());
                let size = if each.filter.is_some() { up_to(source.size()) } else { source.size() };
                Bounds::of_pool(size, &self.of(&each.body).parts)
            }
            Kind::Range(first, last) => {
                let (first, last) = (self.number(first), self.number(last));
                let size = last.apply(Op::Subtract, first).apply(Op::Add, Interval::ONE);
                Bounds::of_pool(as_count(size), &[first.join(last)])
            }
            Kind::Sets(pool) => {
                let size = self.of(pool).size();
                let sets = Interval::whole(size.low.min(1.0), size.high);
                Bounds::of_pool(sets, &[Interval::whole(1.0, size.high.max(1.0))]).with_total(vec![size])
            }
            Kind::Without(pool, other) => {
                let (pool, taken) = (self.of(pool), up_to(self.of(other).size()));
                pool.resized(as_count(pool.size().apply(Op::Subtract, taken)))
            }
            Kind::Braces { members, keeps, scoring } => keeps
                .iter()
                .fold(self.members(members), |pool, &(keep, n)| pool.kept(keep, n))
                .scored(scoring),
            _ => return None,
        })
    }

    /// The pool without any tally.
    fn members(&mut self, pool: &Expr) -> Bounds {
        let bounds = self.of(pool);
        if pool.ty.is_tallied { bounds.resized(bounds.size()) } else { bounds }
    }

    fn die(&mut self, sides: &Sides) -> Die {
        let faces = match sides {
            Sides::Fixed(faces) => faces,
            Sides::Rolled(sides) => {
                let sides = as_count(self.number(sides)).apply(Op::Max, Interval::ONE);
                return (sides, vec![sides.join(Interval::ONE)]);
            }
        };
        let runs = faces.runs().map(|run| {
            let length = Interval::whole(0.0, run.length as f64 - 1.0);
            run.first.parts().iter().map(|part| Interval::of(part).apply(Op::Add, length)).collect::<Vec<_>>()
        });
        self.nodes += faces.runs().count();
        (
            Interval::of(&faces.count.into()),
            runs.reduce(|a, b| zip(&a, &b, Interval::join)).unwrap_or_default(),
        )
    }

    fn dice(&mut self, dice: &Dice) -> Bounds {
        let (count, (_, face)) = (as_count(self.number(&dice.count)), self.die(&dice.sides));
        let mut pool = Bounds::of_pool(count, &face);
        for modifier in &dice.modifiers {
            pool = self.modified(pool, modifier, face[0]);
        }
        pool.scored(&dice.scoring)
    }

    /// `face` is what a fresh die shows.
    fn modified(&self, pool: Bounds, modifier: &Modifier, face: Interval) -> Bounds {
        let (size, member) = (pool.size(), pool.member()[0]);
        match modifier {
            Modifier::Keep(keep, n) => pool.kept(*keep, *n),
            Modifier::Clamp(op, bound) => {
                Bounds::of_pool(size, &[member.apply(*op, Interval::of(&(*bound).into()))])
            }
            Modifier::Reroll { tests, once } => {
                let failing = |left: Interval, (relation, threshold): (Relation, _)| {
                    left.such_that(relation.negated(), threshold).unwrap_or(left)
                };
                let tests = tests
                    .iter()
                    .filter_map(|test| Some((test.relation, Interval::of(&test.threshold?.into()))));
                let any = member.join(face);
                Bounds::of_pool(size, &[if *once { any } else { tests.fold(any, failing) }])
            }
            Modifier::Explode(explosion, _) => {
                let most = explosion.most.map_or(self.most_repeats(self.depth.explosions), f64::from);
                let throws = Interval::whole(0.0, most);
                let penalty = Interval::of(&(explosion.style == ExplosionStyle::Penetrate).into());
                let extra = face.apply(Op::Subtract, penalty);
                if explosion.adds_dice() {
                    return pool.union(Bounds::of_pool(size.apply(Op::Multiply, throws), &[extra]));
                }
                Bounds::of_pool(size, &[member.apply(Op::Add, extra.apply(Op::Multiply, throws))])
            }
        }
    }

    pub(super) fn ask(&mut self, ask: &Ask) -> Bounds {
        let pool = self.of(&ask.pool);
        let (size, member) = (pool.size(), pool.member()[0]);
        Bounds::number(match ask.query {
            Query::Total => return Bounds::of_parts(pool.parts),
            Query::Count(None) => size,
            Query::Count(Some(_)) | Query::Beats => up_to(size),
            Query::Highest | Query::Lowest => {
                let kept = ask.arguments.first().map_or(Interval::ONE, |kept| as_count(self.number(kept)));
                member.apply(Op::Multiply, size.apply(Op::Min, kept))
            }
            Query::Nth => member.apply(Op::Multiply, Interval::of(&(ask.arguments.len() as u32).into())),
            Query::Matches | Query::Straight => Interval::whole(size.low.min(1.0), size.high),
            Query::Product => {
                let same_factors = member.apply(Op::Power, size);
                if member.low >= 0.0 {
                    same_factors
                } else {
                    same_factors.join(same_factors.unary(Unary::Negate))
                }
            }
        })
    }
}
