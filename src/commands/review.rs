//! `siembra review`

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use anyhow::Result;
use siembra_coach::{Coach, Review, Verdict, annotate};
use siembra_engine::{Engine, Options};
use siembra_locales::Language;
use siembra_rules::{Record, Side};

use super::Data;
use crate::input::{GameFile, between};
use crate::output::{Destination, Format, printable, progress_bar};

const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    file: GameFile,
    /// The size of each move's first search [default: what takes about ten seconds for a hundred moves]
    #[arg(long, value_name = "N", value_parser = between::<u64>(100, 1_000_000_000))]
    nodes: Option<u64>,
    /// Also write the games to this file, with comments and the better lines
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    format: Format,
}

impl Args {
    pub fn run(self, data: &Data) -> Result<()> {
        let (mut records, language) = (self.file.read()?, Language::from_environment());
        let destination = self.output.as_deref().map(Destination::check).transpose()?;
        let bar = progress_bar(records.iter().map(|record| record.game.moves().len() as u64).sum());
        let (mut engine, never) = (Engine::new(Options::default()), AtomicBool::new(false));
        engine.use_tables(data.tables());
        let review = |record: &Record| {
            let nodes = self.nodes.unwrap_or_else(|| Coach::usual_nodes(&record.game));
            engine.forget();
            Coach { engine: &mut engine, nodes, stop: &never }
                .review(&record.game, language, &mut || bar.inc(1))
        };
        let reviews: Vec<_> = records.iter().map(review).collect();
        bar.finish_and_clear();
        if let Some(destination) = destination {
            let commented =
                records.iter_mut().zip(&reviews).map(|(record, review)| comment(record, review, language));
            destination.write(commented.collect::<Vec<_>>().join("\n").as_bytes())?;
        }
        let texts = (1..).zip(records.iter().zip(&reviews));
        let describe =
            |(number, (record, review))| format!("{number}. {}", describe(record, review, language));
        self.format.print(&reviews, || texts.map(describe).collect::<Vec<_>>().join("\n\n"))
    }
}

fn verdict_text(verdict: Verdict, language: Language) -> String {
    language.text(&format!("verdict-{}", verdict.code()))
}

fn comment(record: &mut Record, review: &Review, language: Language) -> String {
    for (ply, remark) in review.moves.iter().enumerate().filter(|(_, remark)| remark.verdict > Verdict::Good)
    {
        annotate(
            record,
            ply,
            &format!("{}. {}", verdict_text(remark.verdict, language), remark.why),
            &remark.best_line,
        );
    }
    record.to_string()
}

fn describe(record: &Record, review: &Review, language: Language) -> String {
    let name = |side: Side| {
        let tagged = record.tag(&side.to_string()).filter(|&name| name != "?");
        tagged.map_or_else(|| language.text(&format!("side-{side}")), printable)
    };
    let mut lines = vec![review.game.clone()];
    for side in Side::BOTH {
        let accuracy = review.accuracy[side.index()]
            .map(|accuracy| [("name", name(side).into()), ("accuracy", accuracy.round().into())]);
        lines.extend(accuracy.map(|variables| language.format("review-player-accuracy", &variables)));
    }
    let graph: String =
        review.moves.iter().map(|remark| BARS[(remark.chance * 7.0).round() as usize]).collect();
    lines
        .push(format!("{}: {graph}", language.format("review-graph", &[("name", name(Side::South).into())])));
    for (ply, remark) in review.moves.iter().enumerate().filter(|(_, remark)| remark.verdict > Verdict::Good)
    {
        let mark = if review.turning_points.contains(&ply) { '*' } else { ' ' };
        let better = language.format("coach-better", &[("move", remark.best.as_str().into())]);
        let verdict = verdict_text(remark.verdict, language);
        let shown = remark.reasons[0].line.join(" ");
        lines.push(format!(
            "{mark}{:>4}  {} {}  {verdict}. {} [{shown}] {better}",
            ply + 1,
            name(remark.mover),
            remark.text,
            remark.why
        ));
    }
    lines.push(language.text(if review.turning_points.is_empty() {
        "review-flawless"
    } else {
        "review-starred"
    }));
    lines.join("\n")
}
