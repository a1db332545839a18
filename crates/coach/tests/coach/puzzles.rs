use siembra_coach::puzzles::{Collection, Confirmed, Examiner, Miner, THEMES};

use crate::support::assert_has_text;

#[test]
fn mining_is_repeatable_and_its_file_reads_back() {
    let miner = Miner { variant: "kalah".parse().unwrap(), count: 3, nodes: 5000, seed: 4 };
    let collection = miner.run(&mut || {});
    assert_eq!(collection.puzzles.len(), 3);
    assert_eq!(Collection::read(&collection.to_string()), Ok(miner.run(&mut || {})));
    THEMES.iter().for_each(|theme| assert_has_text(&format!("theme-{theme}")));
}

#[test]
fn the_check_refuses_a_wrong_solution_and_one_of_two() {
    let check = |puzzle: &str| {
        let collection = Collection::read(&format!("siembra-puzzles 1 kalah\n{puzzle} capture 1")).unwrap();
        Examiner::default().check(collection.variant, &collection.puzzles[0], 50_000)
    };
    assert_eq!(check("0-0-1-0-0-5-0-0-0-0-0-1-19-22-S C"), Ok(Confirmed::ByProof));
    assert!(check("0-0-1-0-0-5-0-0-0-0-0-1-19-22-S F").unwrap_err().contains("not the only good one"));
    assert!(check("1-0-1-0-0-4-0-0-0-0-0-1-19-22-S C").unwrap_err().contains("proven win"));
}

#[test]
fn a_faulty_file_is_refused_with_its_line() {
    let start = "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S";
    let faults = [
        (format!("{start} A capture 1"), "line 2: move 1"),
        (format!("{start} F,f capture 1"), "end with a move of the solver"),
        (format!("{start} F fork 1"), "the themes are"),
        (format!("{start} F capture 6"), "from 1 to 5"),
        (format!("{start} F"), "a puzzle is"),
    ];
    for (line, words) in faults {
        let fault = Collection::read(&format!("siembra-puzzles 1 wari\n{line}"));
        assert!(fault.as_ref().is_err_and(|fault| fault.contains(words)), "{line}: {fault:?}");
    }
    assert!(Collection::read("siembra-puzzles 2 wari").unwrap_err().contains("version 2"));
    assert!(Collection::read("").unwrap_err().contains("begins with"));
}
