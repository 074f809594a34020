//! Other rollers' spellings, and slips, that can be read here but that nobody would mean as they read. Each is
//! refused, with the rewrite that its writer meant.

use super::Checker;
use super::foreign::{each_die, shared_cap_loop};
use super::reach::{Reach, is_rarely_passed, reach};
use crate::Span;
use crate::dice::syntax::{Attached, Attachment, Expr, Kind, Members, Pool};
use crate::message::{Misreading, Note};
use crate::odds::pool::{Keep, Test};
use crate::odds::value::{Datum, Op, Relation};

impl Checker<'_> {
    /// Keeps the first misreading, with a whole text for each replacement of `span`. It does not stop the check,
    /// since a stored roll is still read as it was written.
    pub(super) fn refuse(
        &mut self,
        misreading: Misreading,
        span: Span,
        replacements: impl IntoIterator<Item = String>,
    ) {
        let rewrites = replacements.into_iter().map(|replacement| self.text.splice(span, &replacement));
        self.misread.get_or_insert_with(|| misreading.at(span).suggest_all(rewrites));
    }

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
    pub(super) fn check_spaced_counts(&mut self, chain: &Expr) {
        let operands = chain.operands();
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

    /// The spaces between a written number of dice and its `d`.
    fn gap_after_count(&self, operand: &Expr) -> Option<Span> {
        let Kind::Pool(pool) = &operand.kind else { return None };
        let Members::Dice { count: Expr { kind: Kind::Literal(_), span: [_, end] }, .. } = &pool.members
        else {
            return None;
        };
        let after = self.text.slice([*end, pool.attached_at]);
        let spaces = after.chars().take_while(|c| c.is_whitespace()).count() as u32;
        (spaces > 0).then_some([*end, end + spaces])
    }

    /// In `1d20cs>19+5`, `cs` is Roll20's mark for a critical: nobody adds 5 to whether one die showed 20.
    pub(super) fn check_critical_marks(&mut self, chain: &Expr) {
        let operands = chain.operands();
        if operands.iter().all(|operand| operand.is_count()) {
            return;
        }
        for operand in operands {
            if let Kind::Pool(pool) = &operand.kind
                && let [mark @ Attachment { spelling: "cs", span, .. }] =
                    pool.tallies().collect::<Vec<_>>()[..]
                && pool.kept_size() == Some(1)
                && pool.attachments.iter().all(|other| other.spelling != "cf")
                && mark.test().is_some_and(|test| is_rarely_passed(pool, test))
            {
                self.refuse(
                    Misreading::CriticalMark { written: self.text.slice(*span) },
                    *span,
                    [String::new()],
                );
            }
        }
    }

    /// The test of one modifier or tally.
    pub(super) fn check_test(&mut self, pool: &Pool, place: usize) {
        let attachment @ Attachment { spelling, span, .. } = &pool.attachments[place];
        let (Some(test), Some(faces)) = (attachment.test(), pool.fixed_faces()) else { return };
        let written = self.text.slice(*span);
        // Roll20's `d10!>10` includes the 10.
        let (end, inclusive) = match test.relation {
            Relation::Greater => (faces.top, Relation::AtLeast),
            Relation::Less => (faces.lowest, Relation::AtMost),
            _ => (faces.top, test.relation),
        };
        if inclusive != test.relation
            && test.threshold == Some(end)
            && !spelling.is_empty()
            && reach(pool, pool.before_test(place), test) == Reach::NeverPasses
        {
            let is_mark = *spelling == "cs" && pool.kept_size() == Some(1);
            let rewrite =
                if is_mark { String::new() } else { format!("{spelling}{}{end}", inclusive.symbol()) };
            return self.refuse(Misreading::StrictAtEnd { written }, *span, [rewrite]);
        }
        // Only Dice Maiden has `t`, and there `f2` fails on 2 or less.
        let (end, relation) = match *spelling {
            "f" | "r" => (faces.lowest, "<="),
            "e" => (faces.top, ">="),
            _ => return,
        };
        if let Some(face) = test.threshold.filter(|face| *face != end)
            && self.text.find(*span, "<>=≤≥").is_none()
            && pool.tallies().any(|tally| tally.spelling == "t")
            && pool.attachments.iter().filter(|other| other.spelling == *spelling).count() == 1
        {
            self.refuse(Misreading::OneFace { written }, *span, [format!("{spelling}{relation}{face}")]);
        }
    }

    /// Two attachments that are one modifier in another roller, and `df` alone.
    pub(super) fn check_last_attachments(&mut self, pool: &Pool, span: Span) {
        let dice = |first: &Attachment| self.text.slice([span[0], first.span[0]]);
        let from = |first: &Attachment| self.text.slice([first.span[0], span[1]]);
        let Some((last, earlier)) = pool.attachments.split_last() else { return };
        let is_only_tally = pool.tallies().count() == 1;
        let (misreading, rewrites) = match (earlier.last(), last.spelling, last.test()) {
            (Some(keep @ Attachment { spelling: "k", .. }), "", Some(test))
                if keep.span[1] == keep.span[0] + 1 =>
            {
                let passing = each_die("v", &dice(keep), Some(&format!("v {test}")));
                // Avrae has no >= or <=, so with those the highest die may be meant.
                let highest = matches!(test.relation, Relation::AtLeast | Relation::AtMost)
                    .then(|| format!("{}kh1 {test}", dice(keep)));
                (
                    Misreading::KeepByTest { written: from(keep) },
                    highest.into_iter().chain([passing]).collect(),
                )
            }
            (Some(sort @ Attachment { spelling: "s", .. }), "f", Some(test)) if is_only_tally => (
                Misreading::SubtractsFailures,
                vec![each_die(&format!("if v {test} then -v else v"), &dice(sort), None)],
            ),
            (_, "df", Some(test)) if is_only_tally => (
                Misreading::DeductsFailures,
                vec![each_die(&format!("if v {test} then -1 else v"), &dice(last), None)],
            ),
            (Some(reroll @ Attachment { spelling: "r" | "rr" | "xo", .. }), "", Some(test)) => {
                let Some(cap) = reroll.test().and_then(|cap| cap.threshold) else { return };
                let is_low = matches!(test.relation, Relation::Equal | Relation::Less | Relation::AtMost);
                if !is_low || self.text.find(reroll.span, "<>=").is_some() {
                    return;
                }
                if reroll.spelling == "xo"
                    || !is_rarely_passed(pool, test)
                    || test.threshold == pool.fixed_faces().map(|faces| faces.top)
                {
                    return self.note(Note::NumberIsFace { written: from(reroll) }, []);
                }
                let (dice, written) = (dice(reroll), from(reroll));
                let rewrite = if pool.may_have_several() {
                    format!("{}cs{}", self.text.slice([span[0], last.span[0]]), from(last))
                } else {
                    format!(
                        "(let (v, left) = ({dice}, {cap}) while v {test} and left > 0 do ({dice}, left - 1) in v)"
                    )
                };
                (Misreading::RerollCap { written }, vec![rewrite])
            }
            (Some(first), ..) => {
                let Some((high, low)) = both_ends(first.kind, last.kind) else { return };
                let fits = pool
                    .size_after(&earlier[..earlier.len() - 1])
                    .is_none_or(|size| high.saturating_add(low) <= size);
                let ends = format!("(let p = {} in highest(p, {high}) + lowest(p, {low}))", dice(first));
                (Misreading::SecondKeep, vec![if fits { ends } else { dice(first) }])
            }
            _ => return,
        };
        self.refuse(misreading, span, rewrites);
    }

    /// `1d6x10=6` would ask whether ten times a die is 6, where Foundry explodes on 6 at most ten times.
    pub(super) fn check_multiplied_cap(&mut self, whole: &Expr, left: &Expr, test: Test) {
        let Kind::Chain(dice, rest) = &left.kind else { return };
        if let (Kind::Pool(pool), [(Op::Multiply, factor)]) = (&dice.kind, rest.as_slice())
            && self.text.slice([dice.span[1], factor.span[0]]).eq_ignore_ascii_case("x")
            && let Some((faces, most)) = pool.fixed_faces().zip(factor.as_literal().and_then(Datum::as_whole))
            && reach(pool, &pool.attachments, test) == Reach::Either
        {
            let rewrite = shared_cap_loop(&self.text.slice(dice.span), faces, most, test);
            self.refuse(
                Misreading::ExplosionCap { written: self.text.slice(whole.span) },
                whole.span,
                [rewrite],
            );
        }
    }

    /// `d10e[>=8]` and `4d6kh[3]` hold a modifier's argument where a label stands.
    pub(super) fn check_label_after_dice(&mut self, labelled: &Expr, label: &str, whole: Span) {
        let Kind::Pool(pool) = &labelled.kind else { return };
        let is_bare = |last: &Attachment| {
            last.spelling.starts_with(char::is_alphabetic)
                && !last.spelling.starts_with('s')
                && self.text.slice(last.span).eq_ignore_ascii_case(last.spelling)
        };
        let argument = label.replace(' ', "");
        let numbers = argument.trim_start_matches(['<', '>', '=', '≤', '≥']);
        let is_numbers = numbers.ends_with(|c: char| c.is_ascii_digit())
            && numbers.chars().all(|c| c.is_ascii_digit() || ",.-".contains(c));
        if is_numbers && (numbers != argument || pool.attachments.last().is_some_and(is_bare)) {
            let attached = numbers.parse::<u32>().is_ok().then(|| argument.clone());
            self.refuse(
                Misreading::TestInLabel { label: label.into() },
                [labelled.span[1], whole[1]],
                attached,
            );
        }
    }
}

/// How many are kept at the top and at the bottom, where the second keep has nothing left to choose among.
fn both_ends(first: Attached, second: Attached) -> Option<(u32, u32)> {
    match (first, second) {
        (Attached::Keep(Keep::Highest, high), Attached::Keep(Keep::Lowest, low)) if low >= high => {
            Some((high, low))
        }
        (Attached::Keep(Keep::Lowest, low), Attached::Keep(Keep::Highest, high)) if high >= low => {
            Some((high, low))
        }
        _ => None,
    }
}
