use siembra_locales::Language;
use siembra_rules::{Game, Variant};

use crate::drawing::{Area, Drawing, Segment, Shape};
use crate::{Job, Paper, Style, board, tiles};

fn texts(shapes: &[Shape]) -> Vec<(f32, f32, String)> {
    let of = |shape: &Shape| match shape {
        Shape::Text { at, text, font, .. } => {
            vec![(at[0] + font.width(text.trim_end()), at[1], text.clone())]
        }
        Shape::Window { at, scale, shapes, .. } => texts(shapes)
            .into_iter()
            .map(|(x, y, text)| (at[0] + x * scale, at[1] + y * scale, text))
            .collect(),
        Shape::Path(..) => Vec::new(),
    };
    shapes.iter().flat_map(of).collect()
}

fn job(game: &str) -> Job {
    Job::new(game.parse().unwrap(), Language::Spanish)
}

#[test]
fn every_card_fits_its_page_and_every_character_can_be_printed() {
    for variant in Variant::defaults() {
        for language in Language::ALL {
            let pages =
                Job { paper: Paper::Letter, style: Style::Foam, ..Job::new(variant, language) }.pages();
            for page in &pages[pages.len() - 2..] {
                let texts = texts(&page.shapes);
                assert!(texts.len() > 25, "{variant} has hardly any text");
                assert!(
                    texts.iter().all(|(x, y, _)| *x < page.width - 14.0 && *y < page.height - 14.0),
                    "{variant}"
                );
            }
            for (_, _, text) in pages.iter().flat_map(|page| texts(&page.shapes)) {
                let (_, _, unprintable) = encoding_rs::WINDOWS_1252.encode(&text.replace('ă', "a"));
                assert!(!unprintable && !text.contains("print-"), "{variant}: {text}");
            }
        }
    }
}

#[test]
fn every_pit_is_named_and_every_starting_seed_is_drawn() {
    for variant in Variant::defaults() {
        let (game, board) = (Game::new(variant), board::draw(&Job::new(variant, Language::English)));
        let names = texts(&board.shapes);
        let mut pits = game.layout().cells.into_iter().filter(|cell| cell.kind.is_pit());
        assert!(pits.all(|pit| names.iter().any(|(_, _, name)| *name == pit.name)), "{variant}");
        let drawn =
            board.shapes.iter().filter(|shape| matches!(shape, Shape::Path(_, pen) if pen.fill.is_some()));
        let pieces: i16 =
            game.contents().iter().map(|contents| contents.seeds + i16::from(contents.stones)).sum();
        assert_eq!(drawn.count(), pieces as usize, "{variant}");
    }
}

#[test]
fn pits_are_as_far_apart_as_was_asked() {
    let board = board::draw(&Job { pitch: "50".parse().unwrap(), style: Style::Foam, ..job("wari") });
    let start = |shape: &Shape| match shape {
        Shape::Path(segments, _) if let Segment::Move([x, _]) = segments[0] => x,
        _ => panic!("a template has only outlines"),
    };
    assert!((start(&board.shapes[2]) - start(&board.shapes[1]) - 50.0).abs() < 0.01);
    assert!(job("wari").svg().contains("width=\"297.0mm\""));
}

/// The part of the board that a sheet shows.
fn shown(sheet: &Drawing) -> Area {
    let Shape::Window { frame, at, scale: 1.0, .. } = sheet.shapes[0] else { panic!("a board at true size") };
    assert!(frame.x >= 8.0 && frame.x + frame.width <= sheet.width - 7.99, "within the margins");
    assert!(frame.y >= 8.0 && frame.y + frame.height <= sheet.height - 16.99, "above the footer");
    Area { x: frame.x - at[0], y: frame.y - at[1], ..frame }
}

#[test]
fn the_sheets_together_show_the_whole_board() {
    for (game, pitch) in
        [("wari", "38"), ("kalah", "38"), ("bao", "38"), ("nsolo:columns=20", "100"), ("tchuka:pits=1", "20")]
    {
        for paper in [Paper::A4, Paper::Letter] {
            let job = Job { paper, pitch: pitch.parse().unwrap(), style: Style::Border, ..job(game) };
            let [width, height] = job.board_size();
            let parts: Vec<_> = tiles::sheets(&job, board::draw(&job)).iter().map(shown).collect();
            assert_eq!(parts.len() == 1, matches!(game, "wari" | "tchuka:pits=1"), "{game}");
            for (x, y) in
                (0..width as u16).step_by(7).flat_map(|x| (0..height as u16).step_by(7).map(move |y| (x, y)))
            {
                let within =
                    |from: f32, length: f32, at: u16| (from - 0.01..from + length).contains(&at.into());
                assert!(
                    parts.iter().any(|part| within(part.x, part.width, x) && within(part.y, part.height, y)),
                    "{game}"
                );
            }
        }
    }
}

#[test]
fn a_card_says_which_settings_were_changed() {
    let svg = job("kalah:seeds=6").svg();
    assert!(
        svg.contains("Semillas en cada hoyo: ") && !job("kalah").svg().contains("Semillas en cada hoyo: ")
    );
}
