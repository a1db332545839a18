//! `siembra replay`

use anyhow::Result;
use siembra_locales::Language;
use siembra_rules::Record;

use crate::drawing;
use crate::input::GameFile;
use crate::output::{Format, printable};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    file: GameFile,
    #[command(flatten)]
    format: Format,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let (records, language) = (self.file.read()?, Language::from_environment());
        let describe = |(number, record): (usize, &Record)| {
            let players =
                ["South", "North"].map(|side| printable(record.tag(side).unwrap_or("?"))).join(" - ");
            format!(
                "{number}. {}, {players}\n{}",
                record.game.variant(),
                drawing::position(&record.game, language)
            )
        };
        let states: Vec<_> = records.iter().map(|record| record.game.state()).collect();
        self.format.print(&states, || (1..).zip(&records).map(describe).collect::<Vec<_>>().join("\n\n"))
    }
}
