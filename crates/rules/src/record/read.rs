//! Finds the games of a file, and the rules, start and result of each.

use super::moves::{Written, play_out};
use super::tokens::{Declared, Token, Tokens, starts_tag};
use super::{FORMAT_VERSION, MAX_GAMES, MAX_MOVES_IN_FILE, MAX_NESTING, MAX_TAGS};
use super::{Record, RecordError, add_comment};
use crate::error::excerpt;
use crate::games::two_row::oware::playstrategy;
use crate::{Game, GameResult, Variant, notation};

/// Where the comment before the first move is kept, since Aualé cannot read one in the move text.
pub(super) const INTRODUCTION_TAG: &str = "Introduction";

/// Whether a tag is worked out from the record whenever it is written.
pub(super) fn is_derived(name: &str) -> bool {
    let derived = ["Variant", "Rules", "FEN", "SetUp", "SiembraFormat", INTRODUCTION_TAG];
    derived.iter().any(|known| known.eq_ignore_ascii_case(name))
}

/// One game as it is written.
#[derive(Default)]
struct Section<'a> {
    tags: Vec<(usize, &'a str, String)>,
    moves: Written<'a>,
    has_moves: bool,
    result: Option<(usize, Declared)>,
}

pub(super) fn read(text: &str, unnamed: Variant) -> Result<Vec<Record>, RecordError> {
    let mut tokens = Tokens::new(text);
    let mut sections = Vec::new();
    while !tokens.rest().is_empty() {
        if sections.len() == MAX_GAMES {
            let cause = format!("the file has more than {MAX_GAMES} games. Split it");
            return Err(RecordError::of_file("too-large", cause));
        }
        sections.push(Section::read(&mut tokens, unnamed)?);
    }
    if sections.iter().all(|game| game.tags.is_empty() && !game.has_moves && game.result.is_none()) {
        return Err(RecordError::of_file("no-game", "there is no game here: no tags and no moves"));
    }
    let mut moves_left = MAX_MOVES_IN_FILE;
    sections.iter().map(|section| section.to_record(unnamed, &mut moves_left)).collect()
}

fn starts_with_first_move_number(line: &str) -> bool {
    line.trim_start().starts_with("1.")
}

/// Whether a line at the head of a game is meant as moves, legal to the end or not.
fn looks_like_moves(line: &str, variant: Variant) -> bool {
    let mut game = Game::new(variant);
    let line = line.split(['{', '(', ';']).next().unwrap_or_default();
    let start: String = line.chars().take(64).collect();
    let texts: Vec<&str> = notation::words(&start).flat_map(|word| game.split_moves(word)).collect();
    let one_case = notation::is_one_case(texts.iter().copied());
    let mut play = |text: &str| if one_case { game.play_any_case(text) } else { game.play(text) };
    let legal = texts.iter().take_while(|text| play(text).is_ok()).count();
    let numbered = starts_with_first_move_number(line) && line.contains(" 2.");
    numbered || legal >= 4 || (legal > 0 && (legal == texts.len() || starts_with_first_move_number(line)))
}

/// The length of the title: the few lines above the tags or the first numbered move that are not moves.
fn title_length(text: &str, variant: Variant) -> usize {
    const MOST_LINES: usize = 40;
    const LONGEST_LINE: usize = 2000;
    let mut length = 0;
    for _ in 0..MOST_LINES {
        let rest = &text[length..];
        if starts_tag(rest) {
            return length;
        }
        let end = rest.bytes().take(LONGEST_LINE).position(|byte| byte == b'\n');
        let line = &rest[..end.unwrap_or(rest.floor_char_boundary(LONGEST_LINE))];
        if looks_like_moves(line, variant) {
            return if starts_with_first_move_number(line) { length } else { 0 };
        }
        // A broken tag or a comment is no title.
        if end.is_none() || line.starts_with('{') || (line.starts_with('[') && line.contains('"')) {
            return 0;
        }
        length += line.len() + 1;
    }
    0
}

impl<'a> Section<'a> {
    fn read(tokens: &mut Tokens<'a>, unnamed: Variant) -> Result<Section<'a>, RecordError> {
        let mut section = Section::default();
        let length = title_length(tokens.rest(), unnamed);
        section.moves.push((0, Token::Comment(tokens.take(length))));
        let mut open = Vec::new();
        loop {
            let before = tokens.clone();
            let ended = section.result.is_some();
            if ended && !tokens.rest().starts_with(['{', ';']) {
                break;
            }
            let Some((line, token)) = tokens.next()? else { break };
            match token {
                Token::Tag(..) if section.has_moves => {
                    *tokens = before;
                    break;
                }
                Token::Tag(name, value) => section.add_tag(line, name, value)?,
                Token::Result(declared) if open.is_empty() => section.result = Some((line, declared)),
                Token::Result(declared) if declared != Declared::Unfinished => {
                    return Err(RecordError::at(line, "brackets", "a result stands inside a variation"));
                }
                Token::Result(_) => {}
                Token::Word(word)
                    if open.is_empty() && word.parse::<u32>().is_ok() && tokens.take_closing_bracket() => {}
                Token::Open if open.len() == MAX_NESTING => {
                    let cause = format!("variations are nested more than {MAX_NESTING} deep");
                    return Err(RecordError::at(line, "too-large", cause));
                }
                Token::Close if open.is_empty() => {
                    return Err(RecordError::at(line, "brackets", "this ) closes no variation"));
                }
                _ => {
                    match token {
                        Token::Open => open.push(line),
                        Token::Close => drop(open.pop()),
                        _ => {}
                    }
                    section.has_moves |= !matches!(token, Token::Comment(_));
                    section.moves.push((line, token));
                }
            }
        }
        match open.pop() {
            Some(line) => Err(RecordError::at(line, "brackets", "a variation is never closed. Add the )")),
            None => Ok(section),
        }
    }

    fn add_tag(&mut self, line: usize, name: &'a str, value: String) -> Result<(), RecordError> {
        match self.tag(name) {
            Some((_, old)) if old == value => {}
            Some((first, _)) => {
                let name = excerpt(name);
                let cause =
                    format!("the tag {name} is also on line {first}. End a game without moves with *");
                return Err(RecordError::at(line, "bad-tag", cause));
            }
            None if self.tags.len() == MAX_TAGS => {
                return Err(RecordError::at(line, "too-large", format!("a game has over {MAX_TAGS} tags")));
            }
            None => self.tags.push((line, name, value)),
        }
        Ok(())
    }

    fn tag(&self, name: &str) -> Option<(usize, &str)> {
        let found = self.tags.iter().find(|(_, known, _)| known.eq_ignore_ascii_case(name));
        found.map(|(line, _, value)| (*line, value.as_str()))
    }

    /// A tag that says something: `?` and nothing both stand for unknown.
    fn known_tag(&self, name: &str) -> Option<(usize, &str)> {
        self.tag(name).filter(|(_, value)| !matches!(*value, "" | "?"))
    }

    fn variant(&self, unnamed: Variant) -> Result<Variant, RecordError> {
        if let Some((line, version)) = self.tag("SiembraFormat")
            && !version.parse().is_ok_and(|version: u32| version <= FORMAT_VERSION)
        {
            let cause = format!("format {} is newer than this program. Update Siembra", excerpt(version));
            return Err(RecordError::at(line, "newer-format", cause));
        }
        let named = |tag| {
            let parse = |(line, name): (usize, &str)| {
                name.parse::<Variant>()
                    .map_err(|error| RecordError::at(line, "unknown-game", error.to_string()))
            };
            self.known_tag(tag).map(parse).transpose()
        };
        match (named("Rules")?, named("Variant")?) {
            (Some(rules), Some(variant)) if rules.name() != variant.name() => {
                let cause = format!("the Variant tag says {variant}, but the Rules tag says {rules}");
                Err(RecordError::at(self.tag("Rules").map_or(1, |(line, _)| line), "bad-tag", cause))
            }
            (Some(rules), _) => Ok(rules),
            (None, Some(variant)) if variant.to_string() == unnamed.name() => Ok(unnamed),
            (None, Some(variant)) => Ok(variant),
            (None, None) if self.is_playstrategy() && unnamed.name() != "oware" => Ok(oware("always")),
            (None, None) => Ok(unnamed),
        }
    }

    fn is_playstrategy(&self) -> bool {
        let mut words = self.moves.iter().filter_map(|(_, token)| match token {
            Token::Word(word) => notation::words(word).next(),
            _ => None,
        });
        words.next().is_some_and(|word| playstrategy::leading_move(word).is_some())
    }

    fn to_record(&self, unnamed: Variant, moves_left: &mut usize) -> Result<Record, RecordError> {
        let variant = self.variant(unnamed)?;
        let record = self.under(variant, moves_left);
        // PlayStrategy plays on past some repetitions, and its files do not say so.
        if record.is_err()
            && variant == oware("always")
            && self.tag("Rules").is_none()
            && self.is_playstrategy()
        {
            return self.under(oware("both-rows"), moves_left);
        }
        record
    }

    fn under(&self, variant: Variant, moves_left: &mut usize) -> Result<Record, RecordError> {
        let mut record = Record::new(match self.known_tag("FEN") {
            Some((line, position)) => Game::from_position(variant, position)
                .map_err(|error| RecordError::at(line, "bad-position", error.to_string()))?,
            None => Game::new(variant),
        });
        for (_, name, value) in &self.tags {
            record.set_tag(name, value);
        }
        add_comment(&mut record.comments, 0, self.tag(INTRODUCTION_TAG).map_or("", |(_, text)| text));
        play_out(&self.moves, &mut record, moves_left)?;
        let tagged = self.tag("Result").and_then(|(line, text)| Some((line, Declared::read(text)?)));
        for (line, declared) in [tagged, self.result].into_iter().flatten() {
            check_result(&record.game, line, declared)?;
            if declared != Declared::Unfinished {
                record.set_tag("Result", &declared.text());
            }
        }
        Ok(record)
    }
}

fn oware(repetition: &str) -> Variant {
    format!("oware:repetition={repetition}").parse().expect("a setting of Oware")
}

/// Only the winner must agree, since some programs add the seeds on the board to a majority.
fn check_result(game: &Game, line: usize, declared: Declared) -> Result<(), RecordError> {
    let Some(outcome) = game.outcome() else { return Ok(()) };
    let agrees = match declared {
        Declared::Unfinished => true,
        Declared::Draw => outcome.result == GameResult::Draw,
        Declared::Score(score) => {
            score == outcome.score || crate::Outcome::by_score("", score).result == outcome.result
        }
    };
    let [south, north] = outcome.score;
    let cause = format!(
        "the result is given as {}, but under the rules of {} these moves end {south}-{north} ({})",
        declared.text(),
        game.variant(),
        outcome.reason
    );
    if agrees { Ok(()) } else { Err(RecordError::at(line, "wrong-result", cause)) }
}
