//! `siembra guide`

use std::path::PathBuf;

use anyhow::Result;
use serde_json::json;
use siembra_lab::train::{PhaseFit, fit_phases};
use siembra_rules::Variant;

use crate::input::{bad_input, between};
use crate::output::{Destination, Format};

/// The games that captures decide within one round, so that the seeds taken tell the phase.
const GAMES: [&str; 6] = ["wari", "oware", "awari", "trysse", "kalah", "bantumi"];

#[derive(clap::Args)]
pub struct Args {
    /// wari, oware, awari, trysse, kalah or bantumi, with optional settings
    game: Variant,
    /// How many positions of self-play to fit
    #[arg(long, value_name = "N", default_value_t = 60_000, value_parser = between::<usize>(1000, 10_000_000))]
    positions: usize,
    /// The search for each of them
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = between::<u64>(1, 1 << 40))]
    nodes: u64,
    /// Decides the games
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Write the whole game's formula to this file, for the engine's Evaluation option
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    format: Format,
}

impl Args {
    pub fn run(self) -> Result<()> {
        if !GAMES.contains(&self.game.name()) {
            return Err(bad_input(format!(
                "{} has no guide. These have one: {}",
                self.game.name(),
                GAMES.join(", ")
            )));
        }
        let destination = self.output.as_deref().map(Destination::check).transpose()?;
        let fits = fit_phases(self.game, self.positions, self.nodes, self.seed);
        if let Some((destination, whole)) = destination.zip(fits.last()) {
            destination.write(whole.weights.to_string().as_bytes())?;
        }
        let answer =
            json!({ "game": self.game.to_string(), "nodes": self.nodes, "seed": self.seed, "phases": fits });
        self.format.print(&answer, || table(&fits))
    }
}

fn table(fits: &[PhaseFit]) -> String {
    let row = |name: &str, cell: &dyn Fn(&PhaseFit) -> String| {
        fits.iter().fold(format!("{name:<20}"), |row, fit| format!("{row}{:>9}", cell(fit)))
    };
    let mut rows = vec![row("worth in seeds", &|fit| fit.phase.to_owned())];
    for (place, (name, _)) in fits[0].worths.iter().enumerate() {
        rows.push(row(name, &|fit| format!("{:+.2}", fit.worths[place].1)));
    }
    rows.push(row("positions", &|fit| fit.positions.to_string()));
    rows.join("\n")
}
