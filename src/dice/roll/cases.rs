//! Every way in which a few dice can land, for counting cases as schools do.

use super::picker::Picker;
use super::record::Record;
use super::roller::Roller;
use crate::Result;
use crate::dice::Value;
use crate::dice::program::Program;
use crate::message::OddsFault;
use crate::odds::value::Faces;

const MAX_CASES: u64 = 100_000;
const MAX_STEPS: usize = 5_000_000;

/// The equally likely cases of a roll.
pub struct Cases {
    dice: Vec<Wheel>,
    /// What each case comes to. The last die changes fastest.
    pub results: Vec<Value>,
}

impl Cases {
    /// None unless every roll throws the same dice, which is what makes the cases equally likely, and they are few.
    pub fn of(program: &Program) -> Option<Self> {
        let mut odometer = Odometer { wheels: vec![], read: 0, cases: 1, is_complete: false };
        let mut results = vec![];
        let mut steps = 0;
        loop {
            let mut roller = Roller::new(&mut odometer, Record::default());
            results.push(roller.run(program).ok()?.to_value());
            steps += roller.steps + roller.thrown as usize;
            if steps > MAX_STEPS || odometer.read < odometer.wheels.len() {
                return None;
            }
            if !odometer.advance() {
                return (results.len() > 1).then_some(Self { dice: odometer.wheels, results });
            }
        }
    }

    /// For each die, how many ways it can land.
    pub fn factors(&self) -> Vec<u32> {
        self.dice.iter().map(|die| die.among).collect()
    }

    /// For each die, its notation and its faces. None if a card is drawn from what another has left.
    pub fn faces(&self) -> Option<Vec<(String, Vec<Value>)>> {
        let listed = |Wheel { faces, among, .. }: &Wheel| {
            let values = (0..*among).map(|position| faces.at(position).to_value());
            (*among == faces.count).then(|| (faces.name.to_string(), values.collect()))
        };
        self.dice.iter().map(listed).collect()
    }
}

struct Wheel {
    faces: Faces,
    among: u32,
    position: u32,
}

/// Gains a wheel for each die of the first roll, and refuses a later roll that throws any other.
struct Odometer {
    wheels: Vec<Wheel>,
    /// How many wheels this roll has read.
    read: usize,
    cases: u64,
    is_complete: bool,
}

impl Odometer {
    /// Turns to the next case, if there is one.
    fn advance(&mut self) -> bool {
        (self.read, self.is_complete) = (0, true);
        for wheel in self.wheels.iter_mut().rev() {
            wheel.position = (wheel.position + 1) % wheel.among;
            if wheel.position > 0 {
                return true;
            }
        }
        false
    }
}

impl Picker for Odometer {
    fn pick(&mut self, faces: &Faces, among: u32) -> Result<u32> {
        if !self.is_complete {
            self.cases *= u64::from(among);
            self.wheels.push(Wheel { faces: faces.clone(), among, position: 0 });
        }
        let is_expected = |wheel: &&Wheel| wheel.among == among && wheel.faces.name == faces.name;
        let wheel = self.wheels.get(self.read).filter(is_expected).filter(|_| self.cases <= MAX_CASES);
        self.read += 1;
        wheel.map(|wheel| wheel.position).ok_or_else(|| OddsFault::TooManyDice.into())
    }
}
