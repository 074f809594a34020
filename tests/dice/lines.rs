//! Where one roll ends and the next begins, and where a comment ends.

use longrun::*;

/// What each roll of a line is taken to mean, with every die that a seed gives it.
pub fn meaning(line: &str) -> Result<Vec<(String, Vec<Die>)>> {
    Ok(roll_all(line, Some("lines"))?.into_iter().map(|roll| (roll.reading, roll.dice)).collect())
}

#[test]
fn a_line_break_separates_rolls_unless_the_text_goes_on() {
    for (typed, meant) in [
        ("d20+5\nd8+3", "d20+5; d8+3"),
        ("d20+5 \r\n\r\n 2d6+3\n", "d20+5; 2d6+3"),
        ("d20+5;\nd8;", "d20+5; d8"),
        ("d20>=15\nd8", "d20>=15; d8"),
        ("3d10>=8\nd8", "3d10>=8; d8"),
        ("(d20+5)\nd8", "d20+5; d8"),
        ("max(d6, 2)\nd8", "max(d6, 2); d8"),
        ("d20\n(d6+1)*2", "d20; (d6+1)*2"),
        ("let a = d6 in a\n(d4)d6", "let a = d6 in a; (d4)d6"),
        ("[[d20]]\n[[d8]]", "d20; d8"),
        ("/r d20+5\n/r d8\n!r d4", "d20+5; d8; d4"),
        ("2x d20\nd8", "2x d20; d8"),
        ("d20 +\n5", "d20+5"),
        ("d20\n+ 5\n- d4\n>= 9", "d20+5-d4 >= 9"),
        ("d6\n/ 2", "d6/2"),
        ("d6\n[fire]", "d6[fire]"),
        ("let a = d6\nin\nif a > 3\nthen a\nelse d4", "let a = d6 in if a > 3 then a else d4"),
        ("{d6,\nd8\n}kh1", "{d6,d8}kh1"),
        ("2 d6 + 1 d4", "2d6+1d4"),
        ("2 d6+1 d4+3", "2d6+1d4+3"),
        ("5 + 2 d6", "5+2d6"),
        ("d20 + 2 d6", "d20+2d6"),
    ] {
        assert_eq!(meaning(typed).expect(typed), meaning(meant).unwrap(), "{typed}");
    }
}

#[test]
fn a_comment_ends_with_its_line_and_swallows_no_roll() {
    for (typed, meant) in [
        ("d20+5 # attack\nd8+3 # damage", "d20+5; d8+3"),
        ("d20+5 # attack; d8+3 # damage", "d20+5; d8+3"),
        ("d20 # a; b; (2 d 6)*2 # c; 7", "d20; (2d6)*2; 7"),
        ("d20 # it's mine; d%", "d20; d%"),
        ("d20 # slow; but sure", "d20"),
        ("d20 # tiro; bonus d'attacco 3", "d20"),
        ("d8+3 # sword\n+ 2d6 # sneak", "d8+3+2d6"),
        ("# attack\nlet a = d4[#1] # one\nin a", "let a = d4[#1] in a"),
        ("d{'#', \"; d6\"} # faces", "d{'#', '; d6'}"),
        ("{v # each\nfor v in 2d6}", "{v for v in 2d6}"),
    ] {
        assert_eq!(meaning(typed).expect(typed), meaning(meant).unwrap(), "{typed}");
    }
}

#[test]
fn what_is_unclear_is_refused_with_its_rewrite() {
    for (typed, rewrite) in [
        ("d20+5 d20+5", "d20+5; d20+5"),
        ("d20+5 d20+5 d20+5", "d20+5; d20+5; d20+5"),
        ("1d20 + 5 d8 + 3", "1d20 + 5; d8 + 3"),
        ("d20+5 >= 15 d8", "d20+5 >= 15; d8"),
        ("d20+5 2d6+3", "d20+5; 2d6+3"),
        ("d20 d20", "d20; d20"),
        ("3#d20+5", "3x d20+5"),
        ("6 # 4D6k3", "6x 4D6k3"),
        ("[[d20+5]] d8", "[[d20+5]]; d8"),
        ("d20+5,2d6", "d20+5;2d6"),
        ("d20 # hit; add d4 if blessed", "d20 # hit, add d4 if blessed"),
        ("d20 # with my\nlong sword", "d20 # with my\n# long sword"),
    ] {
        assert_eq!(meaning(typed).expect_err(typed).suggestions()[..1], [rewrite], "{typed}");
    }
}
