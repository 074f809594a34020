//! A mean or a spread is right to a millionth, or absent.

use longrun::*;

fn assert_near(text: &str, figure: Option<f64>, expected: f64) {
    let figure = figure.expect(text);
    assert!((figure - expected).abs() <= 1e-6 * expected.abs().max(1.0), "{text}: {figure}");
}

#[test]
fn what_the_tail_could_move_is_absent() {
    for text in [
        "let n=1 while d100 <= 49 do n*2 in n",
        "let n=1 while d2 = 1 do n*2 in n",
        "let n=1 while d2 = 1 do n*2 in n / 1000000000000",
        "let n=1 while d2 = 1 do n*2 in -n",
        "let n=0 while d2 = 1 do n+1 in 2^n",
        "let (a, b) = (1, 1) while d5 > 2 do (b, a+b) in a",
        "let n=0 while d2 = 1 do n+1 in if n > 60 then 3^n else 0",
        "if d6! > 120 then (let n=1 while d2 = 1 do n*2 in n) else 0",
        "let n = 1 while (if n = 1 then 20d6 = 120 else d4 > 1) do n*2 in n",
        "let n = 1 while d100 > 1 do (if n = 1 then 1 + (21d6 = 126) else n*2) in n",
    ] {
        for odds in [distribution(text).expect(text), exact_distribution(text).expect(text)] {
            assert_eq!((odds.mean, odds.std_dev, odds.absence), (None, None, Some(Absence::Tail)), "{text}");
        }
    }
}

#[test]
fn a_mean_may_be_known_where_the_spread_is_not() {
    let text = "let n=1 while d10 = 1 do n*3 in n";
    let odds = distribution(text).unwrap();
    assert_near(text, odds.mean, 9.0 / 7.0);
    assert_eq!((odds.std_dev, odds.absence), (None, Some(Absence::Tail)));
}

/// Doubling with chance `p` has the moments `(1 - p) / (1 - 2p)` and `(1 - p) / (1 - 4p)`, where those are positive.
#[test]
fn a_doubling_stake_is_never_misstated() {
    for percent in 1..=50 {
        let text = format!("let n=1 while d100 <= {percent} do n*2 in n");
        let (odds, p) = (distribution(&text).unwrap(), f64::from(percent) / 100.0);
        let mean = (1.0 - p) / (1.0 - 2.0 * p);
        if odds.mean.is_some() || percent <= 20 {
            assert_near(&text, odds.mean, mean);
        }
        if odds.std_dev.is_some() || percent <= 10 {
            assert_near(&text, odds.std_dev, ((1.0 - p) / (1.0 - 4.0 * p) - mean * mean).sqrt());
        }
    }
}

#[test]
fn a_large_prize_past_the_usual_cut_off_counts() {
    for (text, mean) in [
        ("if d6! > 120 then 10^15 else 0", 1e15 / 6f64.powi(20)),
        ("10^15 * ceil((d6! > 114) / 10^10)", 1e15 / 6f64.powi(19)),
    ] {
        assert_near(text, distribution(text).unwrap().mean, mean);
    }
}

#[test]
fn a_loop_that_seldom_goes_on_may_then_go_on_for_long() {
    let text = "let n = 1 while (if n = 1 then 20d6 = 120 else n < 10^15) do n*2 in n";
    assert_near(text, distribution(text).unwrap().mean, 1.0 + 2f64.powi(50) / 6f64.powi(20));

    let text = "let n = 0 while (if n < 8 then d100 = 1 else n < 100) do n+1 in if n = 100 then 10^15 else 0";
    assert_near(text, distribution(text).unwrap().mean, 0.1);
    assert_near(text, distribution(text).unwrap().std_dev, 1e7);

    // The first has a mean of 1 + 6^10, and the second, a random walk, has none.
    for text in [
        "let (s, n) = (0, 0) while s < 2 do (if s = 0 then 2 - (20d6 = 120) else 1 + (30d6 = 180), n+1) in n",
        "let (m, n) = (20d6 = 120, 1) while m > 0 do (m + d{-1,1}, n+1) in n",
    ] {
        assert_eq!(distribution(text).unwrap().mean, None, "{text}");
    }
}

#[test]
fn ordinary_explosions_and_loops_keep_their_figures() {
    let square = 10.64 + 4.2 * 4.2;
    for (text, mean, variance) in [
        ("d6!", 4.2, 10.64),
        ("10 - d6!", 5.8, 10.64),
        ("1000000 * d6!", 4.2e6, 10.64e12),
        ("200d6!", 840.0, 2128.0),
        ("d6! * d6! * d6!", 4.2f64.powi(3), f64::powi(square, 3) - 4.2f64.powi(6)),
        ("(d6!)d6!", 4.2 * 4.2, 4.2 * 10.64 + 10.64 * 4.2 * 4.2),
        ("d6! > 100", 0.0, 0.0),
        ("let n = 1 while d20 < 20 do n + 1 in n", 20.0, 380.0),
        // By Wald's identities, with 20/19 throws on average.
        (
            "let t = d200 while d20 = 20 do t + d200 in t",
            100.5 / 0.95,
            3333.25 / 0.95 + 100.5 * 100.5 * 0.05 / 0.9025,
        ),
        ("let n = 1 while d6 = 6 do n / 2 in n", 10.0 / 11.0, 20.0 / 23.0 - 100.0 / 121.0),
        ("let (r, n) = (0, 0) while r < 12 do (d12, n + 1) in n", 12.0, 132.0),
    ] {
        let odds = distribution(text).unwrap();
        assert_near(text, odds.mean, mean);
        assert_near(text, odds.std_dev, f64::sqrt(variance));
        assert_eq!(odds.absence, None, "{text}");
    }
    for text in [
        "10d10!!kh5",
        "8d10!cs>=8",
        "max(d8!, d6!) // 4",
        "d20! / d4!",
        "d2!^2",
        "let n = 0 while d1000 > 1 do n + (d1000 = 1) in n",
        "matches(4d6!)",
        "{v*v for v in 3d6!}",
        "let (hp, n) = (30, 0) while hp > 0 do (hp - d6! * (d20 > 10), n+1) in n",
        "let (t, r) = (0, 0) while r != 1 do (let s = d6 in (t + s, s)) in t",
        "let n = 10 while n > 0 do n + d{-1, -1, 1} in n + d6!",
        "let (a, b, n) = (40, 40, 0) while a > 0 and b > 0 do (a - 2d6 * (d20 > 8), b - 2d8 * (d20 > 6), n+1) in n",
    ] {
        assert_eq!(distribution(text).expect(text).absence, None, "{text}");
    }
}

#[test]
fn a_text_is_its_own_reason() {
    assert_eq!(distribution("(d6, d6)").unwrap().absence, Some(Absence::Text));
}

#[test]
fn a_straight_is_of_whole_numbers() {
    for text in ["straight({1, 1.5, 2})", "straight({v/2 for v in 3d6})", "straight(2d{'a', 'b'})"] {
        assert_eq!(distribution(text).expect_err(text).code(), Code::NoValue);
    }
}

#[test]
fn tuples_of_fractions_are_found_again() {
    let counts = roll_many("(d20/11, d2)", 2000, Some("tuples")).unwrap();
    assert!(fairness("(d20/11, d2)", &counts).unwrap().p_value > 1e-3);
    assert!(fairness("(d2, d2)", &[(Value::Text("(1,2)".into()), 1)]).is_ok());
}
