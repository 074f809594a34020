//! A program written against version 0.1.0. It builds options with `..Default::default()`, and reads results with `..`.

use longrun::*;

fn is_number(value: &Value) -> bool {
    match value {
        Value::Number(number) => number.is_finite(),
        Value::Text(_) => false,
    }
}

fn some_options() -> Result<BoardOptions> {
    let rules = Rules {
        doubles_to_jail: Some(3),
        jail_ends_doubles: Some(true),
        chain_moves: Some(true),
        leave_jail: Some(LeaveJail::Wait),
        ..Default::default()
    };
    let board = Board::from_json(include_str!("../stored/board-1.json"))?;
    Ok(BoardOptions { board, dice: Some("2d4".into()), rules, per: Per::Turn, ..Default::default() })
}

#[test]
fn options_are_built_and_choices_are_matched() -> Result<()> {
    let BoardOptions { rules, per, .. } = some_options()?;
    let waits = match rules.leave_jail {
        Some(LeaveJail::Wait) => true,
        Some(LeaveJail::Pay) | None => false,
    };
    let counted = match per {
        Per::Roll => "rolls",
        Per::Turn => "turns",
    };
    assert_eq!((waits, counted), (true, "turns"));

    let sides = [Side::Text("2d6".into()), Side::Dice(vec![12])];
    let lengths = sides.each_ref().map(|side| match side {
        Side::Text(text) => text.len(),
        Side::Dice(faces) => faces.len(),
    });
    assert_eq!(lengths, [3, 1]);
    let winner = match duel(&sides[0], &sides[1])?.verdict {
        Verdict::Alice => Some(0),
        Verdict::Bob => Some(1),
        Verdict::Tied | Verdict::Undecided => None,
    };
    assert_eq!(winner, Some(0));
    Ok(())
}

#[test]
fn dice_keep_their_functions_and_fields() -> Result<()> {
    let Roll { value, dice, reading, notes, .. } = roll_given("2d6kh1[hit]", &[2, 5])?;
    let Die { die, faces, value: worth, fates, label, .. } = &dice[0];
    assert_eq!((value, notes), (Value::Number(5.0), Vec::<String>::new()));
    assert_eq!(reading, "roll two d6, keep the highest [hit]");
    assert_eq!((&**die, &faces[..], *worth), ("d6", &[2.0][..], 2.0));
    assert_eq!((&fates[..], label.as_deref()), (&[Fate::Dropped][..], Some("hit")));
    assert_eq!(roll("d20", Some("a"))?, roll_all("2x d20", Some("a"))?[0]);

    let counts: Vec<(Value, u64)> = roll_many("d2", 100, Some("a"))?;
    assert!(counts.iter().all(|(outcome, _)| is_number(outcome)));
    let Fairness { chi_square, degrees, p_value, .. } = fairness("d2", &counts)?;
    assert!(chi_square >= 0.0 && degrees == 1 && p_value <= 1.0);

    let Distribution { outcomes, probabilities, mean, std_dev, omitted, .. } = distribution("d2")?;
    assert_eq!(
        (outcomes.len(), probabilities, mean, std_dev, omitted),
        (2, vec![0.5; 2], Some(1.5), Some(0.5), 0.0)
    );
    let Distribution { weights, denominator, .. } = exact_distribution("d2")?;
    assert_eq!(weights.map(|weights| weights.iter().sum::<BigUint>()), denominator);

    let (alice, bob): (Vec<u32>, Vec<u32>) = parse_duel("1 1 2 2")?;
    let Duel { win, tie, loss, .. } = duel(&Side::Dice(alice), &Side::Dice(bob))?;
    assert_eq!([win, tie, loss], [Some(0.25), Some(0.5), Some(0.25)]);
    Ok(())
}

#[test]
fn boards_keep_their_functions_and_fields() -> Result<()> {
    let options = some_options()?;
    assert_eq!(monopoly_odds(4)?, "101524");
    let BoardOdds { probabilities, ranking, in_jail, .. } = board_odds(&options)?;
    assert!(probabilities[ranking[0]] >= in_jail);
    assert_eq!(board_odds_after(&BoardOptions::default(), 0)?.probabilities[0], 1.0);
    let Income { square, per_roll, .. } = &board_income(&BoardOptions::default())?[0];
    assert!(*square == 1 && per_roll[0] > 0.0);
    let warnings: Vec<Warning> = check_board(&options.board)?;
    assert!(warnings.iter().all(|Warning { message, square, .. }| !message.is_empty() || square.is_some()));

    let piles: Piles = shuffle_piles(&options, Some("a"))?;
    let options = BoardOptions { piles, ..options };
    let Tally { rolls, turns, counts, in_jail, lengths, .. } = simulate(&options, 100, Some("a"))?;
    assert_eq!((rolls, turns, lengths), (100, Some(counts.iter().sum()), None));
    assert!(in_jail <= rolls);

    let mut run = Simulation::new(&options, Some("a"))?;
    let Move { from, to, dice, total, double, in_jail: _, events, .. } = run.step()?;
    let Event { cause, to: first, square, deck, card, .. } = &events[0];
    assert_eq!(
        (from, double, events.last().map(|event| event.to)),
        (0, dice[0].value == dice[1].value, Some(to))
    );
    assert_eq!((*cause, *first as i64, square, deck, card), ("dice", total, &None, &None, &None));
    assert_eq!(run.run(99)?.counts, counts);

    let board =
        Board::from_json(r#"{"format":1,"dice":"1","race":{"overshoot":"win"},"squares":[{},{},{}]}"#)?;
    let RaceOdds { mean, std_dev, median, lengths, omitted, .. } =
        race_odds(&BoardOptions { board, ..Default::default() })?;
    assert_eq!((mean, std_dev, median, lengths[2], omitted), (2.0, 0.0, 2.0, 1.0, 0.0));
    Ok(())
}

#[test]
fn errors_keep_their_methods_and_traits() {
    let error: Error = roll("2d6>=7", None).unwrap_err();
    let span: Option<Span> = error.span();
    assert_eq!((error.code(), span, error.square()), (Code::Ambiguous, Some([0, 6]), None));
    assert_eq!(error.suggestions(), ["(2d6)>=7"]);
    let boxed: Box<dyn std::error::Error + Send + Sync> = error.clone().into();
    assert_eq!(boxed.to_string(), error.to_string());
}
