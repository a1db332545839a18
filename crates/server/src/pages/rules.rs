//! A game's rules, as players read them.

use axum::extract::Path;
use axum::response::Response;
use maud::html;

use super::shell::Page;
use super::visitor::Visitor;
use super::{game_heading, game_notice, game_title, markdown, of_game};

pub async fn page(visitor: Visitor, Path(name): Path<String>) -> Response {
    let language = visitor.language;
    of_game(&visitor, &name, |variant| {
        let entry = variant.entry();
        let source = language.file(&format!("rules/{}.md", entry.name))?;
        let rules = markdown::render(&source, entry.name)
            .inspect_err(|fault| tracing::error!(game = entry.name, fault))
            .ok()?;
        let title = [("game", game_title(language, entry).into())];
        let body = html! {
            (game_heading(language, entry, "/rules"))
            article.prose {
                p.lead { (language.text(&format!("game-{}-tagline", entry.name))) }
                (game_notice(language, entry))
                (rules)
                p { a.button.primary.large href={ "/play/" (entry.name) } { (language.format("home-play", &title)) } }
            }
        };
        Some(Page::new(language.format("rules-title", &title), body).script("article"))
    })
}
