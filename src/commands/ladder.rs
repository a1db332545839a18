//! `siembra ladder`

use std::time::Duration;

use anyhow::Result;
use serde_json::json;
use siembra_engine::Level;
use siembra_lab::matches::{Match, Pace};
use siembra_rules::Variant;

use super::matches::Conduct;
use crate::input::between;
use crate::output::Format;

#[derive(clap::Args)]
pub struct Args {
    /// The game to play
    game: Variant,
    /// The bot's command, such as "python3 bot.py"
    #[arg(long, value_name = "CMD")]
    engine: String,
    /// The bot's milliseconds for each move
    #[arg(long, value_name = "MS", default_value_t = 100)]
    time: u64,
    /// The games against each level, rounded up to pairs
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = between::<usize>(1, 100_000))]
    games: usize,
    #[command(flatten)]
    conduct: Conduct,
    #[command(flatten)]
    format: Format,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let pace = Pace { time: Some(Duration::from_millis(self.time)), ..Pace::default() };
        let (mut rungs, mut beaten) = (Vec::new(), 0);
        for level in Level::all() {
            let contenders = [
                self.conduct.contender(&self.engine, pace)?,
                self.conduct.contender(&format!("level:{level}"), pace)?,
            ];
            let (tally, forfeits) =
                self.conduct.play(Match::new(self.game, contenders, self.games.div_ceil(2)))?;
            eprintln!("level {level:>2}: {tally}");
            rungs.push(json!({
                "level": level.number(), "wins": tally.wins, "draws": tally.draws, "losses": tally.losses,
                "forfeits": forfeits,
            }));
            if tally.wins <= tally.losses {
                break;
            }
            beaten = level.number();
        }
        self.format.print(&json!({ "level": beaten, "matches": rungs }), || match beaten {
            0 => format!("{} does not beat level 1 yet.", self.engine),
            10 => format!("{} beats all ten levels.", self.engine),
            _ => format!("{} beats level {beaten}, but not yet level {}.", self.engine, beaten + 1),
        })
    }
}
