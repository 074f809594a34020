//! Other rollers' modifiers that Longrun lacks. Each is refused by name, and rewritten where that can be done.

use super::Checker;
use crate::dice::syntax::{Attached, Attachment, Pool};
use crate::message::{DiceFault, ForeignModifier};
use crate::odds::pool::{Explosion, Test};
use crate::odds::value::{Faces, Relation};
use crate::{Result, Span};

/// A comprehension over `dice`, in which each is called `v`.
pub fn each_die(body: &str, dice: &str, filter: Option<&str>) -> String {
    let filter = filter.map(|filter| format!(" if {filter}")).unwrap_or_default();
    format!("{{{body} for v in {dice}{filter}}}")
}

/// Foundry's cap, under which all the dice of a pool share `most` explosions.
pub fn shared_cap_loop(dice: &str, faces: &Faces, most: i64, test: Test) -> String {
    let die = &faces.name;
    format!(
        "(let p = {dice} in let (total, due, left) = (p, count(p, {test}), {most}) while due > 0 and left > 0 \
         do (let r = {die} in (total + r, due - 1 + (r {test}), left - 1)) in total)"
    )
}

impl Checker<'_> {
    pub(super) fn refuse_foreign_modifiers(&self, pool: &Pool, span: Span) -> Result<()> {
        for attachment in &pool.attachments {
            let dice = || self.without(span, attachment.span);
            let (fault, rewrites) = match attachment.kind {
                Attached::Foreign(meaning, test) => {
                    let rewrites = match meaning {
                        ForeignModifier::Fumbles => self.without_fumbles(pool, attachment, span),
                        ForeignModifier::ShowMatches => vec![dice()],
                        _ if attachment.span[1] == span[1] => {
                            Vec::from_iter(rewrite(meaning, test, pool, &dice()))
                        }
                        _ => vec![],
                    };
                    (
                        DiceFault::ForeignModifier { found: self.text.slice(attachment.span), meaning },
                        rewrites,
                    )
                }
                Attached::Explode(Explosion { most: Some(most), .. }, test)
                    if attachment.spelling == "x" && pool.may_have_several() =>
                {
                    let faces = pool.fixed_faces().filter(|_| pool.attachments.len() == 1);
                    let rewrite = faces.map(|faces| shared_cap_loop(&dice(), faces, most.into(), test));
                    (DiceFault::SharedExplosionCap, Vec::from_iter(rewrite))
                }
                _ => continue,
            };
            return Err(fault
                .at(attachment.span)
                .suggest_all(rewrites.iter().map(|rewrite| self.text.splice(span, rewrite))));
        }
        Ok(())
    }

    /// The pool without Roll20's marks, and with Foundry's count of failures where nothing else is counted.
    fn without_fumbles(&self, pool: &Pool, fumbles: &Attachment, span: Span) -> Vec<String> {
        let unmarked =
            pool.attachments.iter().filter(|attachment| !matches!(attachment.spelling, "cs" | "cf"));
        let attached: String = unmarked.map(|attachment| self.text.slice(attachment.span)).collect();
        let plain = self.text.slice([span[0], pool.attached_at]) + &attached;
        if pool.is_tallied() {
            let successes = self.without(span, fumbles.span);
            let is_count = pool.may_have_several() && successes != plain;
            return if is_count { vec![plain, successes] } else { vec![plain] };
        }
        let test = fumbles.test().map_or("1".into(), |test| test.to_string().replace(' ', ""));
        let counted = format!("{plain}cs{test}");
        if pool.may_have_several() { vec![counted, plain] } else { vec![plain, counted] }
    }
}

/// What `dice` with a last modifier of this `meaning` is in Longrun's notation.
fn rewrite(meaning: ForeignModifier, test: Option<Test>, pool: &Pool, dice: &str) -> Option<String> {
    let die = || pool.fixed_faces().map(|faces| &faces.name);
    let threshold = test.and_then(|test| test.threshold);
    Some(match meaning {
        ForeignModifier::CountEven => each_die("v % 2 = 0", dice, None),
        ForeignModifier::CountOdd => each_die("v % 2 = 1", dice, None),
        ForeignModifier::Margin if matches!(test?.relation, Relation::Less | Relation::AtMost) => {
            format!("({} - {dice})", threshold?)
        }
        ForeignModifier::Margin => format!("({dice} - {})", threshold?),
        ForeignModifier::CountMatches if test.is_none_or(|test| test.relation == Relation::Equal) => {
            format!("count(sets({dice}), >={})", threshold.unwrap_or(2.into()))
        }
        ForeignModifier::Unique if test.is_none() && pool.attachments.len() == 1 => {
            format!("draw({}, {})", pool.starting_size()?, die()?)
        }
        ForeignModifier::RerollAndAdd => {
            format!("(let p = {dice} in p + (if count(p, {}) > 0 then {} else 0))", test?, die()?)
        }
        ForeignModifier::DropFaces => {
            let stays = Test { relation: test?.relation.negated(), threshold };
            each_die("v", dice, Some(&format!("v {stays}")))
        }
        _ => return None,
    })
}
