//! Ways of asking for several rolls that would read here as one roll, or as none.

use super::Checker;
use crate::dice::syntax::{Expr, Kind, reads_as_die};
use crate::message::Misreading;
use crate::odds::value::{Number, Op};

/// Whether it adds up dice and bonuses that are all above 0.
pub(super) fn is_positive_roll(expr: &Expr) -> bool {
    let is_dice = |term: &Expr| {
        let pool = term.as_pool().filter(|pool| !pool.is_tallied() && pool.kept_size() > Some(0));
        pool.and_then(|pool| pool.fixed_faces()).is_some_and(|faces| faces.is_plain())
    };
    let is_bonus = |term: &Expr| term.as_number() > Some(Number::ZERO);
    let terms = expr.summands();
    terms.iter().any(|term| is_dice(term)) && terms.iter().all(|term| is_dice(term) || is_bonus(term))
}

impl Checker<'_> {
    pub(super) fn check_whole_roll(&mut self, roll: &Expr) {
        match &roll.kind {
            Kind::Literal(_) => self.check_repeat_as_comment(roll),
            Kind::Chain(first, rest) => self.check_joined_rolls(roll, first, rest),
            _ => {}
        }
    }

    /// Chat bots repeat with `3#d20+5`.
    fn check_repeat_as_comment(&mut self, times: &Expr) {
        let after = self.text.slice([times.span[1], self.text.end()]).to_ascii_lowercase();
        let Some(comment) = after.trim_start_matches(' ').strip_prefix('#') else { return };
        let dice = comment.trim_start_matches(|c: char| c == ' ' || c.is_ascii_digit());
        let word = dice.split(|c: char| !c.is_alphanumeric()).next().unwrap_or_default();
        if reads_as_die(word) {
            let mark = after.len() - comment.trim_start_matches(' ').len();
            self.refuse(
                Misreading::RepeatAsComment,
                [times.span[1], times.span[1] + mark as u32],
                ["x ".into()],
            );
        }
    }

    /// `d20+5 and d8+3` is two rolls, or their sum.
    fn check_joined_rolls(&mut self, roll: &Expr, first: &Expr, rest: &[(Op, Expr)]) {
        let rolls: Vec<_> = [first].into_iter().chain(rest.iter().map(|(_, roll)| roll)).collect();
        if rest.iter().all(|(op, _)| matches!(op, Op::And | Op::Or))
            && rolls.iter().all(|roll| is_positive_roll(roll))
        {
            let written: Vec<_> = rolls.iter().map(|roll| self.text.slice(roll.span)).collect();
            let sum = (rest[0].0 == Op::And).then(|| written.join(" + "));
            self.refuse(Misreading::RollsJoined, roll.span, [written.join("; ")].into_iter().chain(sum));
        }
    }

    /// `d20+11/+6/+1` lists the bonuses of three attacks.
    pub(super) fn check_listed_bonuses(&mut self, chain: &Expr, first: &Expr, rest: &[(Op, Expr)]) {
        if let [(Op::Divide, second), ..] = rest
            && first.as_literal().is_some()
            && self.text.find([first.span[1], second.span[0]], "+").is_some()
        {
            self.refuse(Misreading::SeveralBonuses, chain.span, []);
        }
    }

    /// In `d20+5 / d8+3` the spaces set the slash between two rolls, and not between the 5 and the d8.
    pub(super) fn check_slash_between_rolls(&mut self, first: &Expr, rest: &[(Op, Expr)]) {
        if let [(Op::Divide, second), ..] = rest
            && first.as_literal().is_some()
            && second.as_pool().is_some()
            && self.text.spaces_at(first.span[1]).is_some()
            && self.text.find([first.span[0].saturating_sub(1), first.span[0]], "+-").is_some()
        {
            self.refuse(Misreading::TwoRolls, [first.span[1], second.span[0]], ["; ".into()]);
        }
    }
}
