//! Writes drawings as the pages of a PDF.

use pdf_writer::{Content, Name, Pdf, Rect, Ref, Str, TextStr};

use crate::drawing::{Drawing, Pen, Point, Segment, Shape};
use crate::font::Font;

const POINTS_PER_MILLIMETRE: f32 = 72.0 / 25.4;
const FACES: [Name; 2] = [Name(b"Helvetica"), Name(b"Helvetica-Bold")];
/// Windows-1252 has no ă, and not every reader's Helvetica has one either. All have a loose breve, put at this code.
const BREVE: u8 = 1;
const BREVE_WIDTH: f32 = 333.0;

pub fn write(pages: &[Drawing], title: &str, language: &str) -> Vec<u8> {
    let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
    let [catalog, tree, info, regular, bold] = [(); 5].map(|()| next.bump());
    let ids: Vec<_> = pages.iter().map(|_| [next.bump(), next.bump()]).collect();
    pdf.catalog(catalog)
        .pages(tree)
        .lang(TextStr(language))
        .viewer_preferences()
        .pair(Name(b"PrintScaling"), Name(b"None"));
    pdf.document_info(info).title(TextStr(title)).creator(TextStr("Siembra"));
    pdf.pages(tree).kids(ids.iter().map(|[page, _]| *page)).count(ids.len() as i32);
    for (id, face) in [regular, bold].into_iter().zip(FACES) {
        let mut font = pdf.type1_font(id);
        let mut encoding = font.base_font(face).encoding_custom();
        encoding.base_encoding(Name(b"WinAnsiEncoding")).differences().consecutive(BREVE, [Name(b"breve")]);
    }
    for (drawing, [page, stream]) in pages.iter().zip(ids) {
        let [width, height] = [drawing.width, drawing.height].map(|length| length * POINTS_PER_MILLIMETRE);
        let mut content = Content::new();
        content.transform([POINTS_PER_MILLIMETRE, 0.0, 0.0, -POINTS_PER_MILLIMETRE, 0.0, height]);
        content.set_line_join(pdf_writer::types::LineJoinStyle::RoundJoin);
        draw(&mut content, &drawing.shapes);
        pdf.stream(stream, &content.finish());
        let mut page = pdf.page(page);
        page.parent(tree).media_box(Rect::new(0.0, 0.0, width, height)).contents(stream);
        page.resources().fonts().pair(FACES[0], regular).pair(FACES[1], bold);
    }
    pdf.finish()
}

fn draw(content: &mut Content, shapes: &[Shape]) {
    for shape in shapes {
        match shape {
            Shape::Path(segments, pen) => path(content, segments, *pen),
            Shape::Text { at, text, font, grey } => words(content.set_fill_gray(*grey), *at, text, *font),
            Shape::Window { frame, at: [x, y], scale, shapes } => {
                content
                    .save_state()
                    .rect(frame.x, frame.y, frame.width, frame.height)
                    .clip_nonzero()
                    .end_path();
                draw(content.transform([*scale, 0.0, 0.0, *scale, *x, *y]), shapes);
                content.restore_state();
            }
        }
    }
}

fn path(content: &mut Content, segments: &[Segment], pen: Pen) {
    content.set_line_width(pen.width).set_stroke_gray(pen.grey).set_dash_pattern(pen.dash, 0.0);
    if let Some(grey) = pen.fill {
        content.set_fill_gray(grey);
    }
    for segment in segments {
        match *segment {
            Segment::Move([x, y]) => content.move_to(x, y),
            Segment::Line([x, y]) => content.line_to(x, y),
            Segment::Curve([a, b], [c, d], [x, y]) => content.cubic_to(a, b, c, d, x, y),
            Segment::Close => content.close_path(),
        };
    }
    if pen.fill.is_some() {
        content.fill_nonzero_and_stroke()
    } else {
        content.stroke()
    };
}

fn words(content: &mut Content, [x, y]: Point, text: &str, font: Font) {
    content
        .begin_text()
        .set_font(FACES[usize::from(font.bold)], font.size)
        .set_text_matrix([1.0, 0.0, 0.0, -1.0, x, y]);
    for (place, piece) in text.split('ă').enumerate() {
        if place > 0 {
            let back = (f32::from(font.advance('a')) + BREVE_WIDTH) / 2.0;
            content
                .begin_marked_content_with_properties(Name(b"Span"))
                .properties()
                .actual_text(TextStr("ă"));
            content
                .show_positioned()
                .items()
                .adjust(BREVE_WIDTH - back)
                .show(Str(&[BREVE]))
                .adjust(back)
                .show(Str(b"a"));
            content.end_marked_content();
        }
        content.show(Str(&encoding_rs::WINDOWS_1252.encode(piece).0));
    }
    content.end_text();
}
