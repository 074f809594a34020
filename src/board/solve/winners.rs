//! Who wins a race in progress.

use super::survivors::{CUT_OFF, Survivors};
use super::transient::Transient;
use crate::Result;
use crate::board::options::{BoardOptions, Per};
use crate::board::rules::{Chain, Game, token_on};
use crate::markov::{normalised, share};
use crate::message::BoardFault;

const MAX_PLAYERS: usize = 100;

/// Each player's chance of finishing first. They stand on `squares`, play in that order, and do not interact.
///
/// ```
/// let coin = r#"{ "format": 3, "dice": "d2", "race": { "overshoot": "stay" }, "squares": [{}, {}] }"#;
/// let options = longrun::BoardOptions { board: longrun::Board::from_json(coin)?, ..Default::default() };
/// assert!((longrun::race_winners(&options, &[0, 0])?[0] - 2.0 / 3.0).abs() < 1e-12);
/// # Ok::<(), longrun::Error>(())
/// ```
pub fn race_winners(options: &BoardOptions, squares: &[usize]) -> Result<Vec<f64>> {
    let game = Game::new(options)?;
    if !(1..=MAX_PLAYERS).contains(&squares.len()) {
        return Err(BoardFault::PlayerCount { players: squares.len(), most: MAX_PLAYERS }.into());
    }
    let tokens = squares.iter().map(|&square| token_on(&game, square)).collect::<Result<Vec<_>>>()?;
    let chain = Chain::starting_from(game, &tokens, Per::Roll)?;
    let finish = chain.finish().ok_or(BoardFault::NotARace)?;
    if let Some(winner) = tokens.iter().position(|&token| chain.game.is_finished(token)) {
        return Ok((0..tokens.len()).map(|player| f64::from(player == winner)).collect());
    }
    let mut players = vec![];
    for &token in &tokens {
        let mut player = Transient::new(&chain, Per::Turn);
        player.place_in(chain.state_of(token));
        player.budget /= tokens.len() as f64;
        players.push(Survivors::new(player, finish));
    }
    let wins = wins(&mut players)?;
    let rest = |player: usize| wins[..player].iter().chain(&wins[player + 1..]).sum();
    Ok((0..wins.len()).map(|player| share(wins[player], rest(player))).collect())
}

fn wins(players: &mut [Survivors]) -> Result<Vec<f64>> {
    let mut wins = vec![0.0; players.len()];
    let mut undecided = 1.0;
    loop {
        // Each player's chance of winning in this round, given that it is played.
        let mut round = vec![];
        let mut survival = 1.0;
        for player in players.iter_mut() {
            player.step(undecided)?;
            round.push(survival * player.hazard);
            survival *= player.survival;
        }
        // If every round from here on is alike, they share out what is left as this one does.
        let is_last = players.iter().all(|player| player.is_steady);
        let round = if is_last { normalised(round) } else { round };
        for (wins, chance) in wins.iter_mut().zip(round) {
            *wins += undecided * chance;
        }
        undecided *= survival;
        if is_last || undecided <= CUT_OFF {
            return Ok(wins);
        }
    }
}
