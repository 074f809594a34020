//! No text at all causes a panic or a hang, and every suggestion can be read.

use crate::generated::program;
use crate::seeded;
use longrun::*;
use proptest::prelude::*;
use proptest::sample::select;

const PIECES: &str = "d|d|d6|2d6|3d10|dF|d%|d{|0|1|2|5|10|1000000|1000000000|9007199254740991|.5|..|(|)|{|}|[|]|,|;|#| | |\
    +|-|*|/|//|%|^|x|×|!|!!|!p|!o|e|r|ro|k|kh|kl|km|dl|dh|-L|min|max|s|sd|cs|t|f|df|=|==|!=|<|>|>=|≥|≤|≠|＞|\"|“|'|\
    let a = |def a = |def f(a) = |f(|let (a,b) = | given | while | do | for a in |{3x |sets(|without(|beats(|draw(|faces(|product(|\n|=>|**|[[|]]|cf|u| drop lowest| t7| adv|1.000| in |a|if | then | else | and | or |not |count(|highest(|nth(|matches(|straight(|abs(|/r|dé|д|😀|İ|\u{a0}";

fn survives(text: &str) {
    let length = text.encode_utf16().count() as u32;
    for error in [roll_all(text, Some("fuzz")).err(), distribution(text).err()].into_iter().flatten() {
        let [start, end] = error.span().unwrap_or_else(|| panic!("{text:?} has no span: {error}"));
        assert!(start <= end && end <= length, "{text:?}");
        for suggestion in error.suggestions() {
            let code = roll_all(suggestion, Some("fuzz")).err().map(|error| error.code());
            assert!(!matches!(code, Some(Code::Syntax | Code::Ambiguous)), "{text:?} offers {suggestion:?}");
        }
    }
}

fn piece() -> impl Strategy<Value = &'static str> {
    select(PIECES.split('|').collect::<Vec<_>>())
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_text(text in "\\PC{0,12}") {
        survives(&text);
    }

    #[test]
    fn any_pieces_of_the_language(start in select(vec!["", "d6", "3d6", "{2d4+1}"]), pieces in prop::collection::vec(piece(), 0..7)) {
        survives(&format!("{start}{}", pieces.concat()));
    }

    #[test]
    fn any_slip_in_a_program(text in program(), place in 0.0..1.0, cut in 0..3usize, piece in piece()) {
        let place = (place * text.len() as f64) as usize;
        survives(&format!("{}{piece}{}", &text[..place], &text[(place + cut).min(text.len())..]));
    }
}

#[test]
fn long_and_deep_texts() {
    for (open, middle, close) in [
        ("(", "d6", ")"),
        ("{", "d6", "}"),
        ("-", "d6", ""),
        ("not ", "1", ""),
        ("1^", "1", ""),
        ("1+", "1", ""),
        ("d(", "2", ")"),
        ("abs(", "1", ")"),
        ("let a=d2 in ", "a", ""),
        ("if d2=1 then 1 else ", "0", ""),
        ("def a = ", "d2", " in a+a"),
        ("let a = ", "d2", " in if d2=1 then a else a+a"),
        ("{2x ", "d2", "}"),
        ("{v for v in ", "3d2", "}"),
        ("sets(", "9d6", ")"),
        ("without(3d6,", "3d6", ")"),
        ("let a=d2 while a<2 do ", "2", " in a"),
        ("let a=2d2 given ", "1", " in a"),
        ("(0 or 1 and 1<2+1*(", "1", ")d2[a])"),
        ("", "9d6", "!"),
        ("", "9d6", "r1"),
        ("", "999999d6", "min2"),
        ("", "9d6", "t2"),
        ("", "9d6", "[a]"),
    ] {
        for times in [30, 64, 65, 9_990 / (open.len() + close.len())] {
            survives(&format!("{}{middle}{}", open.repeat(times), close.repeat(times)));
        }
    }
}

#[test]
fn limits_are_named() {
    let nested = |depth: usize| format!("{}d6{}", "(".repeat(depth), ")".repeat(depth));
    assert!(roll(&nested(64), None).is_ok() && roll("d1000000000", None).is_ok());
    assert_eq!(roll_many("1000000d1", 1, None).unwrap(), [(Value::Number(1e6), 1)]);
    for (text, limit) in [
        (nested(65).as_str(), "64 levels"),
        (&"1+".repeat(5001), "10,000 characters"),
        ("1000001d6", "1,000,000 dice"),
        ("600000d6+600000d6", "1,000,000 dice"),
        ("d1000000000r>1r1r2", "never ends"),
        ("d1000000000r>1", "1,000,000 dice"),
        ("d1000000001", "1,000,000,000 faces"),
        ("2^53", "9,007,199,254,740,991"),
        ("1001x d6", "1,000 rolls"),
        (&format!("d6{}", "t1".repeat(101)), "100 modifiers"),
        (&format!("def a = d2 in {}a", "def a = a+a in ".repeat(40)), "50,000 terms"),
        ("let n = 0 while n < 200000 do n + 1 in n", "100,000 rounds"),
        ("{1000000x {1000000x 1}}", "20,000,000 steps"),
        ("{v for v in 0..1000000}", "1,000,000 dice"),
    ] {
        let error = roll_all(text, Some("limits")).unwrap_err();
        assert!(error.to_string().contains(limit), "{error}");
    }
    assert_eq!(roll_many("d1000000000", 3_000_000, Some("varied")).unwrap_err().code(), Code::Limit);
    assert_eq!(roll_many("1000000d6", 1_000_000, None).unwrap_err().code(), Code::Limit);
}
