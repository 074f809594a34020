//! Stable sorting through one compiled sort. A copy for each element type and order would add 25 kB
//! to the gzipped WebAssembly.

use std::cmp::Ordering;

/// The places `0..length`, sorted by what `compare` says of them.
pub fn ranked(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<u32> {
    let mut order: Vec<_> = (0..length as u32).collect();
    order.sort_by(|&a, &b| compare(a as usize, b as usize));
    order
}

pub fn sort_by<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    let mut order = ranked(items.len(), &|a, b| compare(&items[a], &items[b]));
    // Follows each cycle of the permutation, marking a place as done by pointing it at itself.
    for start in 0..items.len() {
        let mut place = start;
        loop {
            let source = std::mem::replace(&mut order[place], place as u32) as usize;
            if source == start {
                break;
            }
            items.swap(place, source);
            place = source;
        }
    }
}

pub fn sort<T: Ord>(items: &mut [T]) {
    sort_by(items, T::cmp);
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(84), failure_persistence: None, ..Config::default() })]

        #[test]
        fn it_agrees_with_the_standard_stable_sort(mut pairs in prop::collection::vec((0..9u8, 0..99u8), 0..80)) {
            let mut expected = pairs.clone();
            expected.sort_by_key(|pair| pair.0);
            super::sort_by(&mut pairs, |a, b| a.0.cmp(&b.0));
            prop_assert_eq!(pairs, expected);
        }
    }
}
