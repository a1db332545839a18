//! Prints a Kalah opening book: `cargo run --release -p siembra-engine --example kalah_book standard`.

use siembra_engine::kalah_guide;
use siembra_rules::Game;
use siembra_solve::{Solver, book};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let capture = std::env::args().nth(1).ok_or("name the rule on capture: standard or empty")?;
    println!(
        "# Made by the engine's kalah_book example. Each line: a board, the seeds that its mover gets, and how."
    );
    for (seeds, count) in [(3, 12), (4, 24)] {
        let start = Game::new(format!("kalah:seeds={seeds},capture={capture}").parse()?);
        let guide = kalah_guide(start.variant()).ok_or("six pits")?;
        let solver = Solver { memory: 1 << 30, guide: Some(&guide), ..Solver::default() };
        book::prove(&solver, &start, count, |entry| println!("{entry}"))?;
    }
    Ok(())
}
