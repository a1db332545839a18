//! Writes a record in the plain form of OGN that Aualé can open too.

use std::fmt;

use super::moves::last_gain;
use super::read::INTRODUCTION_TAG;
use super::tokens::{Declared, QUOTES};
use super::{Comments, FORMAT_VERSION, Record};
use crate::{Game, GameResult, Outcome, Side};

const LINE_WIDTH: usize = 79;
const USUAL_TAGS: [&str; 6] = ["Event", "Site", "Date", "Round", "South", "North"];

fn write_tag(f: &mut fmt::Formatter<'_>, name: &str, value: &str) -> fmt::Result {
    let mut escaped = String::new();
    for c in value.chars() {
        // Our reader lets a curled quote end a value too, but only before a bracket.
        if matches!(c, '\\' | '"') || (QUOTES.contains(&c) && value.contains(']')) {
            escaped.push('\\');
        }
        escaped.push(if is_break(c) { ' ' } else { c });
    }
    writeln!(f, "[{name} \"{escaped}\"]")
}

fn is_break(c: char) -> bool {
    c.is_control() || c.is_whitespace()
}

fn push_comment(words: &mut Vec<String>, comment: Option<&String>) {
    let Some(comment) = comment.filter(|comment| !comment.trim().is_empty()) else { return };
    // OGN has no way to escape a brace.
    let comment = comment.replace('{', "(").replace('}', ")");
    words.push("{".to_owned());
    words.extend(comment.split(is_break).filter(|word| !word.is_empty()).map(str::to_owned));
    words.push("}".to_owned());
}

/// Plays moves and writes them with their numbers.
#[derive(Clone, Copy)]
struct Numbering {
    number: usize,
    last_mover: Option<Side>,
}

impl Numbering {
    /// Returns false if the move is not legal.
    fn push_move(&mut self, words: &mut Vec<String>, game: &mut Game, text: &str, opens_line: bool) -> bool {
        let mover = game.to_move();
        let new_turn = mover == Some(Side::South) && self.last_mover != mover;
        let solitaire = game.variant().entry().players == 1;
        if game.play(text).is_err() {
            return false;
        }
        if new_turn || solitaire || self.last_mover.is_none() {
            self.number += 1;
        }
        if new_turn || solitaire || opens_line {
            words.push(format!("{}{}", self.number, if new_turn || solitaire { "." } else { "..." }));
        }
        self.last_mover = mover;
        words.push(match last_gain(game, true) {
            Some(gain) if gain > 0 && text.len() == 1 && Some(gain) >= last_gain(game, false) => {
                format!("{text}+{gain}")
            }
            _ => text.to_owned(),
        });
        true
    }

    fn push_variation(
        mut self,
        words: &mut Vec<String>,
        game: &mut Game,
        moves: &[String],
        comments: &Comments,
    ) {
        let fork = game.moves().len();
        words.push("(".to_owned());
        push_comment(words, comments.get(&0));
        for (count, text) in moves.iter().enumerate() {
            if !self.push_move(words, game, text, count == 0) {
                push_comment(words, Some(&moves[count..].join(" ")));
                break;
            }
            push_comment(words, comments.get(&(count + 1)));
        }
        words.push(")".to_owned());
        while game.moves().len() > fork {
            game.undo();
        }
    }
}

impl Record {
    fn result(&self) -> Declared {
        let Some(outcome) = self.game.outcome() else {
            return self.tag("Result").and_then(Declared::read).unwrap_or(Declared::Unfinished);
        };
        match outcome.result {
            result if result == Outcome::by_score("", outcome.score).result => Declared::Score(outcome.score),
            GameResult::Won | GameResult::Lost => Declared::Score(outcome.score),
            GameResult::South => Declared::Score([1, 0]),
            GameResult::North => Declared::Score([0, 1]),
            GameResult::Draw => Declared::Draw,
        }
    }

    fn write_tags(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let variant = self.game.variant();
        write_tag(
            f,
            "Variant",
            if variant.name() == "oware" { "Oware Abapa" } else { variant.entry().title },
        )?;
        for name in USUAL_TAGS {
            write_tag(f, name, self.tag(name).unwrap_or("?"))?;
        }
        write_tag(f, "Result", &self.result().text())?;
        if self.game.start_position() != Game::new(variant).position() {
            write_tag(f, "FEN", &self.game.start_position())?;
        }
        write_tag(f, "Rules", &variant.spelled_out())?;
        write_tag(f, "SiembraFormat", &FORMAT_VERSION.to_string())?;
        let is_usual =
            |name: &str| USUAL_TAGS.iter().chain(&["Result"]).any(|usual| usual.eq_ignore_ascii_case(name));
        for (name, value) in self.tags().filter(|(name, _)| !is_usual(name)) {
            write_tag(f, name, value)?;
        }
        self.comments.get(&0).map_or(Ok(()), |comment| write_tag(f, INTRODUCTION_TAG, comment))
    }

    fn move_words(&self) -> Vec<String> {
        let mut game = self.game.clone();
        while game.undo().is_some() {}
        let mut variations: Vec<_> = self.variations.iter().collect();
        variations.sort_by_key(|variation| variation.ply);
        let mut variations = variations.into_iter().peekable();
        let mut words = Vec::new();
        let mut numbering = Numbering { number: 0, last_mover: None };
        for (ply, text) in self.game.moves().iter().enumerate() {
            let mut alternatives = Vec::new();
            while let Some(variation) = variations.next_if(|variation| variation.ply == ply) {
                numbering.push_variation(&mut alternatives, &mut game, &variation.moves, &variation.comments);
            }
            numbering.push_move(&mut words, &mut game, text, ply == 0);
            push_comment(&mut words, self.comments.get(&(ply + 1)));
            words.append(&mut alternatives);
        }
        words.push(self.result().text());
        words
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_tags(f)?;
        let mut column = LINE_WIDTH;
        for word in self.move_words() {
            let width = word.chars().count();
            let fits = column + 1 + width <= LINE_WIDTH;
            column = if fits { column + 1 + width } else { width };
            write!(f, "{}{word}", if fits { ' ' } else { '\n' })?;
        }
        writeln!(f)
    }
}
