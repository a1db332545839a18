//! Plays the move text of one game, variations included.

use super::tokens::Token;
use super::{Comments, MAX_MOVES_IN_FILE, Record, RecordError, Variation, add_comment};
use crate::notation::LoneDigit;
use crate::{Game, notation};

/// Words, comments and balanced brackets, each with its line.
pub(super) type Written<'a> = Vec<(usize, Token<'a>)>;

enum Piece<'a> {
    Move(&'a str),
    /// `+N`: the growth of the mover's score.
    Gain(i32),
    /// `!`, `?!` or `$2`.
    Mark(&'a str),
}

/// Takes the first piece off a word such as `12.F+4!`.
fn next_piece<'a>(game: &Game, digit: LoneDigit, word: &mut &'a str) -> Option<Piece<'a>> {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let rest = digit.strip(word).trim_start_matches(['.', '…']);
    let (piece, length) = match rest.chars().next()? {
        '!' | '?' => {
            let length = rest.len() - rest.trim_start_matches(['!', '?']).len();
            (Piece::Mark(&rest[..length]), length)
        }
        sign @ ('$' | '+') if digits(&rest[1..]) > 0 => {
            let length = 1 + digits(&rest[1..]);
            let gain = || Piece::Gain(rest[1..length].parse().unwrap_or(i32::MAX));
            (if sign == '$' { Piece::Mark(&rest[..length]) } else { gain() }, length)
        }
        _ => {
            let first = game.first_move(rest);
            let is_end = |&(place, c): &(usize, char)| {
                place > 0 && (matches!(c, '!' | '?' | '$') || (c == '+' && digits(&first[place + 1..]) > 0))
            };
            let length = first.char_indices().find(is_end).map_or(first.len(), |(place, _)| place);
            (Piece::Move(&rest[..length]), length)
        }
    };
    *word = &rest[length..];
    Some(piece)
}

/// What the last move added to its player's score.
pub(super) fn last_gain(game: &Game, with_final_sweep: bool) -> Option<i32> {
    let ply = game.moves().len().checked_sub(1)?;
    let side = game.mover(ply)?.index();
    let after = if with_final_sweep { game.score() } else { game.line.score_at(ply + 1) };
    Some(after[side] - game.line.score_at(ply)[side])
}

struct Player<'a, 'b> {
    tokens: std::slice::Iter<'b, (usize, Token<'a>)>,
    game: &'b mut Game,
    variations: &'b mut Vec<Variation>,
    one_case: bool,
    digit: LoneDigit,
    moves_left: &'b mut usize,
}

pub(super) fn play_out(
    written: &Written,
    record: &mut Record,
    moves_left: &mut usize,
) -> Result<(), RecordError> {
    let game = &record.game;
    let words = written
        .iter()
        .filter_map(|(_, token)| if let Token::Word(word) = token { Some(*word) } else { None });
    let digit = game.lone_digit(words.clone());
    let pieces = words.flat_map(|mut word| std::iter::from_fn(move || next_piece(game, digit, &mut word)));
    let moves = pieces.filter_map(|piece| if let Piece::Move(text) = piece { Some(text) } else { None });
    let one_case = notation::is_one_case(moves.take(MAX_MOVES_IN_FILE));
    let Record { game, variations, comments, .. } = record;
    Player { tokens: written.iter(), game, variations, one_case, digit, moves_left }.line(None, comments)
}

impl Player<'_, '_> {
    /// Plays up to the closing bracket or the end. `branch` is the ply at which the main line was left.
    fn line(&mut self, branch: Option<usize>, comments: &mut Comments) -> Result<(), RecordError> {
        let (first, base) = (self.game.moves().len(), branch.unwrap_or(0));
        while let Some((line, token)) = self.tokens.next() {
            let played = self.game.moves().len();
            match *token {
                Token::Comment(text) => add_comment(comments, played - base, text),
                Token::Word(mut word) => {
                    while let Some(piece) = next_piece(self.game, self.digit, &mut word) {
                        match piece {
                            Piece::Move(text) => self.play(*line, text)?,
                            Piece::Gain(gain) => self.check_gain(*line, gain)?,
                            Piece::Mark(mark) => add_comment(comments, self.game.moves().len() - base, mark),
                        }
                    }
                }
                Token::Open if played == first => {
                    let cause = "a variation must follow the move that it replaces";
                    return Err(RecordError::at(*line, "brackets", cause));
                }
                Token::Open => self.variation(*line, branch)?,
                _ => break,
            }
        }
        Ok(())
    }

    fn variation(&mut self, line: usize, branch: Option<usize>) -> Result<(), RecordError> {
        let replaced = self.game.undo().expect("a move before the variation");
        let fork = self.game.moves().len();
        let ply = branch.unwrap_or(fork);
        let place = self.variations.len();
        self.variations.push(Variation::new(ply, Vec::new()));
        let mut comments = Comments::new();
        self.line(Some(ply), &mut comments)?;
        self.spend(line, 1 + fork - ply)?;
        self.variations[place] = Variation { ply, moves: self.game.moves()[ply..].to_vec(), comments };
        while self.game.moves().len() > fork {
            self.game.undo();
        }
        self.game.play(&replaced).expect("the move that was just taken back");
        Ok(())
    }

    fn spend(&mut self, line: usize, moves: usize) -> Result<(), RecordError> {
        let cause = || format!("the file has more than {MAX_MOVES_IN_FILE} moves. Split it");
        let left = self.moves_left.checked_sub(moves);
        *self.moves_left = left.ok_or_else(|| RecordError::at(line, "too-large", cause()))?;
        Ok(())
    }

    fn play(&mut self, line: usize, text: &str) -> Result<(), RecordError> {
        self.spend(line, 1)?;
        let played = if self.one_case { self.game.play_any_case(text) } else { self.game.play(text) };
        played.map_err(|error| {
            let cause = format!("in {}, {error}", self.game.variant());
            RecordError { illegal: Some(Box::new(error)), ..RecordError::at(line, "illegal-move", cause) }
        })
    }

    fn check_gain(&self, line: usize, gain: i32) -> Result<(), RecordError> {
        let Some(captured) = last_gain(self.game, false) else {
            return Err(RecordError::at(line, "wrong-capture", format!("+{gain} follows no move")));
        };
        // Some programs count the seeds left on the board into the last move of any game.
        if gain == captured || (self.game.outcome().is_some() && gain > captured) {
            return Ok(());
        }
        let (number, text) = (self.game.moves().len(), self.game.moves().last().map_or("", String::as_str));
        let variant = self.game.variant();
        let cause =
            format!("move {number}, \"{text}\", is marked +{gain}, but in {variant} it wins {captured}");
        Err(RecordError::at(line, "wrong-capture", cause))
    }
}
