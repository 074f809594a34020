//! The odds from where a token stands, at every horizon up to the one asked, and trials held against them.

use super::trials::{ReachTally, Trials};
use crate::board::{Outlook, Reach, TargetRents};
use crate::message::BoardFault;
use crate::{BoardOdds, BoardOptions, ReachQuestion, Result};
use serde::Serialize;

const MAX_HORIZON: u64 = 1000;

/// Each list has an entry for every horizon from 0.
#[derive(Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ReachStudy {
    /// The chance that a roll has finished on a target.
    chances: Vec<f64>,
    /// Where the token stands: a share for each square.
    frames: Vec<Vec<f64>>,
    /// The rent to expect from all the targets, at each of a payback's levels. Empty if none is a property.
    rents: Vec<Vec<f64>>,
}

/// Trials so far, with a share for every horizon from 0.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ReachFrame {
    trials: u64,
    /// The share of trials that have hit a target.
    shares: Vec<f64>,
}

fn checked(options: &BoardOptions, question: &ReachQuestion) -> Result<Reach> {
    if question.horizon > MAX_HORIZON {
        return Err(BoardFault::HorizonTooFar { most: MAX_HORIZON }.into());
    }
    Reach::new(options, question)
}

pub fn study(options: &BoardOptions, question: &ReachQuestion) -> Result<ReachStudy> {
    let reach = checked(options, question)?;
    let rents = TargetRents::new(&reach.chain, &reach.is_target)?;
    let mut outlook = Outlook::new(&reach);
    let mut study = ReachStudy::default();
    for horizon in 0..=reach.horizon {
        if horizon > 0 {
            outlook.step()?;
        }
        study.chances.push(outlook.chance());
        study.frames.push(BoardOdds::new(&reach.chain, &outlook.token.mass).probabilities);
        study.rents.push(rents.earned(&outlook.token.departures));
    }
    Ok(study)
}

pub fn trials(options: &BoardOptions, question: &ReachQuestion, seed: Option<&str>) -> Result<Trials> {
    Ok(Trials::new(checked(options, question)?, seed))
}

pub fn frame(tally: &ReachTally) -> ReachFrame {
    let size = tally.trials.max(1) as f64;
    let mut hits = 0;
    let share_so_far = |&first: &u64| {
        hits += first;
        hits as f64 / size
    };
    ReachFrame { trials: tally.trials, shares: tally.first_hits.iter().map(share_so_far).collect() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Preset;
    use crate::stats::margin;
    use crate::{Board, Per, board_income};

    fn from(square: usize, targets: &[usize], horizon: u64, per: Per) -> ReachQuestion {
        ReachQuestion { from: Some(square), ..ReachQuestion::new(targets.into(), horizon, per) }
    }

    #[test]
    fn one_roll_earns_the_rent_of_each_way_there() {
        let study = study(&BoardOptions::default(), &from(31, &[37, 39], 1, Per::Roll)).unwrap();
        // A six; an eight; or a five, and then the card to Boardwalk.
        let (park_place, boardwalk) = (5.0 / 36.0, 5.0 / 36.0 + 4.0 / 36.0 / 16.0);
        assert_eq!(study.rents[0], [0.0; 7]);
        for (level, rents) in [(0, [35.0, 50.0]), (1, [70.0, 100.0]), (6, [1500.0, 2000.0])] {
            assert!((study.rents[1][level] - park_place * rents[0] - boardwalk * rents[1]).abs() < 1e-9);
        }
    }

    #[test]
    fn a_late_roll_earns_the_long_run_rent() {
        let options = BoardOptions::default();
        for income in
            board_income(&options).unwrap().iter().filter(|income| [5, 12, 24].contains(&income.square))
        {
            let rents = study(&options, &from(0, &[income.square], 400, Per::Roll)).unwrap().rents;
            assert!((rents[400][6] - rents[399][6] - income.per_roll.last().unwrap()).abs() < 1e-9);
        }
    }

    #[test]
    fn trials_converge_on_every_chance_however_they_are_sliced() {
        let goose = Board::from_json(Preset::Goose.text()).unwrap();
        for (board, question) in [
            (Board::official(), from(31, &[31, 37, 39], 12, Per::Turn)),
            (goose.clone(), from(0, &[53, 58], 30, Per::Turn)),
            (goose, from(50, &[0, 63], 9, Per::Roll)),
        ] {
            let options = BoardOptions { board, ..BoardOptions::default() };
            let chances = study(&options, &question).unwrap().chances;
            let played = |slices: &[u64]| {
                let mut run = trials(&options, &question, Some("trials")).unwrap();
                let totals = slices
                    .iter()
                    .map(|&slice| serde_json::json!(run.run_within(slice, 1.0, &|| 0.0).unwrap()));
                frame(&serde_json::from_value(totals.collect::<Vec<_>>().pop().unwrap()).unwrap())
            };
            let whole = played(&[200_000]);
            assert_eq!(whole.shares, played(&[1, 99_999, 100_000]).shares);
            assert_eq!(whole.shares.len(), chances.len());
            for (share, chance) in whole.shares.iter().zip(&chances) {
                let margin = margin(chance * (1.0 - chance), whole.trials as f64);
                assert!((share - chance).abs() <= 2.0 * margin, "{share} against {chance}");
            }
        }
    }
}
