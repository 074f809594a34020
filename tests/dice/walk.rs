//! Brute force: every sequence of draws, scored by the roller.

use longrun::{Value, roll_given};

#[derive(Default)]
pub struct Walk {
    pub odds: Vec<(Value, f64)>,
    /// The probability of the sequences too long to follow.
    pub unfollowed: f64,
    pub has_fault: bool,
}

/// Follows every sequence that is at least as likely as `floor`.
pub fn walk(text: &str, floor: f64) -> Walk {
    let mut walk = Walk::default();
    let mut open = vec![(vec![], 1.0)];
    while let Some((draws, p)) = open.pop() {
        match roll_given(text, &draws) {
            Ok(roll) => match walk.odds.iter_mut().find(|(value, _)| *value == roll.value) {
                Some((_, sum)) => *sum += p,
                None => walk.odds.push((roll.value, p)),
            },
            Err(error) if !error.to_string().starts_with("Too few draws") => walk.has_fault = true,
            Err(_) if p < floor => walk.unfollowed += p,
            Err(_) => {
                // An impossible draw is refused with the number of faces.
                let refusal = roll_given(text, &[&draws[..], &[0]].concat()).unwrap_err().to_string();
                let faces: u32 = refusal.trim_end_matches('.').rsplit(' ').next().unwrap().parse().unwrap();
                open.extend((1..=faces).map(|face| ([&draws[..], &[face]].concat(), p / f64::from(faces))));
            }
        }
    }
    walk
}
