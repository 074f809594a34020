//! A call that runs once for each outcome of its dice, or each sorted throw of them, and gives a die.

use crate::Result;
use crate::anydice::operators::Settings;
use crate::anydice::program::Kind;
use crate::anydice::value::{Die, Held, Meter, Sequence, Tally, Value};
use crate::odds::{Weight, Wide, cost};
use std::rc::Rc;

/// Turning to the next run of a body, besides its instructions and its arguments.
const RUN_STEPS: f64 = 30.0;
const ARGUMENT_STEPS: f64 = 10.0;
const OWN_BYTES: usize = 256;

/// Whether a parameter of this `kind` takes the `argument` an outcome at a time.
pub fn expands(kind: Kind, argument: &Value) -> bool {
    argument.is_dice() && matches!(kind, Kind::Number | Kind::Sequence)
}

/// The sorted throws of some like dice, one after another.
struct Wheel {
    parameter: usize,
    die: Rc<Die>,
    is_descending: bool,
    /// How far each die is from the first face. No die is nearer to it than the die before.
    steps: Vec<usize>,
    faces: Vec<i64>,
    /// For each die, the weight of the throw as far as that die, in all of its orders.
    weights: Vec<Wide>,
}

impl Wheel {
    /// Moves the die at `first`, and all after it, to a face that no earlier die shows.
    #[inline]
    fn fill(&mut self, first: usize, step: usize) {
        let (face, face_weight) =
            self.die.face(if self.is_descending { self.die.len() - 1 - step } else { step });
        let mut weight = if first == 0 { Wide::of(1) } else { self.weights[first - 1] };
        for place in first..self.steps.len() {
            weight = weight.times(&face_weight).scaled(place as u32 + 1, (place - first) as u32 + 1);
            (self.steps[place], self.faces[place], self.weights[place]) = (step, face, weight);
        }
    }

    /// It is false on coming round to the first throw again.
    #[inline]
    fn turn(&mut self) -> bool {
        let movable = self.steps.iter().rposition(|&step| step + 1 < self.die.len());
        let (first, step) = movable.map_or((0, 0), |place| (place, self.steps[place] + 1));
        self.fill(first, step);
        movable.is_some()
    }

    /// The number of multisets.
    fn throws(&self) -> f64 {
        (1..=self.steps.len()).map(|dice| (self.die.len() + dice - 1) as f64 / dice as f64).product()
    }

    /// Puts the throw in `argument`, in the memory of the last one if nothing else kept that.
    #[inline]
    fn show(&self, kind: Kind, argument: &mut Value, meter: &Meter) -> Result<()> {
        if kind == Kind::Number {
            *argument = Value::Number(self.faces[0]);
            return Ok(());
        }
        meter.visit(2 * self.faces.len())?;
        if let Value::Sequence(last) = argument
            && let Some(last) = Rc::get_mut(last)
        {
            last.members_mut().copy_from_slice(&self.faces);
        } else {
            *argument = Sequence::of(&self.faces, meter)?.into();
        }
        Ok(())
    }
}

pub struct Expansion<'a> {
    /// For the present run of the body.
    pub arguments: Vec<Value>,
    kinds: &'a [Kind],
    wheels: Vec<Wheel>,
    results: Tally,
    _held: Held,
}

impl<'a> Expansion<'a> {
    /// No argument that expands may be the empty die.
    pub fn new(
        mut arguments: Vec<Value>,
        kinds: &'a [Kind],
        settings: &Settings,
        meter: &Meter,
    ) -> Result<Self> {
        let mut held = meter.hold(OWN_BYTES + size_of_val(&arguments[..]))?;
        let mut wheels = vec![];
        for (parameter, (argument, &kind)) in arguments.iter_mut().zip(kinds).enumerate() {
            if !expands(kind, argument) {
                continue;
            }
            let pool = argument.pool(meter)?;
            let (die, count) = if kind == Kind::Number {
                (pool.total(meter)?, 1)
            } else {
                (pool.die.clone(), pool.count as usize)
            };
            meter.budget.spend(cost::OBJECT + 3.0 * cost::VISIT * count as f64)?;
            held.grow(OWN_BYTES + count * size_of::<(usize, i64, Wide)>())?;
            // AnyDice takes a single die from its lowest face, whatever the position order.
            let is_descending = count > 1 && settings.is_highest_first;
            let (steps, faces, weights) = (vec![0; count], vec![0; count], vec![Wide::of(0); count]);
            let mut wheel = Wheel { parameter, die, is_descending, steps, faces, weights };
            wheel.fill(0, 0);
            wheel.show(kind, argument, meter)?;
            wheels.push(wheel);
        }
        meter.budget.check(RUN_STEPS * wheels.iter().map(Wheel::throws).product::<f64>())?;
        Ok(Self { arguments, kinds, wheels, results: Tally::new(meter)?, _held: held })
    }

    /// Takes the `result` of this run, and turns to the next, if there is one. The first parameter varies fastest.
    pub fn advance(&mut self, result: &Value, meter: &Meter) -> Result<bool> {
        meter.budget.spend(RUN_STEPS + ARGUMENT_STEPS * self.arguments.len() as f64)?;
        let weight = Wide::product(self.wheels.iter().filter_map(|wheel| wheel.weights.last()));
        match result {
            Value::Dice(pool) => self.results.add_die(&*pool.total(meter)?, weight, meter)?,
            _ => self.results.add(result.number(meter)?, weight)?,
        }
        for wheel in &mut self.wheels {
            let has_more = wheel.turn();
            wheel.show(self.kinds[wheel.parameter], &mut self.arguments[wheel.parameter], meter)?;
            if has_more {
                return Ok(true);
            }
        }
        Ok(false)
    }

    pub fn finish(self, meter: &Meter) -> Result<Value> {
        self.results.finish(meter).map(Value::from)
    }
}
