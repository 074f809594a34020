//! Text after the end of a roll, and guesses at what it was meant to be.

use super::Parser;
use super::dice::reads_as_die;
use super::spelled_out::is_rule;
use crate::Error;
use crate::message::DiceFault;

/// `2d6 [fire] + d4 [cold]` for `2d6 fire + d4 cold`, unless one of the words looks like a rule.
fn with_labels(sum: &str) -> Option<String> {
    let labelled = |term: &str| match term.trim().split_once(' ') {
        Some((_, words)) if is_rule(&words.to_lowercase()) => None,
        Some((value, words)) => Some(format!("{value} [{}]", words.trim())),
        None => Some(term.trim().into()),
    };
    let terms: Option<Vec<_>> = sum.split('+').map(labelled).collect();
    Some(terms?.join(" + "))
}

impl Parser<'_> {
    pub(super) fn left_over(&mut self) -> Error {
        let text = self.cursor.text;
        let span @ [start, _] = [self.cursor.offset(), text.end()];
        let (before, rest) = (text.slice([0, start]), text.slice(span));
        let is_apart = before.ends_with(char::is_whitespace);
        let plain: String = self.cursor.rest().take_while(|&c| c != '#').collect();
        let is_rule = is_rule(&plain);

        let mut rewrites = self.rewrites_of_slip(is_apart);
        let is_modifier = is_rule && rewrites.is_empty() && plain.starts_with(char::is_alphabetic);
        rewrites.extend(self.rewrites_of_stray_modifiers());
        if plain.starts_with(char::is_alphabetic) && plain.contains('+') {
            rewrites.extend(with_labels(&text.slice([0, text.end()])));
        }
        // A comment would throw a rule away.
        if !is_rule && plain.starts_with(char::is_alphabetic) {
            rewrites.push(format!("{} # {rest}", before.trim_end()));
        }
        let found = rest.trim_end().into();
        let fault =
            if is_modifier { DiceFault::UnknownModifier { found } } else { DiceFault::LeftOver { found } };
        fault.at(span).suggest_all(rewrites)
    }

    /// Rewrites that take the next character for a slip of the finger.
    fn rewrites_of_slip(&self, is_apart: bool) -> Vec<String> {
        let (cursor, start) = (&self.cursor, self.cursor.offset());
        let replaced = |with: &str| cursor.text.splice([start, start + 1], with);
        let digits = cursor.rest().skip(1).take_while(char::is_ascii_digit).count();
        let follows_digit = !is_apart && ('0'..='9').any(|digit| cursor.follows(digit));
        let added = || {
            let before = cursor.text.slice([0, start]);
            format!("{} + {}", before.trim_end(), cursor.text.slice([start, cursor.text.end()]))
        };
        match cursor.peek() {
            Some('x') => vec![replaced("*")],
            Some('o') if !is_apart => vec![replaced("0")],
            Some(',' | '.') if follows_digit && digits == 3 => vec![self.without_separators()],
            Some(',') if follows_digit && digits > 0 => vec![replaced("."), replaced(";")],
            Some(',') => vec![replaced(";")],
            Some('.') if cursor.follows('f') => self.rewrite_of_fate_variant().into_iter().collect(),
            Some(')' | '}' | ']') => vec![replaced("")],
            _ if cursor.sees_digit_at(0) || reads_as_die(&cursor.word()) => {
                self.rewrite_of_spaced_count().into_iter().chain([added()]).collect()
            }
            _ => vec![],
        }
    }

    /// `(n)d6` for `n d6`, and Dice Maiden's `6 4d6`, which is six rolls.
    fn rewrite_of_spaced_count(&self) -> Option<String> {
        let (text, start) = (self.cursor.text, self.cursor.offset());
        let (before, dice) = (text.slice([0, start]), text.slice([start, text.end()]));
        let before = before.trim_end();
        if before.trim_start().parse::<u32>().is_ok() {
            return Some(format!("{before}x {dice}"));
        }
        let (outside, name) = before.rsplit_once(' ')?;
        let is_count = name.chars().all(char::is_alphabetic) && !self.cursor.sees_digit_at(0);
        is_count.then(|| format!("{outside} ({name}){dice}"))
    }

    /// The text with the separators taken out of the number that the cursor stands in.
    fn without_separators(&self) -> String {
        let text = self.cursor.text;
        let length = self.cursor.rest().take_while(|&c| c.is_ascii_digit() || c == ',' || c == '.').count();
        let span = [self.cursor.offset(), self.cursor.offset() + length as u32];
        let start = text.slice([0, span[0]]);
        let kept = start.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
        let number = format!("{}{}", &start[kept.len()..], text.slice(span)).replace([',', '.'], "");
        format!("{kept}{number}{}", text.slice([span[1], text.end()]))
    }

    /// rpg-dice-roller's `dF.2` is the usual Fate die, and its `dF.1` has four blank faces.
    fn rewrite_of_fate_variant(&self) -> Option<String> {
        let start = self.cursor.offset();
        let faces = match self.cursor.peek_at(1)? {
            '1' => "{-1,4x 0,1}",
            '2' => "F",
            _ => return None,
        };
        Some(self.cursor.text.splice([start - 1, start + 2], faces))
    }
}
