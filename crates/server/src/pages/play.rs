//! The page for playing the computer, a friend at the same screen, or alone.

use axum::extract::Path;
use axum::response::Response;
use maud::html;
use serde_json::{Value, json};
use siembra_rules::Variant;
use siembra_solve::tchuka::{self, Rung};

use super::shell::Page;
use super::visitor::Visitor;
use super::{data, game_heading, game_notice, game_title, of_game};

/// The first call works the ladder out.
fn ladder() -> Vec<Value> {
    let rung = |&Rung { variant, wins, .. }: &Rung| {
        let number = |setting| variant.setting(setting).and_then(|value| value.parse::<u8>().ok());
        json!({ "game": variant.spelled_out(), "pits": number("pits"), "seeds": number("seeds"), "wins": wins })
    };
    tchuka::ladder().iter().map(rung).collect()
}

pub async fn page(visitor: Visitor, Path(name): Path<String>) -> Response {
    let language = visitor.language;
    let solitaire = name.parse().is_ok_and(|variant: Variant| variant.entry().players == 1);
    let ladder = if solitaire { tokio::task::spawn_blocking(ladder).await.ok() } else { None };
    of_game(&visitor, &name, |variant| {
        let entry = variant.entry();
        let body = html! {
            (game_heading(language, entry, "/play"))
            div #play data-entry=(data(entry)) data-rules=(variant.spelled_out()) data-ladder=[ladder.as_ref().map(data)] {}
            (game_notice(language, entry))
        };
        Some(Page::new(game_title(language, entry), body).script("play").style("table"))
    })
}
