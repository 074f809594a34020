//! How lucky the total of many like dice is.

use crate::Result;
use crate::message::OddsFault;
use crate::odds::uncertain;
use serde::Serialize;
use std::f64::consts::PI;

/// The series stops where its terms, and the sum of all the rest, are below this.
const NEGLIGIBLE: f64 = 1e-12;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SittingLuck {
    /// Of one die.
    average: f64,
    expected: f64,
    /// The chances that as many dice total less, and more.
    lower: f64,
    higher: f64,
}

/// For `count` dice with faces from 1 to `faces`, which came to `total`.
pub fn sitting_luck(count: u32, faces: u32, total: f64) -> Result<SittingLuck> {
    let (least, most) = (f64::from(count), f64::from(count) * f64::from(faces));
    if count == 0 || total.fract() != 0.0 || !(least..=most).contains(&total) {
        return Err(OddsFault::ImpossibleOutcome { outcome: total.to_string() }.into());
    }
    let below =
        |total: f64| if total == least { 0.0 } else { uncertain(chance_below(least, faces.into(), total)) };
    Ok(SittingLuck {
        average: total / least,
        expected: (f64::from(faces) + 1.0) / 2.0,
        lower: below(total),
        // The totals are symmetric.
        higher: below(least + most - total),
    })
}

/// By inverting the characteristic function of the total, whose cost barely depends on the faces.
///
/// The sign of the gap between a throw and `total - 1/2` is a square wave of half-period `span`, and so a finite sum
/// of sines. The mean of each is the characteristic function of one die, to the power of their `count`.
fn chance_below(count: f64, faces: f64, total: f64) -> f64 {
    if count == 1.0 {
        return (total - 1.0) / faces;
    }
    let span = 2.0 * (count * faces / 2.0).ceil();
    let excess = total - 0.5 - count * (faces + 1.0) / 2.0;
    let (mut sum, mut harmonic) = (0.0, 1.0);
    while harmonic < span {
        let half_angle = PI * harmonic / span / 2.0;
        let envelope = 1.0 / (faces * half_angle.sin());
        if envelope.powf(count) < NEGLIGIBLE {
            break;
        }
        let of_one_die = envelope * (faces * half_angle).sin();
        sum += of_one_die.powf(count) * (2.0 * half_angle * excess).sin() / half_angle.sin();
        harmonic += 2.0;
    }
    0.5 + sum / span
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_chances_are_the_tails_of_the_exact_odds() {
        for (count, faces) in [(1, 20), (2, 6), (3, 1), (3, 7), (5, 2), (68, 20), (2, 5000), (3000, 6)] {
            let odds = crate::distribution(&format!("{count}d{faces}")).unwrap().probabilities;
            for place in (0..odds.len()).step_by(1 + odds.len() / 200) {
                let luck = sitting_luck(count, faces, f64::from(count) + place as f64).unwrap();
                let [lower, higher] =
                    [&odds[..place], &odds[place + 1..]].map(|tail| tail.iter().sum::<f64>());
                assert!(
                    (luck.lower - lower).abs() + (luck.higher - higher).abs() < 1e-9,
                    "{count}d{faces} {place}"
                );
                assert_eq!(luck.lower == 0.0, place == 0);
            }
        }
    }

    #[test]
    fn an_impossible_total_is_refused() {
        for (count, faces, total) in
            [(0, 6, 0.0), (2, 6, 1.0), (2, 6, 13.0), (2, 6, 6.5), (2, 0, 2.0), (2, 6, f64::NAN)]
        {
            assert!(sitting_luck(count, faces, total).is_err());
        }
    }
}
