//! A lesson on one roll: the chance of each outcome, its equally likely cases, and a live run to hold against them.

use super::chart::{Bin, Series};
use crate::board::play_in_slices;
use crate::dice::{Batch, Cases, Compiled};
use crate::odds::Budget;
use crate::stats::binomial_band;
use crate::{Die, Distribution, Result, Value};
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;

const MOST_OUTCOMES: usize = 200;
const MOST_GRID_FACES: u32 = 20;

/// Each series has an entry for every one of `outcomes`.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct LessonStudy {
    /// Those that can be followed. The far tails of a long or endless list are left off.
    outcomes: Vec<Value>,
    is_test: bool,
    chances: Series,
    /// Of whether one roll is a hit.
    variances: Series,
    cases: Option<CaseCounts>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
struct CaseCounts {
    possible: usize,
    /// The ways in which each die can land. Their product is `possible`.
    factors: Vec<u32>,
    favourable: Series,
    grid: Option<CaseGrid>,
}

/// The cases of two dice.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
struct CaseGrid {
    /// The notation and faces of the rows' die, then of the columns'.
    dice: Vec<(String, Vec<Value>)>,
    results: Vec<Vec<Value>>,
}

/// None if the roll has too many outcomes to follow one by one.
pub fn study(text: &str, progress: &dyn Fn(f64)) -> Result<Option<LessonStudy>> {
    let compiled = Compiled::new(text)?;
    let odds = Distribution::in_floats(&compiled, &Budget::default().reporting_to(progress))?;
    let is_listed_whole = odds.outcomes.len() <= MOST_OUTCOMES && odds.omitted == 0.0;
    let outcomes = if is_listed_whole { &odds.outcomes } else { odds.visible() };
    if outcomes.len() > MOST_OUTCOMES {
        return Ok(None);
    }
    let bins: Vec<_> = outcomes.iter().map(|value| Bin { from: value.clone(), to: value.clone() }).collect();
    let chances = odds.series(&bins);
    Ok(Some(LessonStudy {
        outcomes: outcomes.to_vec(),
        is_test: compiled.plan.is_test(),
        variances: variances(&chances),
        chances,
        cases: Cases::of(&compiled.program).map(|cases| count_cases(&cases, outcomes)),
    }))
}

fn variances(chances: &Series) -> Series {
    let of = |chances: &[f64]| chances.iter().map(|p| p * (1.0 - p)).collect();
    Series { exactly: of(&chances.exactly), at_least: of(&chances.at_least), at_most: of(&chances.at_most) }
}

fn count_cases(cases: &Cases, outcomes: &[Value]) -> CaseCounts {
    let once_each: Vec<_> = cases.results.iter().map(|result| (result.clone(), 1)).collect();
    CaseCounts {
        possible: cases.results.len(),
        factors: cases.factors(),
        favourable: hits(outcomes, &once_each),
        grid: grid(cases),
    }
}

fn grid(cases: &Cases) -> Option<CaseGrid> {
    let [rows, columns] = cases.factors()[..] else { return None };
    if rows.max(columns) > MOST_GRID_FACES {
        return None;
    }
    let results = cases.results.chunks(columns as usize).map(<[Value]>::to_vec).collect();
    Some(CaseGrid { dice: cases.faces()?, results })
}

/// How many of `counts` are exactly, at least and at most each of `outcomes`.
fn hits(outcomes: &[Value], counts: &[(Value, u64)]) -> Series {
    let mut series = Series { exactly: vec![], at_least: vec![], at_most: vec![] };
    for outcome in outcomes {
        let [mut below, mut equal, mut above] = [0; 3];
        for (value, times) in counts {
            match value.order(outcome) {
                Ordering::Less => below += times,
                Ordering::Equal => equal += times,
                Ordering::Greater => above += times,
            }
        }
        series.exactly.push(equal as f64);
        series.at_least.push((equal + above) as f64);
        series.at_most.push((equal + below) as f64);
    }
    series
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ExpectedHits {
    mean: f64,
    /// The fewest and the most, in at least 95% of runs.
    band: [f64; 2],
}

pub fn expected_hits(chance: f64, rolls: f64) -> ExpectedHits {
    ExpectedHits { mean: chance * rolls, band: binomial_band(chance, rolls) }
}

#[derive(Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct LessonQuestion {
    text: String,
    outcomes: Vec<Value>,
    /// Empty for none.
    seed: String,
}

/// The totals so far.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct LessonTally {
    rolls: u64,
    hits: Series,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ShownRoll {
    value: Value,
    dice: Vec<Die>,
}

/// With a seed, its counts are those of `roll_many`, however the run is sliced.
pub struct Run {
    batch: Batch,
    outcomes: Vec<Value>,
    rolls: u64,
}

impl Run {
    pub fn new(LessonQuestion { text, outcomes, seed }: LessonQuestion) -> Result<Self> {
        let seed = (!seed.is_empty()).then_some(seed.as_str());
        Ok(Self { batch: Batch::new(&text, seed)?, outcomes, rolls: 0 })
    }

    /// Rolls until `rolls` more are done or `milliseconds` have passed on the clock `now`.
    pub fn run_within(
        &mut self,
        rolls: u64,
        milliseconds: f64,
        now: &dyn Fn() -> f64,
    ) -> Result<LessonTally> {
        play_in_slices(rolls, milliseconds, now, &mut |slice| {
            self.rolls += slice;
            (0..slice).try_for_each(|_| self.batch.roll())
        })?;
        Ok(LessonTally { rolls: self.rolls, hits: hits(&self.outcomes, &self.batch.counts()) })
    }

    pub fn step(&mut self) -> Result<ShownRoll> {
        let (value, dice) = self.batch.roll_shown()?;
        self.rolls += 1;
        Ok(ShownRoll { value, dice })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn studied(text: &str) -> LessonStudy {
        study(text, &|_| {}).unwrap().unwrap()
    }

    #[test]
    fn galileo_finds_27_cases_against_25() {
        let cases = studied("3d6").cases.unwrap();
        assert_eq!((cases.possible, cases.factors), (216, vec![6, 6, 6]));
        assert_eq!(cases.favourable.exactly[9 - 3..=10 - 3], [25.0, 27.0]);
        assert!(cases.grid.is_none());
    }

    #[test]
    fn favourable_over_possible_is_the_solved_chance() {
        for text in ["d6", "2d6", "4d6dl1", "d4*d6", "2d20kh1 >= 15", "d{1,1,2} - dF", "d6/d4", "draw(2, d5)"]
        {
            let LessonStudy { chances, cases, .. } = studied(text);
            let CaseCounts { possible, favourable, .. } = cases.expect(text);
            let all = |series: Series| [series.exactly, series.at_least, series.at_most].concat();
            for (count, chance) in all(favourable).into_iter().zip(all(chances)) {
                assert!((count / possible as f64 - chance).abs() < 1e-12, "{text}");
            }
        }
    }

    #[test]
    fn cases_are_counted_only_if_equally_likely_and_few() {
        for text in
            ["d6!", "d6r1", "d6ro1", "d6ro6", "(d2)d6", "d(d4)", "if d2=1 then d4 else d6", "7d6", "3"]
        {
            assert!(studied(text).cases.is_none(), "{text}");
        }
    }

    #[test]
    fn the_first_die_heads_the_rows() {
        let grid = studied("d2 - d{10,20,30}").cases.unwrap().grid.unwrap();
        assert_eq!(grid.dice[1].1, [10.0, 20.0, 30.0].map(Value::Number));
        assert_eq!(grid.results[1], [-8.0, -18.0, -28.0].map(Value::Number));
        assert!(studied("draw(2, d5)").cases.unwrap().grid.is_none());
    }

    #[test]
    fn too_many_outcomes_are_not_followed() {
        assert!(study("d1000", &|_| {}).unwrap().is_none());
    }

    #[test]
    fn a_seeded_run_counts_as_roll_many_does_however_it_is_sliced() {
        for text in ["2d6", "d6!", "10d6", "(d2, d12)", "draw(3, d10)"] {
            let outcomes = studied(text).outcomes;
            let question =
                LessonQuestion { text: text.into(), outcomes: outcomes.clone(), seed: "3B".into() };
            let mut run = Run::new(question).unwrap();
            for slice in [0, 1, 7, 988, 4000] {
                run.run_within(slice, 1.0, &|| 0.0).unwrap();
                run.step().unwrap();
            }
            let tally = run.run_within(0, 0.0, &|| 0.0).unwrap();
            let whole = crate::roll_many(text, 5001, Some("3B")).unwrap();
            let times =
                |outcome| whole.iter().find(|count| count.0 == outcome).map_or(0.0, |count| count.1 as f64);
            assert_eq!(tally.rolls, 5001);
            assert_eq!(tally.hits.exactly, outcomes.into_iter().map(times).collect::<Vec<_>>(), "{text}");
        }
    }
}
