//! The odds from where a token stands, at every horizon up to the one asked, and trials held against them.

use super::trials::{ReachTally, Trials};
use crate::board::{Outlook, Reach, TargetRent};
use crate::message::BoardFault;
use crate::{BoardOdds, BoardOptions, BoardWait, LeaveJail, ReachQuestion, Result, Rules};
use serde::Serialize;

const MAX_HORIZON: u64 = 1000;

/// Each list by horizon starts from 0.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ReachStudy {
    /// Where the token stands: by horizon, a share for each square.
    frames: Vec<Vec<f64>>,
    /// Under the rules in force.
    prospect: Prospect,
    prisoner: Option<Prisoner>,
}

/// A prisoner's two ways out.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
struct Prisoner {
    pay: Prospect,
    wait: Prospect,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
struct Prospect {
    /// By horizon, the chance that a roll has landed on a target.
    chances: Vec<f64>,
    /// By horizon, the variance of one trial.
    variances: Vec<f64>,
    /// Absent where it is too much work.
    wait: Option<BoardWait>,
    /// One for each target that is a property.
    rents: Vec<ExpectedRent>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
struct ExpectedRent {
    square: usize,
    /// For each of the levels of its `Income`, by horizon.
    by_level: Vec<Vec<f64>>,
}

/// Trials so far, with a share for every horizon from 0.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ReachFrame {
    trials: u64,
    /// The share of trials that have landed on a target.
    shares: Vec<f64>,
}

fn checked(options: &BoardOptions, question: &ReachQuestion) -> Result<Reach> {
    if question.horizon > MAX_HORIZON {
        return Err(BoardFault::HorizonTooFar { most: MAX_HORIZON }.into());
    }
    Reach::new(options, &question.without_horizon(), question.per)
}

pub fn study(options: &BoardOptions, question: &ReachQuestion) -> Result<ReachStudy> {
    let (frames, prospect) = follow(options, question)?;
    let prisoner = if question.in_jail { prisoner(options, question) } else { None };
    Ok(ReachStudy { frames, prospect, prisoner })
}

/// `None` if the board cannot be played one of the two ways.
fn prisoner(options: &BoardOptions, question: &ReachQuestion) -> Option<Prisoner> {
    let leaving_by = |way| {
        let rules = Rules { leave_jail: Some(way), ..options.rules.clone() };
        let (_, prospect) = follow(&BoardOptions { rules, ..options.clone() }, question).ok()?;
        Some(prospect)
    };
    Some(Prisoner { pay: leaving_by(LeaveJail::Pay)?, wait: leaving_by(LeaveJail::Wait)? })
}

/// Gives a study's `frames` too.
fn follow(options: &BoardOptions, question: &ReachQuestion) -> Result<(Vec<Vec<f64>>, Prospect)> {
    let reach = checked(options, question)?;
    let targets = TargetRent::all(&reach)?;
    let mut outlook = Outlook::new(&reach);
    let (mut frames, mut chances) = (vec![], vec![]);
    let mut rents: Vec<_> =
        targets.iter().map(|target| ExpectedRent { square: target.square, by_level: vec![] }).collect();
    for horizon in 0..=question.horizon {
        if horizon > 0 {
            outlook.step()?;
        }
        chances.push(outlook.chance());
        frames.push(BoardOdds::new(&reach.chain, &outlook.token.mass).probabilities);
        for (rent, target) in rents.iter_mut().zip(&targets) {
            rent.extend(&target.earned(&outlook.token.departures));
        }
    }
    let variances = chances.iter().map(|chance| chance * (1.0 - chance)).collect();
    Ok((frames, Prospect { chances, variances, wait: BoardWait::of(&reach).ok(), rents }))
}

impl ExpectedRent {
    /// Adds one more horizon.
    fn extend(&mut self, at_each_level: &[f64]) {
        self.by_level.resize(at_each_level.len(), vec![]);
        for (by_horizon, &rent) in self.by_level.iter_mut().zip(at_each_level) {
            by_horizon.push(rent);
        }
    }
}

pub fn trials(options: &BoardOptions, question: &ReachQuestion, seed: Option<&str>) -> Result<Trials> {
    Ok(Trials::new(checked(options, question)?, question.horizon, seed))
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
        for (level, listed) in [(0, [35.0, 50.0]), (1, [70.0, 100.0]), (6, [1500.0, 2000.0])] {
            for (target, chance) in [park_place, boardwalk].into_iter().enumerate() {
                let by_horizon = &study.prospect.rents[target].by_level[level];
                assert!(by_horizon[0] == 0.0 && (by_horizon[1] - chance * listed[target]).abs() < 1e-9);
            }
        }
    }

    #[test]
    fn a_prisoner_sees_paying_beside_waiting() {
        let question = ReachQuestion { in_jail: true, ..from(10, &[16], 1, Per::Roll) };
        let Prisoner { pay, wait } = study(&BoardOptions::default(), &question).unwrap().prisoner.unwrap();
        // Any six, or only a double three.
        for (prospect, chance) in [(pay, 5.0 / 36.0), (wait, 1.0 / 36.0)] {
            assert!((prospect.chances[1] - chance).abs() < 1e-15);
            assert!((prospect.rents[0].by_level[0][1] - 14.0 * chance).abs() < 1e-12);
        }
    }

    #[test]
    fn a_late_roll_earns_the_long_run_rent() {
        let options = BoardOptions::default();
        for income in
            board_income(&options).unwrap().iter().filter(|income| [5, 12, 24].contains(&income.square))
        {
            let rents = study(&options, &from(0, &[income.square], 400, Per::Roll)).unwrap().prospect.rents;
            for (level, per_roll) in income.per_roll.iter().enumerate() {
                let by_horizon = &rents[0].by_level[level];
                assert!((by_horizon[400] - by_horizon[399] - per_roll).abs() < 1e-9);
            }
        }
    }

    #[test]
    fn trials_converge_on_every_chance_however_they_are_sliced() {
        let goose = Board::from_json(include_str!("../../boards/goose.json")).unwrap();
        for (board, question) in [
            (Board::official(), from(31, &[31, 37, 39], 12, Per::Turn)),
            (Board::official(), from(23, &[30, 33], 4, Per::Roll)),
            (goose.clone(), from(0, &[53, 58], 30, Per::Turn)),
            (goose, from(50, &[0, 63], 9, Per::Roll)),
        ] {
            let options = BoardOptions { board, ..BoardOptions::default() };
            let chances = study(&options, &question).unwrap().prospect.chances;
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
