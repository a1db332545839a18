//! The pages that teach: courses, analysis, review, puzzles, the strategy guide, the family, and boards to make.

mod articles;
mod courses;
mod print;
mod study;

use axum::Router;
use axum::routing::get;
use maud::{Markup, html};
use siembra_locales::Language;
use siembra_rules::Variant;

use super::game_title;
use crate::app::App;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/learn", get(courses::index))
        .route("/learn/{game}", get(courses::course))
        .route("/analysis/{game}", get(study::analysis))
        .route("/review/{game}", get(study::review))
        .route("/puzzles", get(study::puzzles))
        .route("/puzzles/{game}", get(study::puzzles))
        .route("/strategy/{game}", get(articles::strategy))
        .route("/family", get(articles::family))
        .route("/print", get(print::page))
        .route("/print/{game}", get(print::page))
}

/// A message about a game, whose title is its `$game`.
fn about(language: Language, key: &str, variant: Variant) -> String {
    language.format(key, &[("game", game_title(language, variant.entry()).into())])
}

/// A heading, with links to the same page for each of `games`.
fn heading_among(
    language: Language,
    title: &str,
    path: &str,
    games: impl Iterator<Item = Variant>,
    here: Variant,
) -> Markup {
    html! {
        div.game-heading {
            h1 { (title) }
            nav aria-label=(language.text("menu-games")) {
                @for game in games {
                    a href={ (path) "/" (game.name()) } aria-current=[(game.name() == here.name()).then_some("page")] { (game.entry().title) }
                }
            }
        }
    }
}

/// The game that an address names, or else the first of the catalogue.
fn named(game: Option<axum::extract::Path<String>>) -> String {
    game.map_or_else(|| siembra_rules::catalogue()[0].name.to_owned(), |game| game.0)
}
