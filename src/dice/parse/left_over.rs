//! Text after the end of a roll, and guesses at what it was meant to be.

use super::{Parser, members};
use crate::{Code, Error};

/// `d20+5 adv` with its advantage written out.
fn with_advantage(before: &str, word: &str) -> Option<String> {
    let keep = match word {
        "adv" | "advantage" => "kh1",
        "dis" | "disadv" | "disadvantage" => "kl1",
        _ => return None,
    };
    let bonus = ["d20", "1d20", "D20", "1D20"].iter().find_map(|die| before.trim().strip_prefix(die))?;
    Some(format!("2d20{keep}{bonus}"))
}

impl Parser {
    pub(super) fn left_over(&self) -> Error {
        let cursor = &self.cursor;
        let span @ [start, _] = [cursor.offset(), cursor.end()];
        let (before, rest, word) = (cursor.slice([0, start]), cursor.slice(span), cursor.word());
        let (roll, is_apart) = (before.trim_end(), before.ends_with(char::is_whitespace));
        let replaced = |with: &str| cursor.splice([start, start + 1], with);
        let error =
            Error::new(Code::Syntax, format!("“{}” is left over after the roll.", rest.trim_end())).at(span);
        if let Some(written_out) = with_advantage(roll, &rest.trim().to_ascii_lowercase()) {
            return error.suggest(written_out);
        }
        let joined = match cursor.peek() {
            Some('x') => replaced("*"),
            Some('o') if !is_apart => replaced("0"),
            Some(',') if (1..=3).all(|ahead| cursor.sees_digit_at(ahead)) => replaced(""),
            Some(',') => replaced(";"),
            Some(')' | '}' | ']') => return error.suggest(replaced("")),
            // A modifier after a space. More dice are likelier to want a plus.
            Some(c) if !c.is_ascii_digit() && !members::reads_as_die(&word) => format!("{roll}{rest}"),
            _ => format!("{roll} + {rest}"),
        };
        // What touches the dice and holds a figure is a slip of the finger, not a comment.
        let is_comment = is_apart || !rest.contains(|c: char| c.is_ascii_digit());
        let error = error.suggest(joined);
        if is_comment { error.suggest(format!("{roll} # {rest}")) } else { error }
    }
}
