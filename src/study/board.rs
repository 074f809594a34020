//! Everything exact that the page shows about a board.

use super::chart::{Bin, Series, bins};
use crate::board::{
    Arrivals, Chain, Holdings, Lengths, LongRun, NextSteps, Payback, TransitionMatrix, estimate_variances,
    modal_string,
};
use crate::message::Concern;
use crate::sort::sort_by;
use crate::{
    Board, BoardOdds, BoardOptions, Distribution, Event, Per, Piles, Result, Value, Warning, board_odds,
};
use serde::Serialize;
use std::ops::RangeInclusive;

const PLAYERS: RangeInclusive<i32> = 2..=6;
/// The share of games in the chart of lengths. The far tail is long and flat, and would crowd out the rest.
const CHARTED_SHARE: f64 = 0.995;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Study {
    odds: BoardOdds,
    /// The jail square's odds, less the prisoners' part.
    visiting: f64,
    /// In a race, each square's visits a game.
    visits: Option<Vec<f64>>,
    modal: String,
    variances: Vec<f64>,
    /// For each square, the ways there, likeliest first.
    arrivals: Vec<Vec<Arrival>>,
    paybacks: Vec<Payback>,
    warnings: Vec<Warning>,
    /// Whether the chain is small enough for its transition matrix to be written out.
    has_matrix: bool,
    /// Whether the dice can throw a double.
    has_doubles: bool,
    /// Whether runs can settle in different parts of the board, so that none converges on the odds.
    is_split: bool,
    /// With real piles, each square's odds less those for independent draws.
    from_textbook: Option<Vec<f64>>,
    race: Option<Race>,
}

/// One way of getting to a square.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
struct Arrival {
    #[cfg_attr(target_arch = "wasm32", tsify(type = "MoveEvent"))]
    event: Event,
    /// The share of all rolls, or turns, that finish this way.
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
    /// Absent where every turn is one roll.
    turns: Option<RaceSummary>,
    /// For 2 to 6 players, each seat's chance of winning.
    seats: Vec<Vec<f64>>,
    bins: Vec<Bin>,
    lengths: Series,
}

/// The length of a race, in rolls or in turns.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
struct RaceSummary {
    mean: f64,
    std_dev: f64,
    median: f64,
    ninetieth: f64,
    shortest: Option<usize>,
}

pub fn study(options: &BoardOptions, progress: &dyn Fn(f64)) -> Result<Study> {
    let chain = Chain::new(options)?;
    let long_run = LongRun::new(&chain, progress)?;
    let odds = long_run.odds();
    let arrivals = long_run.arrivals(chain.per)?;
    let paybacks = match chain.per {
        Per::Roll => Payback::all(&chain, &arrivals),
        Per::Turn => Payback::all(&chain, &long_run.arrivals(Per::Roll)?),
    };
    let variances = match long_run.variances() {
        Some(exact) => exact,
        None => estimate_variances(&chain)?,
    };
    let ways_to = |square: usize| likeliest_first(&chain, square, &arrivals[square], &odds);
    Ok(Study {
        visiting: visiting(&long_run),
        visits: visits_a_game(&odds.probabilities).filter(|_| chain.game.is_race()),
        modal: modal_string(&odds.ranking),
        variances,
        arrivals: (0..arrivals.len()).map(ways_to).collect(),
        paybacks,
        warnings: warnings(&chain)?,
        has_matrix: TransitionMatrix::fits(&chain),
        has_doubles: chain.throws.representatives.iter().any(|throw| throw.double),
        is_split: chain.closed_classes.len() > 1,
        from_textbook: from_textbook(options, &odds)?,
        race: chain.finish().map(|finish| race(&long_run, finish)).transpose()?,
        odds,
    })
}

pub fn next_steps(options: &BoardOptions, holdings: &Holdings) -> Result<NextSteps> {
    NextSteps::new(options, holdings)
}

pub fn matrix(options: &BoardOptions) -> Result<TransitionMatrix> {
    TransitionMatrix::new(options)
}

/// Checks the text of a board file.
pub fn check_text(text: &str) -> Result<Vec<Warning>> {
    let options = BoardOptions { board: Board::from_json(text)?, ..BoardOptions::default() };
    warnings(&Chain::new(&options)?)
}

/// Summed and not subtracted, so that it is 0 where nobody visits.
fn visiting(long_run: &LongRun) -> f64 {
    let chain = long_run.chain;
    let is_visitor = |&(state, _): &(usize, f64)| {
        let token = chain.tokens[state];
        Some(token.square) == chain.game.file.jail_square && !token.is_jailed()
    };
    let visitors = long_run.visits(chain.per).into_iter().enumerate().filter(is_visitor);
    visitors.fold(0.0, |sum, (state, visits)| sum + visits * f64::from(chain.count(chain.per, state)))
}

/// A race's shares as visits a game, since every game finishes once on the last square. `None` until one has.
pub fn visits_a_game(shares: &[f64]) -> Option<Vec<f64>> {
    let finishes = shares.last().filter(|&&finishes| finishes > 0.0)?;
    Some(shares.iter().map(|share| share / finishes).collect())
}

fn warnings(chain: &Chain) -> Result<Vec<Warning>> {
    let mut warnings = chain.warnings()?;
    warnings.retain(|warning| !is_thrown_over_at_the_start(chain, &warning.concern));
    Ok(warnings)
}

/// Two dice never land on square 1 of a race. That is not worth a warning, unless the square does something.
fn is_thrown_over_at_the_start(chain: &Chain, concern: &Concern) -> bool {
    let Concern::Unreachable { square } = concern else { return false };
    let least_total = chain.throws.representatives[0].total;
    chain.game.is_race() && (square.index as i64) < least_total && !chain.game.has_rules(square.index)
}

fn likeliest_first(chain: &Chain, square: usize, arrivals: &Arrivals, odds: &BoardOdds) -> Vec<Arrival> {
    let mut ways = vec![];
    for &(cause, flow) in arrivals {
        let event = Event::new(&chain.game, cause, square);
        ways.push(Arrival { event, share: flow.share, part: flow.share / odds.probabilities[square] });
    }
    sort_by(&mut ways, |a, b| b.share.total_cmp(&a.share));
    ways
}

fn from_textbook(options: &BoardOptions, odds: &BoardOdds) -> Result<Option<Vec<f64>>> {
    if options.piles.is_empty() {
        return Ok(None);
    }
    let textbook = board_odds(&BoardOptions { piles: Piles::new(), ..options.clone() })?;
    let pairs = odds.probabilities.iter().zip(textbook.probabilities);
    Ok(Some(pairs.map(|(real, independent)| real - independent).collect()))
}

/// Game lengths as a distribution, given the chance of each.
pub fn length_distribution(chances: &[f64], omitted: f64) -> Distribution {
    let possible = chances.iter().enumerate().filter(|&(_, &p)| p > 0.0);
    let (outcomes, probabilities) = possible.map(|(length, &p)| (Value::Number(length as f64), p)).unzip();
    Distribution::new(outcomes, probabilities, omitted)
}

fn race(long_run: &LongRun, finish: usize) -> Result<Race> {
    let (rolls, turns) = Lengths::in_rolls_and_turns(long_run, finish)?;
    let longest_charted = rolls.quantile(CHARTED_SHARE) as usize;
    let charted = &rolls.chances[..=longest_charted.min(rolls.chances.len() - 1)];
    let bins = bins(&[&length_distribution(charted, 0.0)]);
    let RaceSummary { mean, std_dev, median, ninetieth, shortest } = summary(&rolls);
    Ok(Race {
        mean,
        std_dev,
        median,
        ninetieth,
        shortest,
        turns: turns.as_ref().map(summary),
        seats: PLAYERS.map(|players| turns.as_ref().unwrap_or(&rolls).seats(players)).collect(),
        lengths: length_distribution(&rolls.chances, rolls.unfinished).series(&bins),
        bins,
    })
}

fn summary(lengths: &Lengths) -> RaceSummary {
    RaceSummary {
        mean: lengths.mean(),
        std_dev: lengths.std_dev(),
        median: lengths.quantile(0.5),
        ninetieth: lengths.quantile(0.9),
        shortest: lengths.chances.iter().position(|&p| p > 0.0),
    }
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
            assert!((study.visiting + study.odds.in_jail - study.odds.probabilities[10]).abs() < 1e-12);
        }
    }

    fn format_2_by_turn() -> serde_json::Value {
        let board: serde_json::Value =
            serde_json::from_str(include_str!("../../tests/stored/board-2.json")).unwrap();
        json!({ "board": board, "per": "turn" })
    }

    #[test]
    fn missed_turns_and_special_throws_are_ways_to_a_square() {
        let study = studied(format_2_by_turn());
        for (ways, p) in study.arrivals.iter().zip(&study.odds.probabilities) {
            assert!((ways.iter().map(|way| way.share).sum::<f64>() - p).abs() < 1e-12);
        }
        let part = |cause| study.arrivals[8].iter().find(|way| way.event.cause == cause).unwrap().part;
        assert!((part("missed") - 2.0 / 3.0).abs() < 1e-12 && part("special") > 0.0);
    }

    #[test]
    fn a_warning_carries_its_kind_beside_its_words() {
        let warnings = check_text(r#"{ "format": 1, "dice": "d{2}", "squares": [{}, { "name": "Pier" }] }"#);
        let concern = json!({ "kind": "unreachable", "square": { "index": 1, "name": "Pier" } });
        let message = "Square 1 (Pier) can never be reached.";
        assert_eq!(
            json!(warnings.unwrap()),
            json!([{ "message": message, "square": 1, "concern": concern }])
        );
    }

    #[test]
    fn no_preset_raises_a_warning() {
        for (name, text) in crate::board::PRESETS {
            assert_eq!(check_text(text).unwrap(), [], "{name}");
        }
    }

    #[test]
    fn a_payback_needs_a_price_and_only_streets_take_buildings() {
        let street = json!({ "price": 10, "houseCost": 4, "rent": [3, 30] });
        let board = json!({ "format": 3, "dice": "d1", "squares": [street, { "rent": [6] }] });
        let paybacks = json!(studied(json!({ "board": board })).paybacks);
        let figures =
            |index: usize| ["mostBuildings", "costs", "rolls"].map(|key| paybacks[index][key].clone());
        assert_eq!(
            figures(0),
            [json!(1), json!([10.0, 10.0, 14.0]), json!([10.0 / 1.5, 10.0 / 3.0, 14.0 / 15.0])]
        );
        assert_eq!(figures(2), [json!(0), json!([null, null, null]), json!([null, null, null])]);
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
        for json in [
            json!({}),
            waiting,
            json!({ "per": "turn" }),
            json!({ "dice": "d2" }),
            json!({ "piles": piles }),
            format_2_by_turn(),
        ] {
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
