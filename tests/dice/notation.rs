//! What texts mean, and what people are told about them.

use longrun::*;

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\n', '|']).map(str::trim).filter(|line| !line.is_empty())
}

#[test]
fn spellings_of_one_thing_have_the_same_odds() {
    for spellings in [
        "4d6kh3|4d6k3|4d6dl1|4d6d1|4d6pl|4d6-L|{4d6}kh3|highest(4d6, 3)|4d6sdl1|4D6KH3|４ｄ６ｋｈ３",
        "4d6kl3|4d6dh|4d6ph1|4d6-H|lowest(4d6, 3)",
        "4d6km1|nth(4d6, 3)",
        "2d6|2w6|2dé6|2д6|2К6|2\u{a0}d\u{a0}6|/r 2d6|!r 2d6|(2)d(6)|2d{1..6}|2d6s|2d6[fire] # hot|1x 2d6",
        "d6!|d6x|d6e|d6!6|d6x>=6|d6!!",
        "d6r1r2|d6rr<=2|d{3..6}",
        "3d10>=8|3d10cs>=8|3d10t8|3d10>7|3d10≥8|count(3d10, >=8)",
        "3d10 >= 8|(3d10)>=8|3d10 ≥ 8|3d10+0>=8|let p = 3d10 in p>=8",
        "3d10>=8!|3d10!cs>=8",
        "3d6>=5f1|3d6>=5df1|3d6f1cs>=5",
        "2d6mi3ma5|2d6min3max5|2d{3,3,3,4,5,5}",
        "3d6x10|(3d6)x10|3d6×10|3d6*10",
        "d%|d100",
        "d6÷2–1|d6/2−1|d6*0.5-1",
        "if d2=1 then “a” else ‘b’|if d2==1then \"a\" else \"b\"",
        "let w = 2d6 in let v = w in highest(v) - highest(w)|0",
    ] {
        let odds: Vec<_> = lines(spellings).map(|text| (text, distribution(text).expect(text))).collect();
        for (text, other) in &odds {
            assert_eq!(other.outcomes, odds[0].1.outcomes, "{text}");
            assert!(
                other.probabilities.iter().zip(&odds[0].1.probabilities).all(|(p, q)| (p - q).abs() < 1e-12),
                "{text}"
            );
        }
    }
}

#[test]
fn arithmetic_is_exact() {
    for (text, value) in [
        ("0.1 + 0.2 = 0.3", 1.0),
        ("-2^2", -4.0),
        ("2^-2", 0.25),
        ("-7 // 2", -4.0),
        ("7 % -3", -2.0),
        ("5.5 % 2", 1.5),
        ("round(-2.5) * 10 + round(2.5)", -27.0),
        ("(-1)^9007199254740991", -1.0),
        ("not 1 = 2 and 0 or 1", 1.0),
        ("if 0 then 1/0 else 3", 3.0),
    ] {
        assert_eq!(roll(text, None).unwrap().value, Value::Number(value), "{text}");
    }
}

#[test]
fn a_fault_that_depends_on_the_throw_stops_a_roll_only_when_it_happens() {
    for (text, good, bad) in [
        ("d6/(d2-1)", &[3, 2][..], &[3, 1][..]),
        ("(d4-2)d6", &[2], &[1]),
        ("nth((d2)d6, 2)", &[2, 1, 1], &[1, 1]),
    ] {
        assert!(roll_given(text, good).is_ok(), "{text}");
        assert_eq!(roll_given(text, bad).unwrap_err().code(), Code::NoValue, "{text}");
        assert_eq!(distribution(text).unwrap_err().code(), Code::NoValue, "{text}");
    }
}

#[test]
fn draws_must_fit() {
    for draws in [&[1][..], &[1, 2, 3], &[1, 7], &[0, 1]] {
        assert_eq!(roll_given("2d6", draws).unwrap_err().code(), Code::Argument);
    }
}

#[test]
fn each_die_has_its_faces_and_fates() {
    let roll = roll_given("3d6r1!kh3cs>=5[fire]", &[1, 6, 2, 4, 5]).unwrap();
    let dice: Vec<_> = roll.dice.iter().map(|die| (&die.faces[..], &die.fates[..])).collect();
    use Fate::*;
    let expected: [(&[f64], &[Fate]); 4] = [
        (&[1.0, 4.0], &[Rerolled]),
        (&[6.0], &[Exploded, Success]),
        (&[2.0], &[Dropped]),
        (&[5.0], &[Extra, Success]),
    ];
    assert_eq!(dice, expected);
    assert!(roll.dice.iter().all(|die| die.label.as_deref() == Some("fire") && &*die.die == "d6"));
    let sorted = roll_given("3d6sd", &[2, 6, 4]).unwrap();
    assert_eq!(sorted.dice.iter().map(|die| die.value).collect::<Vec<_>>(), [6.0, 4.0, 2.0]);
}

#[test]
fn lines_hold_several_rolls() {
    let readings: Vec<_> =
        roll_all("2x d20+5; d8 # twice", None).unwrap().into_iter().map(|r| r.reading).collect();
    assert_eq!(readings, ["roll one d20, add 5", "roll one d8"].repeat(2));
}

#[test]
fn readings_and_notes() {
    let texts = r#"4d6dl1+2|d66|2d6r1|3d10>7|3d10 >= 8|2d6kh5|(d4)d(d6)!p|{2d6+d8}kh2|{d20+5,d20}kl|8d6//2|d20+5>=15
        6d10!!>=9t8f1|max(1, d4-2)[fire]|2*(d6+1)|let r = d20 in if r = 20 or r+5 >= 15 then "hit" else "miss"
        let p = 5d6 in matches(p) + nth(p, 2) + count(p, 6)|2d6 >= 7|4dFro-1|2d6r7
        def hit(ac) = d20+5 >= ac in hit(13) + hit(18)|let p = {6x 4d6dl1} given p >= 70 in nth(p, 1, 6)|d666
        let (hp, n) = (30, 0) while hp > 0 do (hp - 2d6, n+1) in n|{v*v for v in 1..3 if v > 2}kh1|count(sets(draw(5, d{4x 1..13})))
        beats(without(3d6, d6), 2d6)|2d{"heads", "tails"}|1d8x3=8|4d6kh3!|1d20cs>19|1d20r1<=10
        let deck = faces(d52) in product(draw(2, deck))"#;
    let told = lines(texts).map(|text| {
        let roll = roll(text, Some("words")).unwrap();
        [vec![text.into(), roll.reading], roll.notes, roll.alternatives].concat().join("\n    ")
    });
    insta::assert_snapshot!(told.collect::<Vec<_>>().join("\n"));
}

#[test]
fn refusals() {
    let texts = r#"2d6>=7|3d6<=12|d4+d20>=15|2+5d10>=8|d20>=10+2|5d6>1d4|d6!=3|1d10x10|1d4d6|4d6dl5|{3d20+5}>=21|2d6 fire
        d1!|d6r<7|1/0|d0|2d|(d6|d6)|1 < 2 < 3|4d6 kh3|d6 d8|3d6 x 10|{d6,d8}!|highest(2d6+d8)|let d6 = 1 in d6|d1.5|1.5d6|dmg
        "a" + 1|d6[fire|d{6..1}|2^0.5|6x d6|😀 + d6|d20+5 adv|1d20 DIS|1d2O+4|2s6|1,000|{d6,d8}>=9|{2d6-d8}kh2
        d20+str >= ac|def f(a) = f(a) in f(1)|def f(a) = a in f(1, 2)|(1, 2) + 1|if d2=1 then (1, 2) else 3|let (a, b) = d6 in a
        draw(7, d6)|faces(3d6)|d20+5 d8+3|max(2d20)|50d1.000|1d20cs>19+5|2d{"a", "b"}kh1|highest(2d{"a", "b"})|let n = 1 in n(2)|3d8x2=8|6d6cf>4|4d6 drop lowest"#;
    let told = lines(texts).map(|text| {
        let error = roll(text, None).unwrap_err();
        format!(
            "{text}\n    {:?} {:?} {error}\n    {:?}",
            error.code(),
            error.span().unwrap(),
            error.suggestions()
        )
    });
    insta::assert_snapshot!(told.collect::<Vec<_>>().join("\n"));
}
