//! Rewrites of text that is left over after a roll. Each follows from a rule that says what the writer meant, and
//! takes in every word. Whatever no rule covers gets none.

use super::boost::edge_edits;
use super::cursor::LINE_BREAKS;
use super::dice::reads_as_die;
use super::expression::RELATIONS;
use super::{Expr, Kind, Parser};
use crate::message::DiceFault;
use crate::odds::pool::Keep;
use crate::odds::value::Relation;
use crate::{Error, Span};

/// Modifiers that stand apart from their dice, as in Dice Maiden, whose tests take in the faces beyond the number.
const SPACED: [(&str, &str); 11] = [
    ("ie", "!>="),
    ("ir", "rr<="),
    ("t", "t"),
    ("f", "f<="),
    ("k", "kh"),
    ("kh", "kh"),
    ("kl", "kl"),
    ("dl", "dl"),
    ("dh", "dh"),
    ("ro", "ro"),
    ("rr", "rr"),
];
const KEEP: &str = "keep tieni";
const DROP: &str = "drop scarta";
const HIGHEST: &str = "highest best alto";
const LOWEST: &str = "lowest worst basso";
const ADVANTAGE: &str = "adv advantage vantaggio";
const DISADVANTAGE: &str = "dis disadv disadvantage svantaggio";
const AGAINST: &str = "vs dc ac cd ca";
const FILLERS: &str = "the with il più con";
/// Words for rules that have no rewrite. A comment or a label would throw them away.
const OTHER_RULES: &str = "reroll rerolls rerolled rerolling explode explodes exploding open ended penetrating \
    compounding plus minus times twice double doubled half halved each per min max minimum maximum crit critical \
    success successes count total above below over under or if round rounded median unique keeping dropping \
    higher lower versus against ritira rilancia esplosivo esplosivi meno metà doppio successi contro";
/// Up to this length, a word is likelier to be some roller's modifier than a remark.
const LONGEST_MODIFIER: usize = 2;

fn is_one_of(word: &str, words: &str) -> bool {
    words.split_whitespace().any(|listed| listed == word)
}

/// Whether it is plain words, and none of them a rule.
fn is_remark(text: &str) -> bool {
    let rules = [KEEP, DROP, HIGHEST, LOWEST, ADVANTAGE, DISADVANTAGE, OTHER_RULES];
    let text = text.to_ascii_lowercase();
    let mut words = text.split([' ', '-', '\'', ',', '.', '(', ')']);
    words.clone().any(|word| word.len() > LONGEST_MODIFIER)
        && text.starts_with(char::is_alphabetic)
        && words.all(|word| {
            word.chars().all(char::is_alphabetic) && !rules.iter().any(|rule| is_one_of(word, rule))
        })
}

/// A word's letters, and the digits after them.
fn split_number(word: &str) -> (&str, &str) {
    word.split_at(word.trim_end_matches(|c: char| c.is_ascii_digit()).len())
}

/// `dl1` for `drop lowest`, and `t6!>=10` for `t6 ie10`.
fn as_modifiers(words: &[&str]) -> Option<String> {
    let letter = |word: &str, table: [(&str, char); 2]| {
        table.iter().find(|(words, _)| is_one_of(word, words)).map(|found| found.1)
    };
    if let [verb, end, amount @ ..] = words
        && let Some(verb) = letter(verb, [(KEEP, 'k'), (DROP, 'd')])
    {
        let amount: u32 = if amount.is_empty() { 1 } else { amount.join(" ").parse().ok()? };
        return Some(format!("{verb}{}{amount}", letter(end, [(HIGHEST, 'h'), (LOWEST, 'l')])?));
    }
    let (mut others, mut keeps) = (String::new(), String::new());
    for (letters, number) in words.iter().map(|word| split_number(word)) {
        let (_, modifier) = SPACED.iter().find(|(spelling, _)| *spelling == letters && !number.is_empty())?;
        let modifier = if number == "1" { modifier.trim_end_matches("<=") } else { modifier };
        // Rollers that take spaced modifiers keep and drop last.
        *if modifier.starts_with(['k', 'd']) { &mut keeps } else { &mut others } +=
            &format!("{modifier}{number}");
    }
    Some(others + &keeps)
}

/// The 15 of `DC15` or `vs AC 15`.
fn as_target(words: &[&str]) -> Option<u32> {
    let text = words.join(" ");
    let (names, number) = split_number(&text);
    let is_target = !names.is_empty() && names.split_whitespace().all(|name| is_one_of(name, AGAINST));
    number.parse().ok().filter(|_| is_target)
}

/// `2d6 [fire] + d4 [cold]` for `2d6 fire + d4 cold`.
fn with_labels(sum: &str) -> Option<String> {
    let labelled = |term: &str| match term.trim().split_once(' ') {
        Some((value, words)) => is_remark(words).then(|| format!("{value} [{}]", words.trim())),
        None => Some(term.trim().into()),
    };
    let terms: Option<Vec<_>> = sum.split('+').map(labelled).collect();
    Some(terms?.join(" + "))
}

impl Parser<'_> {
    /// The fault of the text that follows `roll`.
    pub(super) fn left_over(&mut self, roll: &Expr) -> Error {
        let text = self.cursor.text;
        let start = self.cursor.skip_spaces();
        let rewrite = self.after_slip(roll).or_else(|| self.after_brackets()).or_else(|| self.in_words(roll));
        let found = text.slice([start, text.end()]).trim_end().into();
        DiceFault::LeftOver { found }.at([start, text.end()]).suggest_all(rewrite)
    }

    /// Passes what comes next on this line, short of any of `stops`. Gives it in its plain spelling, with its span.
    fn phrase(&mut self, stops: &str) -> (String, Span) {
        let start = self.cursor.offset();
        let line_end = self.cursor.text.find([start, self.cursor.text.end()], LINE_BREAKS);
        let mut phrase = String::new();
        while let Some(next) = self.cursor.peek()
            && !stops.contains(next)
            && line_end != Some(self.cursor.offset())
        {
            phrase.push(next);
            self.cursor.position += 1;
        }
        let words = phrase.trim_end();
        self.cursor.position -= phrase.len() - words.len();
        (words.into(), self.cursor.since(start))
    }

    /// One character that stands for another.
    fn after_slip(&mut self, roll: &Expr) -> Option<String> {
        let (text, start) = (self.cursor.text, self.cursor.offset());
        let replaced = |with: &str| Some(text.splice([start, start + 1], with));
        let follows_digit = start == roll.span[1] && text.slice([start - 1, start]).parse::<u8>().is_ok();
        let (next, word) = self.cursor.look_ahead(|cursor| {
            let next = cursor.peek();
            cursor.position += 1;
            cursor.skip_spaces();
            (next, cursor.word())
        });
        let is_die = |word: &str| reads_as_die(word.trim_start_matches(|c: char| c.is_ascii_digit()));
        // After dice, as in `2d6ro1,2`, a comma lists faces.
        let ends_in_dice = roll.operands().last().is_some_and(|last| last.as_pool().is_some());
        let is_decimal = follows_digit && !ends_in_dice && word.parse::<u32>().is_ok() && word.len() < 3;
        // Dice Maiden drops dice with `4d6 d1`.
        let may_drop = ends_in_dice && is_one_of(&self.cursor.word(), "d1 d2 d3");
        // After anything else, `x2` may as well ask for two rolls.
        let is_factor = |factor: u32| match &roll.kind {
            Kind::Pool(pool) => pool.fixed_faces().is_some_and(|faces| factor > faces.count),
            kind => matches!(kind, Kind::Brackets(_)),
        };
        match next? {
            'x' if word.parse().is_ok_and(is_factor) => replaced("*"),
            '[' => Some(text.splice([roll.span[1], start], "; ")),
            'o' if follows_digit && self.cursor.word() == "o" && text.slice([start, start + 1]) == "O" => {
                replaced("0")
            }
            ',' if is_die(&word) => replaced(";"),
            ',' if is_decimal && self.cursor.sees_digit_at(1) => replaced("."),
            ')' | '}' | ']' if start + 1 == text.end() => replaced(""),
            _ if may_drop => None,
            _ if start > roll.span[1] && is_die(&self.cursor.word()) && roll.as_literal().is_none() => {
                // Bare dice side by side are one handful. With a d20 or a bonus, each is a roll of its own.
                let is_handful = roll.as_pool().is_some()
                    && edge_edits(roll, Keep::Highest).is_none()
                    && !self.cursor.rest().any(|c| "+-<>=".contains(c));
                Some(text.splice([roll.span[1], start], if is_handful { " + " } else { "; " }))
            }
            _ => None,
        }
    }

    /// `(2d6)r<6` throws the total again, and Avrae's `(d6,d8)kh1` keeps among totals.
    fn after_brackets(&mut self) -> Option<String> {
        let [start, end] = self.last_brackets.filter(|brackets| brackets[1] == self.cursor.offset())?;
        let text = self.cursor.text;
        let inside = text.slice([start + 1, end - 1]);
        if ["kh", "kl", "dh", "dl", "ph", "pl"].iter().any(|keep| self.cursor.sees(keep)) {
            return Some(text.splice([start, end], &format!("{{{inside}}}")));
        }
        self.cursor.look_ahead(|cursor| {
            let once = cursor.eat_any(&[("ro", true), ("rr", false), ("r", false)])?;
            let relation = cursor.eat_any(&RELATIONS).unwrap_or(Relation::Equal);
            let stands = format!("total {} {}", relation.negated().symbol(), cursor.signed_number().ok()??);
            let rerolled = if once {
                format!("(let total = {inside} in if {stands} then total else {inside})")
            } else {
                format!("(let total = {inside} given {stands} in total)")
            };
            Some(text.splice([start, cursor.offset()], &rerolled))
        })
    }

    /// Words that stand apart: modifiers, advantage, a target, labels or a remark.
    fn in_words(&mut self, roll: &Expr) -> Option<String> {
        let text = self.cursor.text;
        let (phrase, [start, end]) = self.phrase(";+");
        let spoken = [roll.span[1], end];
        let words: Vec<_> =
            phrase.split([' ', ',']).filter(|word| !word.is_empty() && !is_one_of(word, FILLERS)).collect();
        if start == roll.span[1] && !phrase.starts_with(',') || words.is_empty() {
            return None;
        }
        let last = *roll.operands().last()?;
        if let Some(modifiers) = as_modifiers(&words) {
            // One die leaves nothing to choose among.
            let fits = last.as_pool()?.may_have_several() || !modifiers.contains(['k', 'd']);
            return fits.then(|| text.splice(spoken, &modifiers));
        }
        if let Some(target) = as_target(&words) {
            return edge_edits(roll, Keep::Highest).map(|_| text.splice(spoken, &format!(" >= {target}")));
        }
        for (names, keep, modifier) in
            [(ADVANTAGE, Keep::Highest, "kh1"), (DISADVANTAGE, Keep::Lowest, "kl1")]
        {
            if is_one_of(&words.join(" "), names) {
                let pair = roll
                    .operands()
                    .into_iter()
                    .find(|term| text.slice(term.span).eq_ignore_ascii_case("2d20"));
                let edits =
                    pair.map(|pair| vec![([pair.span[1]; 2], modifier.into())]).or(edge_edits(roll, keep))?;
                return Some(text.edited(&[edits, vec![(spoken, String::new())]].concat()));
            }
        }
        if self.cursor.symbol("+") {
            let sum = [roll.span[0], self.phrase(";").1[1]];
            return Some(text.splice(sum, &with_labels(&text.slice(sum))?));
        }
        is_remark(&phrase).then(|| text.splice([start; 2], "# "))
    }
}
