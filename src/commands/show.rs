//! `siembra show`

use anyhow::Result;
use siembra_locales::Language;

use crate::drawing;
use crate::input::Position;
use crate::output::Format;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    position: Position,
    #[command(flatten)]
    format: Format,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let game = self.position.game()?;
        let drawing = || drawing::position(&game, Language::from_environment());
        self.format.print(&game.state(), || format!("{}\n{}", drawing(), game.position()))
    }
}
