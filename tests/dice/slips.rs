//! Habits from programming and from probability get a note or a refusal, and never a wrong rewrite.

use crate::other_rollers::{assert_offers, offered};
use longrun::*;

#[test]
fn the_meaning_is_offered() {
    for (text, mean) in [
        ("let t = 8 in 5d10cs>=t", 1.5),
        ("let t = 2 in 2d6ro<=t", 25.0 / 3.0),
        ("let a = d2 in let b = d2 in matches(a + b)", 1.5),
        ("let a = d2 in let b = d2 in matches({a + b})", 1.5),
        ("highest(d2 + d2)", 1.75),
        ("count(6d6 >= 5)", 2.0),
        ("let n = 3 in nd6", 10.5),
        ("let hp = 2 while hp > 0 do hp = hp - d2 in hp", -0.25),
        ("let (hp, n) = (2, 0) while hp > 0 do (hp, n) = (hp - d2, n + 1) in n", 1.5),
    ] {
        assert_offers(text, mean);
    }
}

#[test]
fn one_total_is_never_offered_as_a_pool() {
    for text in ["let p = 2d6+d8 in highest(p)", "beats(3d6, 2d6+1)"] {
        assert!(offered(text).is_empty(), "{text}");
    }
}

#[test]
fn a_likely_slip_has_its_note() {
    for (text, words) in [
        ("let a = d6 in let b = d6 given a + b >= 7 in a", "does not roll a again"),
        (
            "let ill = d9 = 1 in let seen = (if ill then d2 else d6) given seen = 1 in ill",
            "does not roll ill",
        ),
        ("let t = 8 in 5d10!>=t", "must be a number"),
    ] {
        let notes = roll(text, Some("slips")).unwrap().notes;
        assert!(notes.iter().any(|note| note.contains(words)), "{text}: {notes:?}");
    }
}

#[test]
fn a_label_is_no_index() {
    for text in [
        "let p = 4d6 in p[0]",
        "let t = (d6, d8) in t[-1]",
        "let p = 4d6 in {p[i] for i in 1..2}",
        "sets(5d6)[1]",
        "4d6s[1]",
    ] {
        assert!(roll(text, None).expect_err(text).to_string().contains("would only be a label"), "{text}");
    }
}

#[test]
fn their_sound_relatives_have_none() {
    for text in [
        "let least = 3 in let r = d6 given r >= least in r",
        "let (a, b) = (d6, d6) given a + b >= 7 in a",
        "2d{'H','T'} = 'H, T'",
        "let n = 1 while n > 0 do n == d2 in n",
        "d20[1] + d20[2]",
        "4d6dl1[1] + 4d6dl1[2]",
        "let fire = 3 in 2d6![fire] + fire",
        "let p = 4d6 in p[damage]",
    ] {
        assert_eq!(roll(text, Some("slips")).unwrap().notes, [""; 0], "{text}");
    }
}
