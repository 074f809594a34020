//! Rolling one text many times.

use super::die::Die;
use super::picker::{Picker, uniform};
use super::record::Record;
use super::roller::Roller;
use crate::Result;
use crate::dice::Value;
use crate::dice::check::compile;
use crate::dice::ending::check_ends;
use crate::dice::program::Program;
use crate::message::DiceFault;
use crate::odds::value::{Datum, Faces};
use crate::random::{Source, Uniform};
use crate::sort::sort;
use rustc_hash::FxHashMap;

const MAX_STEPS: f64 = 1e10;
/// After this many steps, the pace so far tells whether the rest will fit.
const STEPS_TO_JUDGE: f64 = 2e7;
const MAX_OUTCOMES: usize = 2_000_000;
/// After this many rolls, their repeats tell how many outcomes the rest will bring.
const ROLLS_TO_JUDGE: u64 = 100_000;
/// Small enough for the tree to stay in the processor's cache.
const MAX_NODES: usize = 50_000;
const MOST_SHOWN_DICE: usize = 100;

type Counts = FxHashMap<Datum, u64>;

/// Rolls `text` many times, and counts each outcome: numbers ascending, then texts.
///
/// ```
/// let counts = longrun::roll_many("d6", 6000, None)?;
/// assert_eq!(counts.iter().map(|(_, times)| times).sum::<u64>(), 6000);
/// # Ok::<(), longrun::Error>(())
/// ```
pub fn roll_many(text: &str, times: u64, seed: Option<&str>) -> Result<Vec<(Value, u64)>> {
    let mut batch = Batch::new(text, seed)?;
    for done in 1..=times {
        batch.roll()?;
        if batch.steps > STEPS_TO_JUDGE && batch.steps * times as f64 > MAX_STEPS * done as f64 {
            return Err(DiceFault::BulkTooLong.into());
        }
        let will_be_too_varied = || least_outcomes(&batch.all_counts(), times) > MAX_OUTCOMES as f64;
        if done == ROLLS_TO_JUDGE && times > MAX_OUTCOMES as u64 && will_be_too_varied() {
            return Err(DiceFault::BulkTooVaried.into());
        }
    }
    Ok(batch.counts())
}

/// Rolls of one text, counted as they come. With a seed, the counts depend only on how many there have been.
pub struct Batch {
    program: Program,
    tree: Tree,
    /// The rolls that the tree has not counted.
    scored: Counts,
    steps: f64,
}

impl Batch {
    pub fn new(text: &str, seed: Option<&str>) -> Result<Self> {
        let program = compile(text)?;
        check_ends(std::slice::from_ref(&program))?;
        let tree = Tree {
            source: Source::new(seed),
            nodes: vec![Node::Unknown],
            drawn: vec![],
            replayed: 0,
            frontier: None,
        };
        Ok(Self { program, tree, scored: Counts::default(), steps: 0.0 })
    }

    #[inline(always)]
    pub fn roll(&mut self) -> Result<()> {
        self.steps += 1.0;
        if self.tree.count_if_known()? { Ok(()) } else { self.score_new_sequence() }
    }

    /// The next roll, with its dice if they are few enough to show.
    pub fn roll_shown(&mut self) -> Result<(Value, Vec<Die>)> {
        let mut roller = Roller::new(&mut self.tree.source, Record::on());
        let value = roller.run(&self.program)?;
        let dice = Some(roller.record.take()).filter(|dice| dice.len() <= MOST_SHOWN_DICE);
        let shown = (value.to_value(), dice.into_iter().flatten().map(Die::from).collect());
        self.count(value).map(|()| shown)
    }

    /// Numbers ascending, then texts.
    pub fn counts(&self) -> Vec<(Value, u64)> {
        let mut counts: Vec<_> = self.all_counts().into_iter().collect();
        sort(&mut counts);
        counts.into_iter().map(|(value, times)| (value.to_value(), times)).collect()
    }

    fn all_counts(&self) -> Counts {
        self.tree.with_repeats(self.scored.clone())
    }

    fn score_new_sequence(&mut self) -> Result<()> {
        let mut roller = Roller::new(&mut self.tree, Record::default());
        let value = roller.run(&self.program)?;
        self.steps += roller.steps as f64 + f64::from(roller.thrown);
        if let Some(leaf) = self.tree.frontier {
            self.tree.nodes[leaf] = Node::Outcome(value.clone(), 0);
        }
        self.count(value)
    }

    fn count(&mut self, value: Datum) -> Result<()> {
        *self.scored.entry(value).or_insert(0) += 1;
        if self.scored.len() > MAX_OUTCOMES { Err(DiceFault::BulkTooVaried.into()) } else { Ok(()) }
    }
}

/// A safe lower bound on the different outcomes in `times` rolls, from the `counts` of the first few.
///
/// If two rolls match with chance `c`, Jensen's inequality puts their mean at `(1 - e^(-c times)) / c` or more.
fn least_outcomes(counts: &Counts, times: u64) -> f64 {
    let pairs = |n: u64| n as f64 * (n as f64 - 1.0) / 2.0;
    let matches: f64 = counts.values().map(|&count| pairs(count)).sum();
    // Both margins are many standard deviations wide.
    let chance = (1.5 * matches + 50.0) / pairs(ROLLS_TO_JUDGE);
    0.99 * -(-chance * times as f64).exp_m1() / chance
}

enum Node {
    Unknown,
    /// The next die, and the first of the nodes for its faces.
    Die(Uniform, usize),
    /// With the times that it was reached again.
    Outcome(Datum, u64),
}

/// The sequences of faces seen so far. Every die of every roll is still drawn, in the roller's order;
/// only the scoring of a sequence that came up before is saved.
struct Tree {
    source: Source,
    nodes: Vec<Node>,
    /// The draws of this roll that led off the tree, and how many of them the roller has had.
    drawn: Vec<u32>,
    replayed: usize,
    /// The node that this roll has reached, while the tree has room to follow it.
    frontier: Option<usize>,
}

impl Tree {
    /// `counts` of the rolls that were scored, with those that followed a known sequence.
    fn with_repeats(&self, mut counts: Counts) -> Counts {
        for node in &self.nodes {
            if let Node::Outcome(value, times) = node {
                *counts.entry(value.clone()).or_insert(0) += times;
            }
        }
        counts
    }

    /// Draws dice for as long as they follow a known sequence.
    fn count_if_known(&mut self) -> Result<bool> {
        self.drawn.clear();
        let mut node = 0;
        loop {
            match &mut self.nodes[node] {
                Node::Die(uniform, first) => {
                    let position = uniform.draw(&mut self.source)?;
                    self.drawn.push(position);
                    node = *first + position as usize;
                }
                Node::Outcome(_, times) => {
                    *times += 1;
                    return Ok(true);
                }
                Node::Unknown => {
                    (self.replayed, self.frontier) = (0, Some(node));
                    return Ok(false);
                }
            }
        }
    }
}

impl Picker for Tree {
    fn pick(&mut self, faces: &Faces, among: u32) -> Result<u32> {
        if let Some(&position) = self.drawn.get(self.replayed) {
            self.replayed += 1;
            return Ok(position);
        }
        let (position, first) = (self.source.pick(faces, among)?, self.nodes.len());
        if let Some(node) = self.frontier.take().filter(|_| first + among as usize <= MAX_NODES) {
            self.nodes[node] = Node::Die(uniform(faces, among), first);
            self.nodes.resize_with(first + among as usize, || Node::Unknown);
            self.frontier = Some(first + position as usize);
        }
        Ok(position)
    }
}
