//! The analysis board, the review and the puzzles. The game to analyse or review is in the address's fragment.

use std::collections::HashMap;
use std::sync::LazyLock;

use axum::extract::Path;
use axum::response::Response;
use maud::{Markup, html};
use siembra_coach::puzzles::Collection;
use siembra_rules::{Game, Variant};

use super::{about, heading_among, named};
use crate::pages::shell::Page;
use crate::pages::visitor::Visitor;
use crate::pages::{data, game_heading, of_game};

/// Each game's puzzles as JSON. Reading them plays every solution, so it is done once.
static PUZZLES: LazyLock<HashMap<Variant, String>> = LazyLock::new(|| {
    let collections = Collection::shipped_games().filter_map(Collection::shipped);
    collections.map(|collection| (collection.variant, data(&collection.puzzles))).collect()
});

fn study(title: String, script: &'static str, body: Markup) -> Page {
    Page::new(title, body).script(script).style("table").style("learn")
}

pub async fn analysis(visitor: Visitor, Path(name): Path<String>) -> Response {
    let language = visitor.language;
    of_game(&visitor, &name, |variant| {
        let (entry, start, slots) =
            (variant.entry(), Game::new(variant).position(), siembra_coach::slots(variant));
        let body = html! {
            (game_heading(language, entry, "/analysis"))
            div #study data-entry=(data(entry)) data-rules=(variant) data-start=(start) data-slots=(data(&slots)) {}
        };
        Some(study(about(language, "analysis-title", variant), "analysis", body))
    })
}

pub async fn review(visitor: Visitor, Path(name): Path<String>) -> Response {
    let language = visitor.language;
    of_game(&visitor, &name, |variant| {
        let has_puzzles = Collection::shipped_games().any(|game| game.name() == variant.name());
        let puzzles =
            if has_puzzles { format!("/puzzles/{}", variant.name()) } else { "/puzzles".to_owned() };
        let body = html! {
            (game_heading(language, variant.entry(), "/review"))
            div #study data-entry=(data(variant.entry())) data-rules=(variant) data-puzzles=(puzzles) {}
        };
        Some(study(about(language, "review-title", variant), "review", body))
    })
}

pub async fn puzzles(visitor: Visitor, game: Option<Path<String>>) -> Response {
    let language = visitor.language;
    of_game(&visitor, &named(game), |variant| {
        let body = html! {
            (heading_among(language, &language.text("menu-puzzles"), "/puzzles", Collection::shipped_games(), variant))
            div #study data-entry=(data(variant.entry())) data-puzzles=(PUZZLES.get(&variant)?) {}
        };
        Some(study(about(language, "puzzles-title", variant), "puzzles", body))
    })
}
