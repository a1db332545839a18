//! `siembra play`

use std::io::{BufRead, Read, Write, stdin, stdout};
use std::sync::atomic::AtomicBool;

use anyhow::Result;
use siembra_engine::{Engine, Level, Options};
use siembra_locales::Language;
use siembra_rules::{Game, Side};

use super::Data;
use crate::drawing;
use crate::input::Position;
use crate::output::say;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    position: Position,
    /// The computer's strength, from 1 to 10
    #[arg(long, value_name = "N", default_value = "3")]
    level: Level,
    /// The side that you play
    #[arg(long, default_value = "south", value_parser = ["south", "north", "both"])]
    side: String,
}

impl Args {
    pub fn run(self, data: &Data) -> Result<()> {
        let (mut game, language) = (self.position.game()?, Language::from_environment());
        let (mut engine, seed, never) =
            (Engine::new(Options::default()), fastrand::u64(..), AtomicBool::new(false));
        engine.use_tables(data.tables());
        let anyone = self.side == "both" || game.variant().entry().players == 1;
        let is_human = |side: Side| anyone || side.to_string() == self.side;
        let tell = |key: &str, mv: String| say(language.format(key, &[("move", mv.into())]));
        say(language.text("terminal-help"))?;
        let mut drawn = None;
        while let Some(side) = game.to_move() {
            if !is_human(side) {
                let Some(mv) = engine.play(&game, self.level, seed, &never) else { break };
                game.play(&mv)?;
                tell("terminal-computer-plays", mv)?;
                continue;
            }
            if drawn.replace(game.moves().len()) != Some(game.moves().len()) {
                say(format!("\n{}", drawing::position(&game, language)))?;
            }
            let Some(line) = ask()? else { break };
            match line.trim().to_lowercase().as_str() {
                "quit" | "exit" | "salir" => break,
                "" | "help" | "?" | "ayuda" => say(language.text("terminal-help"))?,
                "hint" | "pista" => {
                    tell("terminal-hint", engine.play(&game, Level::TOP, seed, &never).unwrap_or_default())?
                }
                "undo" | "deshacer" if take_back(&mut game, &is_human) => {}
                "undo" | "deshacer" => say(language.text("terminal-nothing-to-undo"))?,
                _ => {
                    if let Err(code) = play_in_either_case(&mut game, line.trim()) {
                        say(language.in_game(game.variant().name(), &format!("refusal-{code}")))?;
                    }
                }
            }
        }
        if game.outcome().is_some() {
            say(format!("\n{}", drawing::position(&game, language)))?;
        }
        say(language.format("terminal-moves", &[("moves", game.moves().join(" ").into())]))
    }
}

/// The next line typed, or `None` at the end of the input.
fn ask() -> Result<Option<String>> {
    write!(stdout(), "> ")?;
    stdout().flush()?;
    let mut bytes = Vec::new();
    let length = stdin().lock().take(4096).read_until(b'\n', &mut bytes)?;
    Ok((length > 0).then(|| String::from_utf8_lossy(&bytes).into_owned()))
}

/// Plays one move, or gives the code of its refusal. A list forgives letter case, so it is read as a list of one.
fn play_in_either_case(game: &mut Game, text: &str) -> Result<(), &'static str> {
    let mut after = game.clone();
    after.play_list(text).map_err(|error| error.refusal.code)?;
    if after.moves().len() != game.moves().len() + 1 {
        return Err("unknown-move");
    }
    *game = after;
    Ok(())
}

/// Takes back the person's last move and the replies to it, if they have made one.
fn take_back(game: &mut Game, is_human: &dyn Fn(Side) -> bool) -> bool {
    let last = (0..game.moves().len()).rfind(|&ply| game.mover(ply).is_some_and(is_human));
    while last.is_some_and(|ply| game.moves().len() > ply) {
        game.undo();
    }
    last.is_some()
}
