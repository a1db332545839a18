//! `siembra bench`

use anyhow::Result;
use siembra_engine::{Engine, Options, bench};
use siembra_rules::Variant;

use crate::input::between;
use crate::output::{Format, speed};

#[derive(clap::Args)]
pub struct Args {
    /// The game to search
    #[arg(default_value = "oware")]
    game: Variant,
    /// How deep to search each of the five positions
    #[arg(long, default_value_t = 20, value_parser = between::<u32>(1, 120))]
    depth: u32,
    #[command(flatten)]
    format: Format,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let bench = bench::run(&mut Engine::new(Options::default()), self.game, self.depth);
        self.format.print(&bench, || speed(bench.nodes, "nodes", bench.seconds))
    }
}
