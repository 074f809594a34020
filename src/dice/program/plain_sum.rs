//! A roll that only adds up numbered dice and whole numbers, with no label or modifier.

use super::{Kind, Program};
use crate::dice::Text;
use serde::Serialize;

#[derive(Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct PlainSum {
    /// In the order written, with each number of faces once.
    dice: Vec<PlainDice>,
    bonus: f64,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
struct PlainDice {
    count: u32,
    faces: u32,
}

impl PlainSum {
    /// `code` is the line that the program is a roll of.
    pub fn of(program: &Program, code: &Text) -> Option<Self> {
        let mut sum = Self::default();
        for (minus, term) in program.body.terms() {
            match &term.as_written().kind {
                Kind::Literal(number) if minus => sum.bonus -= number.as_whole()? as f64,
                Kind::Literal(number) => sum.bonus += number.as_whole()? as f64,
                Kind::Dice(dice) if !minus => {
                    let (count, faces) = dice.plain().filter(|(_, faces)| faces.is_plain())?;
                    sum.add(count, faces.count)?;
                }
                _ => return None,
            }
        }
        let has_label = code.find(program.span, "[［").is_some();
        (!has_label).then_some(sum)
    }

    fn add(&mut self, count: u32, faces: u32) -> Option<()> {
        match self.dice.iter_mut().find(|known| known.faces == faces) {
            Some(known) => known.count = known.count.checked_add(count)?,
            None if count > 0 => self.dice.push(PlainDice { count, faces }),
            None => {}
        }
        Some(())
    }
}
