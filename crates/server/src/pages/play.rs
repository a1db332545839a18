//! The page for playing the computer, a friend at the same screen, or alone.

use axum::extract::Path;
use axum::response::Response;
use maud::html;

use super::shell::Page;
use super::visitor::Visitor;
use super::{data, game_heading, game_notice, game_title, of_game};

pub async fn page(visitor: Visitor, Path(name): Path<String>) -> Response {
    let language = visitor.language;
    of_game(&visitor, &name, |variant| {
        let entry = variant.entry();
        let body = html! {
            (game_heading(language, entry, "/play"))
            div #play data-entry=(data(entry)) data-rules=(variant.spelled_out()) {}
            (game_notice(language, entry))
        };
        Some(Page::new(game_title(language, entry), body).script("play").style("table"))
    })
}
