//! The way in to everything that teaches, and each game's course.

use std::collections::HashMap;
use std::sync::LazyLock;

use axum::extract::Path;
use axum::response::Response;
use maud::html;
use siembra_coach::lessons::{self, Lesson};
use siembra_rules::Variant;

use super::about;
use crate::pages::shell::Page;
use crate::pages::visitor::Visitor;
use crate::pages::{data, game_heading, game_title, of_game};

static COURSES: LazyLock<HashMap<&str, Vec<Lesson>>> = LazyLock::new(|| {
    let course = |variant| lessons::course(variant).inspect_err(|fault| tracing::error!(%variant, fault));
    Variant::defaults().map(|variant| (variant.name(), course(variant).unwrap_or_default())).collect()
});

/// Each entry's address, and the keys of its title and its text.
const FURTHER: [(&str, &str, &str); 4] = [
    ("/puzzles", "menu-puzzles", "learn-puzzles"),
    ("/strategy/wari", "strategy", "learn-strategy"),
    ("/family", "family-title", "learn-family"),
    ("/print", "menu-print", "learn-print"),
];

pub async fn index(visitor: Visitor) -> Response {
    let language = visitor.language;
    let body = html! {
        div.hub {
            h1 { (language.text("learn-title")) }
            p.lead { (language.text("learn-lead")) }
            h2 { (language.text("learn-courses")) }
            ul.tiles {
                @for variant in Variant::defaults() {
                    @let lessons = &COURSES[variant.name()];
                    @let keys: Vec<_> = lessons.iter().map(|lesson| [lesson.game, &lesson.id]).collect();
                    li { a href={ "/learn/" (variant.name()) } data-lessons=(data(&keys)) {
                        h3 { (game_title(language, variant.entry())) }
                        p { (language.format("learn-lessons", &[("count", lessons.len().into())])) }
                    } }
                }
            }
            h2 { (language.text("learn-more")) }
            ul.tiles.wide {
                @for (path, title, text) in FURTHER { li { a href=(path) { h3 { (language.text(title)) } p { (language.text(text)) } } } }
            }
        }
    };
    Page::new(language.text("learn-title"), body).script("learn").style("learn").render(&visitor)
}

pub async fn course(visitor: Visitor, Path(name): Path<String>) -> Response {
    let language = visitor.language;
    of_game(&visitor, &name, |variant| {
        let entry = variant.entry();
        let lessons = COURSES.get(entry.name).filter(|lessons| !lessons.is_empty())?;
        let body = html! {
            (game_heading(language, entry, "/learn"))
            div #study data-entry=(data(entry)) data-lessons=(data(lessons)) {}
        };
        Some(
            Page::new(about(language, "course-title", variant), body)
                .script("course")
                .style("table")
                .style("learn"),
        )
    })
}
