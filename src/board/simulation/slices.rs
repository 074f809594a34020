//! Work that is cut short by a clock.

use crate::Result;

/// The clock is read between slices. They double in size until each takes a `SLICES_PER_RUN`th of the time,
/// or `SLICE_MILLISECONDS`.
const FIRST_SLICE: u64 = 16;
const MAX_SLICE: u64 = 1 << 22;
const SLICES_PER_RUN: f64 = 16.0;
const SLICE_MILLISECONDS: f64 = 4.0;

/// Has `play` do slices of `amount`, until all is done or `milliseconds` have passed on the clock `now`.
pub fn play_in_slices(
    mut amount: u64,
    milliseconds: f64,
    now: &dyn Fn() -> f64,
    play: &mut dyn FnMut(u64) -> Result<()>,
) -> Result<()> {
    let slice_time = (milliseconds / SLICES_PER_RUN).min(SLICE_MILLISECONDS);
    let mut slice = if milliseconds.is_finite() { FIRST_SLICE } else { amount };
    let start = now();
    let mut before = start;
    while amount > 0 && before - start < milliseconds {
        let played = slice.min(amount);
        play(played)?;
        amount -= played;
        let after = now();
        if after - before < slice_time {
            slice = slice.saturating_mul(2).min(MAX_SLICE);
        }
        before = after;
    }
    Ok(())
}
