//! Marks and spaces that could join digits into one number, or two rolls into one.

use super::Checker;
use crate::Span;
use crate::dice::syntax::{Expr, Kind, Members, Pool};
use crate::message::{Misreading, Note};

impl Checker<'_> {
    /// `1.000` and `1,000` are a thousand to their writers. `1.500` and `{1,500}` have two meanings.
    pub(super) fn check_grouped_digits(&mut self, span: Span) {
        let written = self.text.slice(span);
        let digits = written.replace(['.', ','], "");
        if written.contains(".000") || written.contains(",0") {
            self.refuse(Misreading::Thousands { written }, span, [digits]);
        } else if written.contains('.') && !written.contains(',') && written.ends_with('0') {
            self.note(Note::DecimalPoint { written }, [(span, digits)]);
        }
    }

    /// `d20+5 d8+3` is two rolls, where `2 d6 + 1 d4` spaces all its dice alike.
    pub(super) fn check_spaced_counts(&mut self, operands: &[&Expr]) {
        let gaps: Vec<_> = operands.iter().map(|operand| self.gap_after_count(operand)).collect();
        let Some(first) = operands.iter().position(|operand| operand.as_pool().is_some()) else { return };
        for place in (first + 1..operands.len()).filter(|_| gaps[first].is_none()) {
            let Some(gap) = gaps[place] else { continue };
            let operator = self.text.slice([operands[place - 1].span[1], operands[place].span[0]]);
            let has_bonus = operands
                .get(place + 1)
                .is_some_and(|next| next.as_literal().is_some() || gaps[place + 1].is_some());
            if has_bonus || !operator.ends_with(char::is_whitespace) || operator.contains(['<', '>', '=']) {
                self.refuse(
                    Misreading::TwoRolls,
                    gap,
                    ["; ".into()].into_iter().chain((!has_bonus).then(String::new)),
                );
            } else {
                self.note(
                    Note::SpacedCount { written: self.text.slice(operands[place].span) },
                    [(gap, "; ".into())],
                );
            }
        }
    }

    /// `(d20+5) d8` is two rolls, where `(d4+1) d6` is that many dice.
    pub(super) fn check_spaced_bracket(&mut self, count: &Expr) {
        let is_d20 =
            |term: &&Expr| term.as_pool().and_then(Pool::fixed_faces).is_some_and(|faces| faces.count == 20);
        if let Some(gap) = self.text.spaces_at(count.span[1])
            && count.inner().operands().iter().any(is_d20)
        {
            self.refuse(Misreading::TwoRolls, gap, ["; ".into(), String::new()]);
        }
    }

    /// The spaces between a written number of dice and its `d`.
    fn gap_after_count(&self, operand: &Expr) -> Option<Span> {
        let Kind::Pool(pool) = &operand.kind else { return None };
        let Members::Dice { count, .. } = &pool.members else { return None };
        self.text.spaces_at(count.span[1]).filter(|_| matches!(count.kind, Kind::Literal(_)))
    }
}
