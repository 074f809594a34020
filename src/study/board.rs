//! Everything exact that the page shows about a board.

use super::chart::{Bin, Series, bins};
use crate::board::{Chain, Lengths, LongRun, Payback, Spread, modal_string};
use crate::sort::sort_by;
use crate::{BoardOdds, BoardOptions, Distribution, Event, Per, Piles, Result, Value, Warning, board_odds};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Study {
    odds: BoardOdds,
    modal: String,
    variances: Vec<f64>,
    /// For each square, the ways there, likeliest first.
    arrivals: Vec<Vec<Arrival>>,
    paybacks: Vec<Payback>,
    warnings: Vec<Warning>,
    /// Whether runs can settle in different parts of the board, so that none converges on the odds.
    is_split: bool,
    /// With real piles, each square's odds less those for independent draws.
    from_textbook: Option<Vec<f64>>,
    race: Option<Race>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
struct Arrival {
    #[cfg_attr(target_arch = "wasm32", tsify(type = "MoveEvent"))]
    event: Event,
    share: f64,
    /// Its part of the square's odds.
    part: f64,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
struct Race {
    mean: f64,
    std_dev: f64,
    median: f64,
    ninetieth: f64,
    shortest: Option<usize>,
    /// For 2 to 6 players, each seat's chance of winning.
    seats: Vec<Vec<f64>>,
    bins: Vec<Bin>,
    lengths: Series,
}

pub fn study(options: &BoardOptions, progress: &dyn Fn(f64)) -> Result<Study> {
    let chain = Chain::new(options)?;
    let long_run = LongRun::new(&chain, progress)?;
    let odds = long_run.odds();
    let arrivals = long_run.arrivals(chain.per)?;
    let paybacks = match chain.per {
        Per::Roll => long_run.paybacks(&arrivals),
        Per::Turn => long_run.paybacks(&long_run.arrivals(Per::Roll)?),
    };
    let arrivals = arrivals.into_iter().enumerate().map(|(square, ways)| {
        let arrival = |(cause, share)| Arrival {
            event: Event::new(&chain.game, cause, square),
            share,
            part: share / odds.probabilities[square],
        };
        let mut ways: Vec<_> = ways.into_iter().map(|(cause, flow)| arrival((cause, flow.share))).collect();
        sort_by(&mut ways, |a, b| b.share.total_cmp(&a.share));
        ways
    });
    let textbook = (!options.piles.is_empty())
        .then(|| board_odds(&BoardOptions { piles: Piles::new(), ..options.clone() }));
    let less = |textbook: BoardOdds| {
        odds.probabilities.iter().zip(textbook.probabilities).map(|(p, q)| p - q).collect()
    };
    Ok(Study {
        modal: modal_string(&odds.ranking),
        variances: long_run.variances()?,
        arrivals: arrivals.collect(),
        paybacks,
        warnings: chain.warnings()?,
        is_split: chain.classes.len() > 1,
        from_textbook: textbook.transpose()?.map(less),
        race: chain.game.overshoot.map(|_| race(&chain)).transpose()?,
        odds,
    })
}

/// Game lengths as a distribution, given the chance of each.
pub fn as_distribution(chances: impl Iterator<Item = f64>, omitted: f64) -> Distribution {
    let possible = chances.zip(0..).filter(|(p, _)| *p > 0.0);
    let (outcomes, probabilities) = possible.map(|(p, length)| (Value::Number(f64::from(length)), p)).unzip();
    Distribution::new(outcomes, probabilities, omitted)
}

fn race(chain: &Chain) -> Result<Race> {
    let (rolls, turns) = (Lengths::new(chain, Per::Roll)?, Lengths::new(chain, Per::Turn)?);
    let (ninetieth, nearly_all) = (rolls.quantile(0.9), rolls.quantile(0.995));
    let odds = rolls.odds();
    let lengths = as_distribution(odds.lengths.iter().copied(), odds.omitted);
    // The far tail is long and flat, and would squeeze the rest into a corner.
    let charted = as_distribution(odds.lengths.iter().copied().take(nearly_all as usize + 1), 0.0);
    let bins = bins(&[&charted]);
    Ok(Race {
        mean: odds.mean,
        std_dev: odds.std_dev,
        median: odds.median,
        ninetieth,
        shortest: odds.lengths.iter().position(|&p| p > 0.0),
        seats: (2..=6).map(|players| turns.seats(players)).collect(),
        lengths: lengths.series(&bins),
        bins,
    })
}

/// Where the token stands after each number of rolls, from 0 to `rolls`.
pub fn spread(options: &BoardOptions, rolls: u32) -> Result<Vec<Vec<f64>>> {
    let chain = Chain::new(options)?;
    let mut spread = Spread::new(&chain, Per::Roll);
    (0..=rolls).map(|_| Ok(BoardOdds::new(&chain, &spread.step()?).probabilities)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    fn studied(options: serde_json::Value) -> Study {
        study(&serde_json::from_value(options).unwrap(), &|_| {}).unwrap()
    }

    #[test]
    fn the_ways_to_a_square_add_up_to_its_odds() {
        let piles = json!({ "chance": (0..16).collect::<Vec<_>>() });
        for options in
            [json!({}), json!({ "rules": { "leaveJail": "wait" }, "per": "turn" }), json!({ "piles": piles })]
        {
            let study = studied(options);
            for (ways, p) in study.arrivals.iter().zip(&study.odds.probabilities) {
                assert!((ways.iter().map(|way| way.share).sum::<f64>() - p).abs() < 1e-12);
            }
            let not_by_dice = study.arrivals[10].iter().filter(|way| way.event.cause != "dice");
            assert!((not_by_dice.map(|way| way.share).sum::<f64>() - study.odds.in_jail).abs() < 1e-12);
        }
    }

    #[test]
    fn seats_follow_turns_and_not_rolls() {
        let seats = |dice: &str, squares: usize| {
            let board = json!({ "format": 1, "dice": dice, "race": { "overshoot": "stay" }, "squares": vec![json!({}); squares] });
            studied(json!({ "board": board })).race.unwrap().seats[0][0]
        };
        // If each turn wins with chance p, the first of two players has 1 / (2 - p).
        assert!((seats("d6", 2) - 6.0 / 11.0).abs() < 1e-12);
        // Double 1 wins, and double 2 throws again: p = 1/4 + p/4.
        assert!((seats("2d2", 3) - 3.0 / 5.0).abs() < 1e-12);
    }

    #[test]
    fn true_variances_are_below_those_of_independent_rolls() {
        let study = studied(json!({}));
        let ratios = study.variances.iter().zip(&study.odds.probabilities).filter(|(_, p)| **p > 0.0);
        let ratios: Vec<_> = ratios.map(|(variance, p)| variance / (p * (1.0 - p))).collect();
        assert!(ratios.iter().all(|ratio| (0.85..1.0).contains(ratio)), "{ratios:?}");
    }

    #[test]
    fn the_95_percent_bands_cover_about_95_percent() {
        let piles = crate::shuffle_piles(&BoardOptions::default(), Some("bands")).unwrap();
        let waiting = json!({ "board": "official", "rules": { "leaveJail": "wait" } });
        for json in
            [json!({}), waiting, json!({ "per": "turn" }), json!({ "dice": "d2" }), json!({ "piles": piles })]
        {
            let study = studied(json.clone());
            let chain =
                std::sync::Arc::new(Chain::new(&serde_json::from_value(json.clone()).unwrap()).unwrap());
            let (mut inside, mut all) = (0.0, 0.0);
            for run in 0..200 {
                let tally = crate::Simulation::on(chain.clone(), Some(&run.to_string())).run(50_000).unwrap();
                let samples = tally.turns.unwrap_or(tally.rolls) as f64;
                for (square, p) in study.odds.probabilities.iter().enumerate().filter(|(_, p)| **p > 0.0) {
                    let strayed = (tally.counts[square] as f64 / samples - p).abs();
                    inside += f64::from(strayed <= crate::stats::margin(study.variances[square], samples));
                    all += 1.0;
                }
            }
            assert!((0.94..0.96).contains(&(inside / all)), "{json}: {}", inside / all);
        }
    }
}
