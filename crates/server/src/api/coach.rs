//! The coach: verdicts on moves, the worth of every move, and games with comments.

use std::collections::BTreeMap;
use std::time::Duration;

use axum::Json;
use axum::extract::State;
use serde::{Deserialize, Serialize};
use siembra_coach::{Coach, Remark, annotate};
use siembra_engine::{Limits, Score};
use siembra_rules::CellId;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::records::tagged_record;
use super::schemas;
use super::setup::Setup;
use crate::app::App;
use crate::error::ApiError;
use crate::extract::{Body, Client};
use crate::pages::visitor::Visitor;
use crate::view::Played;

/// No longer than the top level thinks, so that analysis never keeps a player waiting for long.
const MAX_MILLISECONDS: u64 = 2000;
const LONGEST_LINE: usize = 12;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(judge)).routes(routes!(values)).routes(routes!(record))
}

/// Judge the last move of a game, and say why
///
/// Texts are in the language of `Accept-Language`.
#[utoipa::path(post, path = "/api/coach/judge", request_body = Setup, responses(
    (status = OK, description = "The coach's remark", body = described::Remark),
    (status = "default", description = "Refused", body = ApiError),
))]
async fn judge(
    State(app): State<App>,
    client: Client,
    visitor: Visitor,
    Body(setup): Body<Setup>,
) -> Result<Json<Remark>, ApiError> {
    let (game, language) = (app.referee(client, move || setup.replay()).await?, visitor.language);
    let remark = app.think(client, game, move |engine, game, stop| {
        let judgement = Coach { engine, nodes: Coach::usual_nodes(&game), stop }.judge(&game)?;
        Some(judgement.in_words(&game, language))
    });
    remark.await?.map(Json).ok_or_else(|| ApiError::invalid("no-move", "the game has no move to judge yet"))
}

/// A position whose moves are to be valued.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Question {
    setup: Setup,
    /// How long to search.
    #[schema(maximum = 2000)]
    milliseconds: u64,
}

/// What each legal move is worth.
#[derive(Serialize, ToSchema)]
struct Values {
    /// The last depth that was searched whole.
    depth: u32,
    /// One for each legal move, best first.
    lines: Vec<ValuedLine>,
}

#[derive(Serialize, ToSchema)]
struct ValuedLine {
    /// The move, and the play to expect after it.
    moves: Vec<String>,
    /// The cell at which the move starts.
    #[schema(value_type = Option<usize>)]
    from: Option<CellId>,
    #[schema(value_type = schemas::Score)]
    score: Score,
}

/// The worth of every legal move
///
/// Ask again with more time to go deeper.
#[utoipa::path(post, path = "/api/coach/values", request_body = Question, responses(
    (status = OK, description = "The moves, best first", body = Values),
    (status = "default", description = "Refused", body = ApiError),
))]
async fn values(
    State(app): State<App>,
    client: Client,
    Body(question): Body<Question>,
) -> Result<Json<Values>, ApiError> {
    if question.milliseconds > MAX_MILLISECONDS {
        return Err(ApiError::too_large(format!("a search may take up to {MAX_MILLISECONDS} milliseconds")));
    }
    let limits = Limits {
        time: Some(Duration::from_millis(question.milliseconds)),
        lines: usize::MAX,
        ..Limits::default()
    };
    let game = app.referee(client, move || question.setup.replay_unfinished()).await?;
    let values = app.think(client, game, move |engine, mut game, stop| {
        let analysis = engine.analyse(&game, &limits, stop, &mut |_| {});
        let valued = |siembra_engine::Variation { mut moves, score, .. }| {
            game.play(&moves[0]).ok()?;
            let from = Played::last(&game)?.origin();
            game.undo();
            moves.truncate(LONGEST_LINE);
            Some(ValuedLine { moves, from, score })
        };
        Values { depth: analysis.depth, lines: analysis.lines.into_iter().filter_map(valued).collect() }
    });
    values.await.map(Json)
}

/// A game with comments on some of its moves.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct CommentedGame {
    setup: Setup,
    /// Such as `South`, `North` and `Date`.
    #[serde(default)]
    tags: BTreeMap<String, String>,
    comments: Vec<Comment>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Comment {
    /// How many moves come before the one that it is about. Comments come in this order.
    ply: usize,
    text: String,
    /// A line in place of that move.
    #[serde(default)]
    line: Vec<String>,
}

/// Write a game as a file, with comments and variations
#[utoipa::path(post, path = "/api/coach/record", request_body = CommentedGame, responses(
    (status = OK, description = "The game in OGN", body = String),
    (status = "default", description = "Refused", body = ApiError),
))]
async fn record(
    State(app): State<App>,
    client: Client,
    Body(game): Body<CommentedGame>,
) -> Result<String, ApiError> {
    let text = move || {
        let mut record = tagged_record(&game.setup, &game.tags)?;
        let mut earlier = record.game.clone();
        for Comment { ply, text, line } in game.comments.iter().rev() {
            if *ply >= earlier.moves().len() {
                return Err(ApiError::invalid(
                    "no-move",
                    "comments must be on moves of the game, one to a move and in order",
                ));
            }
            while earlier.moves().len() > *ply {
                earlier.undo();
            }
            line.iter().try_for_each(|text| earlier.play(text))?;
            line.iter().for_each(|_| drop(earlier.undo()));
            annotate(&mut record, *ply, text, line);
        }
        record.variations.reverse();
        Ok(record.to_string())
    };
    app.referee(client, text).await
}

/// How the coach's types look in JSON.
#[expect(dead_code, reason = "these types are only described, never made")]
mod described {
    use utoipa::ToSchema;

    use crate::api::schemas::Side;

    /// What the coach thinks of a move.
    #[derive(ToSchema)]
    pub struct Remark {
        r#move: String,
        mover: Side,
        /// The best move found, which may be the same.
        best: String,
        /// The name of the pit at which the best move starts.
        best_pit: Option<String>,
        /// `forced`, `best`, `good`, `inaccuracy`, `mistake` or `blunder`.
        verdict: String,
        /// The reasons, as one text.
        why: String,
        /// The share of the point that the move loses, from 0 to 1.
        loss: f32,
        /// From 0 to 100. A forced move has none.
        accuracy: Option<f32>,
        /// South's share of the point after the move.
        chance: f32,
        /// The best move and the play to expect after it.
        best_line: Vec<String>,
        /// Why the move has its verdict.
        reasons: Vec<Statement>,
        /// All that the rules tell about the move.
        facts: Vec<Statement>,
    }

    /// One thing that is true of a move.
    #[derive(ToSchema)]
    pub struct Statement {
        /// A stable code, such as `wins`, `allows` or `deeper`.
        kind: String,
        text: String,
        /// Moves that show it, from the position before the move.
        line: Vec<String>,
        /// The cells that it is about.
        cells: Vec<usize>,
    }
}
