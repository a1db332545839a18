use siembra_engine::uci::serve;
use siembra_rules::Game;

fn talk(game: &str, input: impl AsRef<[u8]>) -> Vec<String> {
    let mut output = Vec::new();
    serve(game.parse().unwrap(), None, None, input.as_ref(), &mut output).unwrap();
    let lines: Vec<String> = String::from_utf8(output).unwrap().lines().map(str::to_owned).collect();
    assert!(lines.iter().all(|line| !line.trim().is_empty() && !line.contains("score mate")), "{lines:?}");
    lines
}

fn best(lines: &[String]) -> &str {
    lines.last().unwrap().strip_prefix("bestmove ").unwrap()
}

#[test]
fn speaks_auales_dialect() {
    let lines = talk(
        "oware",
        "uci\nsetoption name OwnBook value false\nucinewgame\nposition startpos moves FfE\ngo depth 4 movetime 60000\n",
    );
    assert!(lines[0].starts_with("id name Siembra") && lines.contains(&"uciok".to_owned()));
    assert!(!lines.iter().any(|line| line.starts_with("info string")), "{lines:?}");
    let info = &lines[lines.len() - 2];
    assert!(info.starts_with("info depth 4 ") && info.contains(" score cp "), "{info}");
    let line = info.split(" pv ").nth(1).unwrap();
    assert!(line.len() > 1 && !line.contains(' ') && line.starts_with(best(&lines)));
    Game::new("oware".parse().unwrap()).play_list(&format!("FfE{line}")).unwrap();
}

#[test]
fn takes_spaced_lists_positions_clocks_and_other_games() {
    let searched = |position: &str| {
        let lines = talk(
            "oware",
            format!("{position}\r\ngo nodes 500 wtime 900000 btime 900000 winc 10 binc 10\r\n"),
        );
        lines[0].split(" pv ").nth(1).unwrap().to_owned()
    };
    let clean = searched("position startpos moves Ff");
    assert_eq!(searched("  position   startpos moves F f"), clean);
    assert_eq!(searched("position fen 4-4-4-4-4-0-5-5-5-5-4-4-0-0-N moves f"), clean);
    let lines = talk("oware", "setoption name Game value bao\nposition startpos\ngo depth 2\n");
    assert!(Game::new("bao".parse().unwrap()).legal().iter().any(|mv| mv == best(&lines)));
}

#[test]
fn pondering_ends_with_stop_or_with_the_input() {
    for ending in ["stop\n", "quit\n", ""] {
        assert_eq!(best(&talk("wari", format!("position startpos\ngo ponder\n{ending}"))).len(), 1);
    }
}

#[test]
fn a_bad_position_is_never_searched() {
    let too_long = format!("position startpos moves {}", "F".repeat(2 << 20));
    for bad in [
        "position startpos moves FfF".as_bytes(),
        b"position fen 4-4-4",
        b"position",
        b"position startpos FfE",
        b"positon startpos moves F",
        b"position startpos moves F\xff",
        b"setoption name Game value chess",
        too_long.as_bytes(),
    ] {
        let lines = talk("oware", [b"position startpos\n", bad, b"\ngo depth 1\n"].concat());
        assert!(lines[0].starts_with("info string "), "{lines:?}");
        assert_eq!(best(&lines), "0000");
    }
}

#[test]
fn other_bad_lines_are_answered_and_change_nothing() {
    for bad in [
        "go depth many",
        "go nodes -1",
        "setoption name Hash value 0",
        "setoption name Evaluation value nowhere",
        "hello",
    ] {
        let lines = talk("oware", format!("{bad}\ngo depth 1\n"));
        assert!(lines[0].starts_with("info string "), "{lines:?}");
        assert_eq!(best(&lines).len(), 1);
    }
}
