//! Puts like functions side by side, where gzip can see that they repeat each other.

use std::collections::{HashMap, VecDeque};

/// How far back gzip looks.
const WINDOW_BYTES: usize = 32_000;
/// Functions are compared by the runs of this many bytes that they share.
const SHINGLE_BYTES: usize = 6;
/// A shingle that is in more functions than this is in every window anyway.
const MOST_OWNERS: usize = 100;
/// Added to each function's size, so that a tiny one is not chosen for a single shingle.
const SIZE_OFFSET: usize = 20;

/// An order of the functions, by their places in `bodies`. Each is the one most like those just before it.
pub fn by_likeness(bodies: &[&[u8]]) -> Vec<usize> {
    let mut window = Window::new(bodies);
    let mut left: Vec<usize> = (0..bodies.len()).collect();
    let mut order = vec![];
    while let Some(best) = window.likest(&left) {
        let function = left.swap_remove(best);
        window.push(function);
        order.push(function);
    }
    order
}

struct Shingle {
    owners: Vec<usize>,
    copies_in_window: usize,
}

/// The functions last placed, and how much each other one shares with them.
struct Window<'a> {
    bodies: &'a [&'a [u8]],
    shingles: Vec<Shingle>,
    shingles_of: Vec<Vec<usize>>,
    placed: VecDeque<usize>,
    bytes: usize,
    shared: Vec<f64>,
}

impl<'a> Window<'a> {
    fn new(bodies: &'a [&'a [u8]]) -> Self {
        let shingles = telling_shingles(bodies);
        let mut shingles_of = vec![vec![]; bodies.len()];
        for (number, shingle) in shingles.iter().enumerate() {
            shingle.owners.iter().for_each(|&owner| shingles_of[owner].push(number));
        }
        Self {
            bodies,
            shingles,
            shingles_of,
            placed: VecDeque::new(),
            bytes: 0,
            shared: vec![0.0; bodies.len()],
        }
    }

    /// A place in `functions`.
    fn likest(&self, functions: &[usize]) -> Option<usize> {
        let likeness =
            |&function: &usize| self.shared[function] / (self.bodies[function].len() + SIZE_OFFSET) as f64;
        let best = functions.iter().map(likeness).enumerate().max_by(|a, b| a.1.total_cmp(&b.1));
        best.map(|(place, _)| place)
    }

    fn push(&mut self, function: usize) {
        self.count(function, 1);
        self.placed.push_back(function);
        while self.bytes > WINDOW_BYTES
            && let Some(oldest) = self.placed.pop_front()
        {
            self.count(oldest, -1);
        }
    }

    /// Counts a function into the window, or out of it.
    fn count(&mut self, function: usize, change: isize) {
        self.bytes = self.bytes.saturating_add_signed(change * self.bodies[function].len() as isize);
        for &number in &self.shingles_of[function] {
            let Shingle { owners, copies_in_window } = &mut self.shingles[number];
            let before = *copies_in_window;
            *copies_in_window = before.saturating_add_signed(change);
            if before == 0 || *copies_in_window == 0 {
                // A rare shingle says more.
                let weight = change as f64 / (owners.len() as f64).sqrt();
                owners.iter().for_each(|&owner| self.shared[owner] += weight);
            }
        }
    }
}

/// Those that are in several functions, but not in very many. Their order is fixed, so that builds repeat.
fn telling_shingles(bodies: &[&[u8]]) -> Vec<Shingle> {
    let mut owners_of: HashMap<&[u8], Vec<usize>> = HashMap::new();
    for (function, body) in bodies.iter().enumerate() {
        for shingle in body.windows(SHINGLE_BYTES) {
            let owners = owners_of.entry(shingle).or_default();
            if owners.last() != Some(&function) {
                owners.push(function);
            }
        }
    }
    let mut telling: Vec<_> =
        owners_of.into_values().filter(|owners| (2..=MOST_OWNERS).contains(&owners.len())).collect();
    telling.sort();
    telling.into_iter().map(|owners| Shingle { owners, copies_in_window: 0 }).collect()
}

#[test]
fn twins_end_up_side_by_side() {
    let bodies: [&[u8]; 4] =
        [b"one fish, two fish", b"the cat in the hat", b"red fish, blue fish", b"the cat is back"];
    let order = by_likeness(&bodies);
    let place = |function| order.iter().position(|&placed| placed == function).unwrap();
    assert_eq!([place(0).abs_diff(place(2)), place(1).abs_diff(place(3))], [1, 1]);
}
