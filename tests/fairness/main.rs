//! The size and the power of the fairness test, by seeded simulation.

use longrun::{Value, distribution, fairness, roll_many};

const LEVEL: f64 = 0.01;

/// The share of `tests` in which throws of `thrown` are flagged as not being of `claimed`.
fn flagged(claimed: &str, thrown: &str, throws: u64, tests: u32) -> f64 {
    let is_flagged = |test: &u32| {
        let counts = roll_many(thrown, throws, Some(&format!("{thrown} {throws} {test}"))).unwrap();
        fairness(claimed, &counts).unwrap().overall < LEVEL
    };
    (0..tests).filter(is_flagged).count() as f64 / f64::from(tests)
}

/// `times` are of the outcomes from 1 up.
fn overall(text: &str, times: &[u64]) -> f64 {
    let counts: Vec<_> = (1..).map(|face| Value::Number(f64::from(face))).zip(times.to_vec()).collect();
    fairness(text, &counts).unwrap().overall
}

#[test]
fn fair_dice_are_flagged_at_most_once_in_a_hundred() {
    let skewed = ["d6!", "3d20kh1", "d{997x 0, 1, 2, 1000}", "d6 + 500 * (d200 = 1)"];
    for text in ["d6", "d20", "2d6", "d300", r#"d{"a", "b", "b", "c"}"#].iter().chain(&skewed) {
        for throws in [2, 30, 100, 600] {
            let share = flagged(text, text, throws, 4000);
            assert!(share <= LEVEL, "{throws} throws of {text}: {share}");
        }
    }
}

/// With few outcomes, every possible set of counts can be weighed, so there is no sampling error.
#[test]
fn the_exact_size_is_within_the_level() {
    for text in ["d2", "d{19x 1, 2}", "d3", "d{18x 1, 2, 3}", "d{1, 8x 2, 3}", "d{1, 2, 2, 4x 3}"] {
        let mut chances = distribution(text).unwrap().probabilities;
        chances.resize(3, 0.0);
        for throws in [1, 5, 15, 35, 50, 100] {
            let ln_factorial = |n: u64| (1..=n).map(|k| (k as f64).ln()).sum::<f64>();
            let mut size = 0.0;
            for (ones, twos) in
                (0..=throws).flat_map(|ones| (0..=throws - ones).map(move |twos| (ones, twos)))
            {
                let times = [ones, twos, throws - ones - twos];
                let ways = (ln_factorial(throws) - times.map(ln_factorial).iter().sum::<f64>()).exp();
                let each: f64 = chances.iter().zip(times).map(|(p, n)| p.powi(n as i32)).product();
                if each > 0.0 && overall(text, &times) < LEVEL {
                    size += ways * each;
                }
            }
            assert!(size <= LEVEL, "{throws} throws of {text}: {size}");
        }
    }
}

#[test]
fn a_missing_face_is_caught_every_time_in_200_throws() {
    assert_eq!(flagged("d20", "d19 + 1", 200, 500), 1.0);
}

#[test]
fn a_die_that_is_high_three_times_in_five_is_mostly_caught_in_500_throws() {
    let share = flagged("d20", "d{2x 1..10, 3x 11..20}", 500, 4000);
    assert!(share >= 0.81, "{share}");
}

#[test]
fn biases_that_chi_square_misses_are_flagged() {
    assert!(overall("d20", &[&[0][..], &[26; 19]].concat()) < LEVEL);
    assert!(overall("d20", &[&[24; 19][..], &[48]].concat()) < LEVEL);
    assert!(overall("d6", &[0, 12, 12, 12, 12, 12]) < LEVEL);
    assert!(overall("d20", &[0, 0, 0, 0, 0, 0, 4]) < LEVEL);
}

#[test]
fn a_coin_gets_the_exact_binomial_test() {
    // Twice the chance of at most one head in ten tosses.
    assert!((overall("d2", &[9, 1]) - 22.0 / 1024.0).abs() < 1e-12);
}

#[test]
fn no_evidence_is_no_surprise() {
    for (text, times) in [("d6", &[][..]), ("d6", &[20; 6]), ("1", &[50]), ("d6", &[1 << 50; 6])] {
        assert!(overall(text, times) > 0.99, "{text}");
    }
}
