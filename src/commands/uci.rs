//! `siembra uci`

use std::io::{stdin, stdout};

use anyhow::Result;
use siembra_engine::{Level, uci};
use siembra_rules::Variant;

use super::Data;

#[derive(clap::Args)]
pub struct Args {
    /// The game to play
    #[arg(default_value = "oware")]
    game: Variant,
    /// Play at this level, from 1 to 10, and not at full strength
    #[arg(long, value_name = "N")]
    level: Option<Level>,
}

impl Args {
    pub fn run(self, data: &Data) -> Result<()> {
        Ok(uci::serve(self.game, self.level, data.tables(), stdin().lock(), &mut stdout())?)
    }
}
