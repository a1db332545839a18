//! Helvetica, which every PDF reader has. Its widths are what lets text be centred and wrapped.

use unicode_normalization::UnicodeNormalization;

/// Thousandths of the size, for the characters from the space to the tilde.
#[rustfmt::skip]
const REGULAR: [u16; 95] = [
    278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278,
    556, 556, 556, 556, 556, 556, 556, 556, 556, 556, 278, 278, 584, 584, 584, 556,
    1015, 667, 667, 722, 722, 667, 611, 778, 722, 278, 500, 667, 556, 833, 722, 778,
    667, 778, 722, 667, 611, 722, 667, 944, 667, 667, 611, 278, 278, 278, 469, 556,
    333, 556, 556, 500, 556, 556, 278, 556, 556, 222, 222, 500, 222, 833, 556, 556,
    556, 556, 333, 500, 278, 556, 500, 722, 500, 500, 500, 334, 260, 334, 584,
];
#[rustfmt::skip]
const BOLD: [u16; 95] = [
    278, 333, 474, 556, 556, 889, 722, 238, 333, 333, 389, 584, 278, 333, 278, 278,
    556, 556, 556, 556, 556, 556, 556, 556, 556, 556, 333, 333, 584, 584, 584, 611,
    975, 722, 722, 722, 722, 667, 611, 778, 722, 278, 556, 722, 611, 833, 722, 778,
    667, 778, 722, 667, 611, 722, 667, 944, 667, 667, 611, 333, 278, 333, 584, 556,
    333, 556, 611, 556, 611, 556, 333, 611, 611, 278, 278, 556, 278, 889, 611, 611,
    611, 611, 389, 556, 333, 611, 556, 778, 556, 556, 500, 389, 280, 389, 584,
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Font {
    /// In millimetres.
    pub size: f32,
    pub bold: bool,
}

impl Font {
    pub const fn regular(size: f32) -> Font {
        Font { size, bold: false }
    }

    pub const fn bold(size: f32) -> Font {
        Font { size, bold: true }
    }

    pub fn width(self, text: &str) -> f32 {
        text.chars().map(|character| f32::from(self.advance(character))).sum::<f32>() * self.size / 1000.0
    }

    /// A character's width in thousandths of the size. An accent adds nothing to its letter.
    pub fn advance(self, character: char) -> u16 {
        let as_wide = match character {
            'í' | 'ì' | 'ï' | 'î' | '·' | '\u{a0}' => ' ',
            '‘' | '’' => 'l',
            '¡' => '(',
            '“' | '”' if !self.bold => '(',
            '“' | '”' => 'z',
            '¿' => 'T',
            '•' => return 350,
            '…' | '—' => return 1000,
            '×' => '+',
            _ => character.nfd().next().unwrap_or(character),
        };
        let widths = if self.bold { &BOLD } else { &REGULAR };
        (as_wide as usize).checked_sub(32).and_then(|place| widths.get(place)).copied().unwrap_or(556)
    }
}
