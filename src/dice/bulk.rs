//! Rolling one text many times.

use super::faces::Faces;
use super::parse;
use super::record::Record;
use super::roller::{Roller, Throws};
use super::scalar::Scalar;
use super::value::Value;
use crate::random::{Source, Uniform};
use crate::sort::sort_by;
use crate::{Code, Error, Result};
use std::collections::HashMap;

const MAX_STEPS: f64 = 1e10;
const MAX_OUTCOMES: usize = 2_000_000;
/// Small enough for the tree to stay in the processor's cache.
const MAX_NODES: usize = 50_000;

/// Rolls `text` many times, and counts each outcome: numbers ascending, then texts.
///
/// ```
/// let counts = longrun::roll_many("d6", 6000, None)?;
/// assert_eq!(counts.iter().map(|(_, times)| times).sum::<u64>(), 6000);
/// # Ok::<(), longrun::Error>(())
/// ```
pub fn roll_many(text: &str, times: u64, seed: Option<&str>) -> Result<Vec<(Value, u64)>> {
    let program = parse::program(text)?;
    let mut tree = Tree {
        source: Source::new(seed),
        nodes: vec![Node::Unknown],
        drawn: vec![],
        replayed: 0,
        frontier: None,
    };
    let mut counts = HashMap::new();
    let mut steps = 0.0;
    for done in 1..=times {
        if !tree.count_if_known()? {
            let mut roller = Roller::new(&mut tree, Record::default());
            let value = roller.run(&program)?;
            steps += roller.steps as f64 + f64::from(roller.thrown);
            tree.frontier.into_iter().for_each(|leaf| tree.nodes[leaf] = Node::Outcome(value, 0));
            *counts.entry(value).or_insert(0) += 1;
        }
        steps += 1.0;
        // Judged from the pace so far, so that a hopeless run is refused near its start.
        if steps > 2e7 && steps * times as f64 > MAX_STEPS * done as f64 {
            return Err(Error::new(
                Code::Limit,
                "A bulk run takes at most 10,000,000,000 steps. Roll fewer times.",
            ));
        }
        if counts.len() > MAX_OUTCOMES {
            return Err(Error::new(Code::Limit, "A bulk run counts at most 2,000,000 different outcomes."));
        }
    }
    for node in tree.nodes {
        if let Node::Outcome(value, times) = node {
            *counts.entry(value).or_insert(0) += times;
        }
    }
    let mut counts: Vec<_> = counts.into_iter().collect();
    sort_by(&mut counts, |a, b| match a.0.as_text().and(b.0.as_text()) {
        Some(_) => program.value(a.0).order(&program.value(b.0)),
        None => a.0.cmp(&b.0),
    });
    Ok(counts.into_iter().map(|(value, times)| (program.value(value), times)).collect())
}

enum Node {
    Unknown,
    /// The next die, and the first of the nodes for its faces.
    Die(Uniform, usize),
    /// With the times that it was reached again.
    Outcome(Scalar, u64),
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

impl Throws for Tree {
    fn next(&mut self, faces: &Faces) -> Result<u32> {
        if let Some(&position) = self.drawn.get(self.replayed) {
            self.replayed += 1;
            return Ok(position);
        }
        let (position, first) = (self.source.next(faces)?, self.nodes.len());
        if let Some(node) = self.frontier.take().filter(|_| first + faces.count as usize <= MAX_NODES) {
            self.nodes[node] = Node::Die(faces.uniform, first);
            self.nodes.resize_with(first + faces.count as usize, || Node::Unknown);
            self.frontier = Some(first + position as usize);
        }
        Ok(position)
    }
}
