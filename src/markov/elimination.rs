//! Sparse Gaussian elimination in the manner of Grassmann, Taksar and Heyman: each pivot is a sum of
//! probabilities, never a difference, so there is no cancellation. Periodic chains need no special care.

use super::graph::{Graph, Matrix, edges};
use super::vector::normalised;
use super::work_row::WorkRow;

const MAX_STATES: usize = 100_000;
const MAX_TRANSITIONS: usize = 3_000_000;
const MAX_ENTRIES: usize = 6_000_000;
const MAX_MULTIPLICATIONS: usize = 400_000_000;
/// Stands in for a pivot that underflows, and for the last, which is zero.
const MIN_PIVOT: f64 = 1e-180;
/// Visits are rescaled past this, so that dividing by a small pivot cannot overflow.
const MAX_VISITS: f64 = 1e100;
/// Where every state leads to the anchor sooner than this, no flow that underflows can matter.
const MAX_HITTING_TIME: f64 = 1e170;

/// The LU factors of `I - P`, for an irreducible chain `P`. Rows and columns are in elimination order.
#[derive(Default)]
pub struct Factors {
    /// The states in that order. The last is the anchor.
    order: Vec<u32>,
    /// The place of each state in it.
    places: Vec<usize>,
    /// Expected visits to each earlier state, on the way from a state to itself or a later one.
    lower: Matrix,
    /// Which later state a state first leads to.
    upper: Matrix,
    /// The chance of reaching a later state before coming back.
    pivots: Vec<f64>,
}

impl Factors {
    /// Eliminates the states in `order`. `None` if the chain is too large, or its factors fill in too much.
    pub(super) fn new(matrix: &Matrix, order: &[u32]) -> Option<Self> {
        if matrix.len() > MAX_STATES || matrix.entries() > MAX_TRANSITIONS {
            return None;
        }
        let mut factors = Self { order: order.into(), places: vec![0; order.len()], ..Self::default() };
        for (place, &state) in order.iter().enumerate() {
            factors.places[state as usize] = place;
        }
        let mut row = WorkRow::new(matrix.len());
        let mut multiplications = 0;
        for (place, &state) in order.iter().enumerate() {
            edges(matrix, state as usize).for_each(|(target, p)| row.add(factors.places[target], p));
            multiplications += factors.add_row(place, &mut row);
            if multiplications > MAX_MULTIPLICATIONS || factors.entries() > MAX_ENTRIES {
                return None;
            }
        }
        Some(factors)
    }

    /// Eliminates the states before `place` from its `row`, and stores the rest. Gives the multiplications made.
    fn add_row(&mut self, place: usize, row: &mut WorkRow) -> usize {
        let mut multiplications = 0;
        let mut pivot = 0.0;
        row.drain(|row, column, p| {
            if column < place {
                self.lower.push(column, p / self.pivots[column]);
                let (targets, shares) = self.upper.row(column);
                row.add_scaled(targets, shares, p);
                multiplications += targets.len();
            } else if column > place {
                self.upper.push(column, p);
                pivot += p;
            }
        });
        let pivot = pivot.max(MIN_PIVOT);
        self.upper.divide_open_row(pivot);
        self.lower.end_row();
        self.upper.end_row();
        self.pivots.push(pivot);
        multiplications
    }

    pub fn entries(&self) -> usize {
        self.lower.entries() + self.upper.entries()
    }

    /// The state that is left when all the others have been eliminated.
    pub fn anchor(&self) -> usize {
        self.order[self.order.len() - 1] as usize
    }

    /// Whether underflow, the one way in which this method loses accuracy, is ruled out.
    pub(super) fn are_accurate(&self) -> bool {
        let hitting_times = self.potential(&vec![1.0; self.order.len()]);
        hitting_times.iter().all(|&time| time < MAX_HITTING_TIME)
    }

    /// Back-substitutes from one visit to the anchor.
    pub(super) fn stationary(&self) -> Vec<f64> {
        let last = self.pivots.len() - 1;
        let mut visits = vec![0.0; last + 1];
        visits[last] = 1.0;
        for place in (0..=last).rev() {
            if visits[place] > MAX_VISITS {
                visits = normalised(visits);
            }
            let here = visits[place];
            edges(&self.lower, place).for_each(|(earlier, times)| visits[earlier] += here * times);
        }
        normalised(self.by_state(&visits))
    }

    /// The `rewards` that each state gathers on its way to the anchor. Where their stationary mean is zero,
    /// that solves the Poisson equation `(I - P) h = rewards`.
    pub fn potential(&self, rewards: &[f64]) -> Vec<f64> {
        let mut values: Vec<_> = self.order.iter().map(|&state| rewards[state as usize]).collect();
        for place in 0..values.len() {
            values[place] += self.lower.dot(place, &values);
        }
        let last = values.len() - 1;
        values[last] = 0.0;
        for place in (0..last).rev() {
            values[place] = values[place] / self.pivots[place] + self.upper.dot(place, &values);
        }
        self.by_state(&values)
    }

    fn by_state(&self, by_place: &[f64]) -> Vec<f64> {
        self.places.iter().map(|&place| by_place[place]).collect()
    }
}
