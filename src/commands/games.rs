//! `siembra games`

use anyhow::Result;
use siembra_locales::Language;
use siembra_rules::{Entry, Setting, catalogue};

use crate::output::Format;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    format: Format,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let language = Language::from_environment();
        let describe = |entry: &Entry| {
            let tagline = language.get(&format!("game-{}-tagline", entry.name), &[]);
            let settings: String =
                entry.settings.iter().map(|setting| format!("\n{:15}{}", "", usage(setting))).collect();
            format!("{:13}{}{settings}", entry.name, tagline.as_deref().unwrap_or(entry.title))
        };
        self.format.print(&catalogue(), || catalogue().iter().map(describe).collect::<Vec<_>>().join("\n"))
    }
}

/// Such as `reach=on (on|off)` or `pits=6 (1, 2, ... 12)`.
fn usage(setting: &Setting) -> String {
    let values = match setting.values {
        [first, second, _, _, .., last] => format!("{first}, {second}, ... {last}"),
        few => few.join("|"),
    };
    format!("{}={} ({values})", setting.name, setting.default)
}
