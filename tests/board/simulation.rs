use crate::reference::cases;
use crate::{assert_close, options};
use longrun::*;
use serde_json::{Value as Json, json};

fn shares(tally: &Tally) -> Vec<f64> {
    let all = tally.turns.unwrap_or(tally.rolls);
    assert_eq!(tally.counts.iter().sum::<u64>(), all);
    tally.counts.iter().chain([&tally.in_jail]).map(|&count| count as f64 / all as f64).collect()
}

fn every_switch() -> Vec<Json> {
    let listed = [cases("classic"), cases("rules")].concat().into_iter().map(|case| case["options"].clone());
    let dice = ["3d6", "d12", "d{1,2,2,3,3,4}+d{1,3,4,5,6,8}", "2d1000", "2d997", "d{2,4}", "d6-d4"]
        .map(|dice| json!({ "dice": dice }));
    let others = [
        json!({ "rules": { "doublesToJail": 1 } }),
        json!({ "rules": { "doublesToJail": 0, "leaveJail": "wait" }, "per": "turn" }),
        json!({ "per": "turn", "piles": { "chance": (0..16).collect::<Vec<_>>() } }),
    ];
    listed.filter(|options| options["afterRolls"].is_null()).chain(dice).chain(others).collect()
}

#[test]
fn simulations_agree_with_the_exact_odds_for_every_switch() {
    for json in every_switch() {
        let options = options(json.clone());
        let odds = board_odds(&options).unwrap();
        let exact = [odds.probabilities, vec![odds.in_jail]].concat();
        assert_close(&shares(&simulate(&options, 2_000_000, Some("agree")).unwrap()), &exact, 1.2e-3, &json);
        // No square's standard deviation here is above 1.4e-4, so this allows over eight of them.
        assert_close(&shares(&simulate(&options, 20_000_001, None).unwrap()), &exact, 1.2e-3, &json);
    }
}

#[test]
fn real_piles_converge_on_their_own_odds() {
    let piles = shuffle_piles(&BoardOptions::default(), Some("order")).unwrap();
    let real = BoardOptions { piles, ..BoardOptions::default() };
    let (own, textbook) = (board_odds(&real).unwrap(), board_odds(&BoardOptions::default()).unwrap());
    assert!(own.probabilities.iter().zip(&textbook.probabilities).any(|(a, b)| (a - b).abs() > 2e-4));
    // Over seven standard deviations.
    assert_close(
        &shares(&simulate(&real, 500_000_000, None).unwrap())[..40],
        &own.probabilities,
        8e-5,
        &"piles",
    );
}

#[test]
fn counts_stay_right_past_32_bits() {
    let board = json!({ "format": 1, "dice": "d{2}", "squares": [{}, {}] });
    let rolls = (1 << 32) + 12_345;
    assert_eq!(simulate(&options(json!({ "board": board })), rolls, None).unwrap().counts, [rolls, 0]);
}

#[test]
fn a_seeded_run_does_not_depend_on_how_it_is_sliced() {
    for json in every_switch().into_iter().chain([json!({ "dice": "2d6!kh1" })]) {
        let options = options(json.clone());
        let mut sliced = Simulation::new(&options, Some("slices")).unwrap();
        let mut square = 0;
        for _ in 0..3000 {
            let step = sliced.step().unwrap();
            assert_eq!((step.from, step.events.last().unwrap().to), (square, step.to));
            square = step.to;
        }
        sliced.run(110_000).unwrap();
        assert_eq!(sliced.run(7_000), simulate(&options, 120_000, Some("slices")), "{json}");
    }
}

#[test]
fn an_unseeded_run_starts_with_one_token() {
    let board = json!({ "format": 1, "dice": "d1", "squares": vec![json!({}); 1000] });
    assert_eq!(simulate(&options(json!({ "board": board })), 100_000, None).unwrap().counts, [100; 1000]);
}

#[test]
fn races_play_game_after_game() {
    let options = options(json!({ "board": cases("races")[0]["board"] }));
    let tally = simulate(&options, 8_000_000, Some("games")).unwrap();
    assert_close(&shares(&tally)[..101], &board_odds(&options).unwrap().probabilities, 5e-4, &"visits");
    let lengths: Vec<_> =
        tally.lengths.unwrap().iter().map(|&games| games as f64 / tally.counts[100] as f64).collect();
    assert_close(&lengths[..100], &race_odds(&options).unwrap().lengths[..100], 1.5e-3, &"lengths");
}

#[test]
fn running_for_a_time_plays_whole_rolls() {
    let mut run = Simulation::new(&BoardOptions::default(), Some("time")).unwrap();
    let tally = run.run_for(std::time::Duration::from_millis(200)).unwrap();
    assert_eq!(Ok(&tally), simulate(&BoardOptions::default(), tally.rolls, Some("time")).as_ref());
}
