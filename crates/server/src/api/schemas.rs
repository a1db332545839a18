//! How the types of the rules and the engine look in JSON, described here so that they need not depend on utoipa.
//! A test holds real responses to these descriptions.

#![expect(dead_code, reason = "these types are only described, never made")]

use utoipa::ToSchema;

/// A player. South moves first.
#[derive(ToSchema)]
#[schema(rename_all = "lowercase")]
pub enum Side {
    South,
    North,
}

/// Who won. A solitaire is `won` or `lost`.
#[derive(ToSchema)]
#[schema(rename_all = "lowercase")]
pub enum GameResult {
    South,
    North,
    Draw,
    Won,
    Lost,
}

/// Where a game stands.
#[derive(ToSchema)]
pub struct State {
    /// The game's name, with the settings that are not defaults.
    game: String,
    /// The position now.
    position: String,
    moves: Vec<String>,
    /// Null when the game is over.
    to_move: Option<Side>,
    /// Empty exactly when the game is over.
    legal: Vec<String>,
    result: Option<GameResult>,
    /// Why the game ended, as a stable code.
    reason: Option<String>,
    /// South's and North's, final once the game is over.
    score: Vec<i32>,
}

/// The end of a game.
#[derive(ToSchema)]
pub struct Outcome {
    result: GameResult,
    reason: String,
    score: Vec<i32>,
}

/// The geometry of a board, seen from South's seat. Elsewhere a cell is its place in `cells`.
#[derive(ToSchema)]
pub struct Layout {
    rows: u8,
    columns: u8,
    cells: Vec<Cell>,
}

/// A place that can hold seeds.
#[derive(ToSchema)]
pub struct Cell {
    name: String,
    /// `pit`, `house`, `field`, `end`, `store`, `captures` or `stock`.
    kind: String,
    side: Option<Side>,
    /// 0 is the farthest from South. Null for a cell beside the grid.
    row: Option<u8>,
    /// 0 is at South's left, and -1 is left of the grid.
    column: i8,
}

/// What lies in one cell.
#[derive(ToSchema)]
pub struct Contents {
    /// Below zero only in the captures of a player who has borrowed.
    seeds: i16,
    /// Big stones.
    stones: u8,
    owner: Option<Side>,
    /// `closed`, `blocked` or `owned`.
    mark: Option<String>,
}

/// One decision within a move.
#[derive(ToSchema)]
pub struct Choice {
    /// A stable code, such as `pit` or `direction`.
    kind: String,
    cell: Option<usize>,
    /// The cell that the hand goes to next, when the choice is of a way to go.
    toward: Option<usize>,
    /// A number of seeds, when the choice is of how many.
    amount: Option<u16>,
}

/// One thing that happens during a move. Applied in order, the steps give the board after it.
#[derive(ToSchema, serde::Serialize)]
#[serde(tag = "step", rename_all = "kebab-case")]
pub enum Step {
    /// The player decides.
    Choose {
        #[schema(value_type = Choice)]
        choice: (),
    },
    /// Seeds go into the hand.
    Lift { cell: usize, seeds: u16 },
    /// One seed leaves the hand.
    Drop { cell: usize },
    /// The hand passes over a cell.
    Skip { cell: usize },
    /// Seeds are captured, into the hand if `to` is null.
    Capture { from: usize, to: Option<usize>, seeds: u16, stones: u8 },
    /// Seeds are gathered at the end of a game or round.
    Sweep { from: usize, to: usize, seeds: u16, stones: u8 },
    /// Seeds are brought into play.
    Place { from: usize, to: usize, seeds: u16 },
    /// A cell gains or loses a mark.
    Mark { cell: usize, mark: Option<String> },
    /// A cell changes hands.
    Own { cell: usize, owner: String },
    /// The same player moves again.
    ExtraMove,
    /// The next round is laid out.
    NewRound,
    /// Something worth telling that moves no seed.
    Note { code: String },
}

/// A game of the catalogue.
#[derive(ToSchema)]
pub struct Entry {
    name: String,
    title: String,
    aliases: Vec<String>,
    players: u8,
    /// How hard it is to learn: `easy`, `medium` or `hard`.
    difficulty: String,
    settings: Vec<Setting>,
}

/// Something that can be changed about a game.
#[derive(ToSchema)]
pub struct Setting {
    name: String,
    default: String,
    values: Vec<String>,
}

/// How good a position is for the side to move.
#[derive(ToSchema, serde::Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Score {
    /// The final margin to expect, and the expected share of the point from 0 to 1.
    Estimate { seeds: f32, chance: f32 },
    /// The truth: `win`, `draw` or `loss`, with the final margin where that is proven too.
    Proven { verdict: String, margin: Option<i32> },
}
