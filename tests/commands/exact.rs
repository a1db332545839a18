use serde_json::{Value, json as value};

use crate::support::{assert_refused, json, run};

#[test]
fn solve_gives_the_value_a_line_and_every_move() {
    let answer = json(&["solve", "kalah:pits=4,seeds=2", "--all-moves"], "");
    assert_eq!((&answer["value"], &answer["verdict"]), (&value!(6), &value!("win")));
    assert_eq!(answer["moves"][answer["line"][0].as_str().unwrap()], 6);
    assert_eq!(json(&["solve", "tchuka-ruma"], "")["line"], value!(["C", "D", "C", "D", "B", "D"]));
    assert_eq!(json(&["solve", "oware", "--position", "0-0-0-0-0-2-1-1-0-0-0-0-22-22-S"], "")["value"], -4);
}

#[test]
fn an_unfinished_proof_prints_its_bounds_and_fails() {
    let output = run(&["solve", "kalah:seeds=6", "--time", "0", "--json"], "", "C");
    let answer: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((output.status.code(), &answer["value"]), (Some(1), &Value::Null));
    assert!(answer["lower"].as_i64().unwrap() < answer["upper"].as_i64().unwrap());
}

#[test]
fn tables_are_built_listed_verified_and_probed() {
    let data = tempfile::tempdir().unwrap();
    let data = ["--data", data.path().to_str().unwrap()];
    let probe =
        [&["tables", "probe", "awari", "--position", "0-1-1-0-1-0-0-0-0-2-0-0-21-22-S"][..], &data].concat();
    let missing = run(&probe, "", "C");
    assert!(
        missing.status.code() == Some(1)
            && String::from_utf8_lossy(&missing.stderr).contains("tables build awari --seeds 5")
    );
    let tables = |words: &[&str]| json(&[&["tables"], words, &data].concat(), "");
    assert_eq!(tables(&["build", "awari", "--seeds", "5"])["built"], 6188);
    assert_eq!(tables(&["build", "awari", "--seeds", "5"])["built"], 0);
    assert_eq!(tables(&["list"]), value!([tables(&["verify", "awari"])]));
    assert_eq!(json(&probe, ""), value!({ "lower": 5, "upper": 5 }));
    assert_refused(&["tables", "build", "bao", "--seeds", "5"], "", "has no endgame tables");
    assert_refused(&["tables", "build", "awari", "--seeds", "49"], "", "49");
}
