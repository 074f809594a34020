//! Throws single dice, and applies modifiers to them.

use super::die::Fate;
use super::pools::Member;
use super::roller::{Roller, STEPS_TO_SORT};
use crate::Result;
use crate::message::{DiceFault, OddsFault};
use crate::odds::pool::{Explosion, Keep, Modifier, Test, any_passes};
use crate::odds::value::{Datum, Faces, MAX_DICE, Op};
use crate::sort::ranked;

impl Roller<'_> {
    /// Refuses so many more dice, if they would pass the limit.
    pub(super) fn check_room(&self, dice: u32) -> Result<()> {
        match self.max_dice {
            most if self.thrown + dice <= most => Ok(()),
            MAX_DICE => Err(OddsFault::TooManyDice.into()),
            most => Err(DiceFault::OverMaxDice { most }.into()),
        }
    }

    pub(super) fn make_room(&mut self, dice: u32) -> Result<()> {
        self.check_room(dice)?;
        self.record.reserve(dice as usize);
        Ok(())
    }

    pub(super) fn pick(&mut self, faces: &Faces, among: u32) -> Result<u32> {
        self.check_room(1)?;
        self.thrown += 1;
        self.picker.pick(faces, among)
    }

    pub(super) fn new_die(&mut self, faces: &Faces) -> Result<Member> {
        let position = self.pick(faces, faces.count)?;
        Ok(self.die_showing(faces, position))
    }

    pub(super) fn die_showing(&mut self, faces: &Faces, position: u32) -> Member {
        let value = faces.at(position);
        Member { dice: self.record.add(faces, position, &value), value }
    }

    fn throw_again(&mut self, die: &Member, faces: &Faces, why: Fate) -> Result<Datum> {
        self.check_room(1)?;
        self.thrown += 1;
        let face = faces.at(self.picker.pick_again(faces, die.dice.start)?);
        self.record.mark(&die.dice, why);
        self.record.show_face(&die.dice, face.number()?);
        Ok(face)
    }

    /// Of equal members, the earlier ranks higher.
    pub(super) fn keep(&mut self, members: Vec<Member>, keep: Keep, n: u32) -> Result<Vec<Member>> {
        self.spend(STEPS_TO_SORT * members.len())?;
        let order = ranked(members.len(), &|a, b| members[b].value.cmp(&members[a].value));
        let kept = keep.narrow(n, 0..members.len() as u32);
        let mut members: Vec<_> = members.into_iter().map(Some).collect();
        for &place in order[..kept.start as usize].iter().chain(&order[kept.end as usize..]) {
            if let Some(dropped) = members[place as usize].take() {
                self.record.mark(&dropped.dice, Fate::Dropped);
            }
        }
        Ok(members.into_iter().flatten().collect())
    }

    /// Goes through the dice in order. Extra dice follow the one that exploded.
    pub(super) fn modify(
        &mut self,
        members: Vec<Member>,
        modifier: &Modifier,
        faces: &Faces,
    ) -> Result<Vec<Member>> {
        if let Modifier::Keep(keep, n) = modifier {
            return self.keep(members, *keep, *n);
        }
        self.spend(members.len() * modifier.tests().len().max(STEPS_TO_SORT))?;
        let mut modified = Vec::with_capacity(members.len());
        for mut die in members {
            match modifier {
                Modifier::Reroll { tests, once } => self.reroll(&mut die, tests, *once, faces)?,
                Modifier::Explode(explosion, test) => {
                    self.explode(&mut die, *explosion, *test, faces, &mut modified)?
                }
                Modifier::Clamp(op, bound) => self.clamp(&mut die, *op, &(*bound).into())?,
                Modifier::Keep(..) => {}
            }
            self.record.set_value(&die.dice, die.value.number()?);
            modified.push(die);
        }
        Ok(modified)
    }

    fn reroll(&mut self, die: &mut Member, tests: &[Test], once: bool, faces: &Faces) -> Result<()> {
        while any_passes(tests, &die.value, faces.top) {
            die.value = self.throw_again(die, faces, Fate::Rerolled)?;
            if once {
                break;
            }
        }
        Ok(())
    }

    fn clamp(&mut self, die: &mut Member, op: Op, bound: &Datum) -> Result<()> {
        if op.apply(&die.value, bound)? != die.value {
            die.value = bound.clone();
            self.record.mark(&die.dice, Fate::Clamped);
        }
        Ok(())
    }

    /// Leaves in `die` the one that ends the chain, and moves any before it to `pool`.
    fn explode(
        &mut self,
        die: &mut Member,
        explosion: Explosion,
        test: Test,
        faces: &Faces,
        pool: &mut Vec<Member>,
    ) -> Result<()> {
        let mut face = die.value.clone();
        let mut next = Some(explosion);
        while let Some(explosion) = next.filter(|_| test.passes(&face, faces.top)) {
            if explosion.adds_dice() {
                self.record.mark(&die.dice, Fate::Exploded);
                pool.push(std::mem::replace(die, self.new_die(faces)?));
                face = die.value.clone();
                die.value = explosion.score(&face)?;
                self.record.mark(&die.dice, Fate::Extra);
                self.record.set_value(&die.dice, die.value.number()?);
            } else {
                face = self.throw_again(die, faces, Fate::Exploded)?;
                die.value = Op::Add.apply(&die.value, &explosion.score(&face)?)?;
            }
            next = explosion.next();
        }
        Ok(())
    }
}
