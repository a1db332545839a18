//! Pieces of notation that the games share.

use crate::Side;
use crate::error::excerpt;

/// What a word of one digit is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum LoneDigit {
    MoveNumber,
    Move,
}

impl LoneDigit {
    /// For a game in which it can be either: a move among moves that start with a digit, or on its own.
    pub(crate) fn among<'a>(words: impl Iterator<Item = &'a str>) -> LoneDigit {
        let mut moves = words.map(without_move_number).filter(|word| !word.is_empty()).peekable();
        let rowless =
            moves.peek().is_none() || moves.any(|text| text.starts_with(|c: char| c.is_ascii_digit()));
        if rowless { LoneDigit::Move } else { LoneDigit::MoveNumber }
    }

    /// `word` without its move number.
    pub(crate) fn strip(self, word: &str) -> &str {
        if self == LoneDigit::Move && matches!(word.as_bytes(), [b'0'..=b'9']) {
            word
        } else {
            without_move_number(word)
        }
    }
}

/// The words of a move list, move numbers included.
pub(crate) fn raw_words(list: &str) -> impl Iterator<Item = &str> {
    list.split(|c: char| c.is_whitespace() || c == ',')
}

/// The words of a move list, without separators and move numbers (`12.`, `12...`, `12)` or a bare `12`).
pub(crate) fn words(list: &str) -> impl Iterator<Item = &str> {
    raw_words(list).map(without_move_number).filter(|word| !word.is_empty())
}

pub(crate) fn without_move_number(word: &str) -> &str {
    let after_digits = word.trim_start_matches(|c: char| c.is_ascii_digit());
    let after_stops = after_digits.trim_start_matches(['.', ')', '…']);
    if after_digits.is_empty() || after_stops.len() < after_digits.len() { after_stops } else { word }
}

/// Whether the moves of a list all begin in the same case, so that case cannot be telling the sides apart.
pub(crate) fn is_one_case<'a>(moves: impl Iterator<Item = &'a str>) -> bool {
    let initials = moves.filter_map(|text| text.chars().next()).filter(char::is_ascii_alphabetic);
    let mut cases = initials.map(|initial| initial.is_ascii_uppercase());
    let first = cases.next();
    cases.all(|case| Some(case) == first)
}

/// `text` with its first letter in upper case for South and lower case for North.
pub(crate) fn with_initial_of(side: Side, text: &str) -> String {
    let mut text = text.to_owned();
    match (text.get_mut(..1), side) {
        (Some(initial), Side::South) => initial.make_ascii_uppercase(),
        (Some(initial), Side::North) => initial.make_ascii_lowercase(),
        (None, _) => {}
    }
    text
}

/// Reads one number of a position text.
pub(crate) fn read_count(field: &str, most: u16) -> Result<u16, String> {
    if field.is_empty() || !field.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(format!("\"{}\" is not a number of seeds", excerpt(field)));
    }
    let count = field.parse().ok().filter(|&count| count <= most);
    count.ok_or_else(|| format!("{} is more than the {most} seeds of the game", excerpt(field)))
}

/// Reads the `S` or `N` of a position text.
pub(crate) fn read_side(field: &str) -> Result<Side, String> {
    match field {
        "S" | "s" => Ok(Side::South),
        "N" | "n" => Ok(Side::North),
        _ => Err(format!("the side to move must be S or N, not \"{}\"", excerpt(field))),
    }
}

/// The `S` or `N` of a position text.
pub(crate) const fn side_letter(side: Side) -> char {
    match side {
        Side::South => 'S',
        Side::North => 'N',
    }
}
