//! Comments. One runs from `#` to the end of its line, or to a `;` that dice follow.

use super::dice::reads_as_die;
use std::ops::Range;

/// The places of the comments among `chars`, which are in their plain spelling.
pub fn comments(chars: &[char]) -> Vec<Range<usize>> {
    let mut comments = vec![];
    let mut place = 0;
    while let Some(rest) = chars.get(place..).filter(|rest| !rest.is_empty()) {
        let enclosed =
            |close: char| rest[1..].iter().position(|&c| c == close).map_or(rest.len(), |end| end + 2);
        place += match rest {
            ['[', '[', ..] => 2,
            ['[', ..] => enclosed(']'),
            [quote @ ('"' | '\''), ..] => enclosed(*quote),
            ['#', ..] => {
                let length = comment_length(rest);
                comments.push(place..place + length);
                length
            }
            _ => 1,
        };
    }
    comments
}

fn comment_length(comment: &[char]) -> usize {
    let ends_at = |place: &usize| match comment[*place] {
        '\n' => true,
        ';' => has_roll(comment[place + 1..].iter().take_while(|c| !"\n;#".contains(**c)).collect()),
        _ => false,
    };
    (0..comment.len()).find(ends_at).unwrap_or(comment.len())
}

/// Whether it names a die, or is a bare number.
fn has_roll(text: String) -> bool {
    let text = text.replace("d%", "d1").replace("d{", "d1").replace("d(", "d1");
    let words: Vec<_> =
        text.split(|c: char| !c.is_alphanumeric() && c != '\'').filter(|word| !word.is_empty()).collect();
    let is_digit = |c: char| c.is_ascii_digit();
    let is_die = |word: &str| reads_as_die(word.trim_start_matches(is_digit));
    let is_spaced_die = |pair: &[&str]| pair[1].starts_with(is_digit) && is_die(&pair.concat());
    let is_number = !words.is_empty() && words.iter().all(|word| word.chars().all(is_digit));
    is_number || words.iter().any(|word| is_die(word)) || words.windows(2).any(is_spaced_die)
}
