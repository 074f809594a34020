//! `output` statements.

use super::Machine;
use crate::Result;
use crate::anydice::AnyDiceOutput;
use crate::anydice::program::Piece;
use crate::anydice::value::{Die, Value};
use crate::dice::Distribution;
use crate::message::AnyDiceFault;
use crate::odds::{Weight, Wide, cost};

const MAX_OUTPUTS: usize = 10_000;
/// An outcome and its probability in a `Distribution`.
const OUTCOME_BYTES: usize = 32;
/// A name shows the members of a sequence up to this long.
const MOST_SHOWN: usize = 12;

impl Machine<'_> {
    pub(super) fn output(&mut self, value: &Value, caption: Option<usize>) -> Result<()> {
        if self.outputs.len() == MAX_OUTPUTS {
            return Err(AnyDiceFault::TooManyOutputs.into());
        }
        let die = match value {
            Value::Dice(pool) => pool.total(&self.meter)?,
            _ => Die::with_faces(value.members(), &self.meter)?,
        };
        let name = match caption {
            Some(caption) => self.fill_in(&self.program.captions[caption])?,
            None => format!("output {}", self.outputs.len() + 1),
        };
        self.meter.spend(die.len(), cost::SORT)?;
        self.meter.visit(name.len())?;
        self.held_by_outputs.grow(name.len() + die.len() * OUTCOME_BYTES)?;
        self.outputs.push(AnyDiceOutput { name, odds: Distribution::of(&die.odds) });
        Ok(())
    }

    fn fill_in(&self, caption: &[Piece]) -> Result<String> {
        let mut name = String::new();
        for piece in caption {
            self.meter.spend(1, cost::OBJECT)?;
            match piece {
                Piece::Text(text) => name += text,
                Piece::Variable(slot) => name += &self.shown(self.variable(*slot)?)?,
            }
        }
        Ok(name)
    }

    /// A value as it would be written, with `?` for what is too long to write.
    fn shown(&self, value: &Value) -> Result<String> {
        let pool = match value {
            Value::Number(number) => return Ok(number.to_string()),
            Value::Sequence(long) if long.members().len() > MOST_SHOWN => return Ok("{?}".into()),
            Value::Sequence(short) => {
                let members: Vec<_> = short.members().iter().map(i64::to_string).collect();
                return Ok(format!("{{{}}}", members.join(", ")));
            }
            Value::Dice(pool) => pool,
        };
        self.meter.visit(pool.die.len())?;
        let count = if pool.count > 1 { pool.count.to_string() } else { String::new() };
        let is_plain = pool.die.faces().zip(1..).all(|(face, place)| face == (place, Wide::of(1)));
        Ok(match pool.die.len() {
            0 => "d{}".into(),
            sides if is_plain => format!("{count}d{sides}"),
            _ => format!("{count}d{{?}}"),
        })
    }
}
