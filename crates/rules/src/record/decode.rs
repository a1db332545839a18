//! From the bytes that people save to plain text with `\n` line ends.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::{Record, RecordError};

const OTHER_FORMATS: [(&[u8], &str); 7] = [
    (b"{\\rtf", "a rich text file"),
    (b"PK\x03\x04", "a zip archive or an office document"),
    (b"\xd0\xcf\x11\xe0", "an office document"),
    (b"%PDF", "a PDF"),
    (b"\x1f\x8b", "a gzip archive"),
    (b"\xff\xfe\0\0", "in UTF-32"),
    (b"\0\0\xfe\xff", "in UTF-32"),
];

fn not_text(what: &str) -> RecordError {
    RecordError::of_file("not-text", format!("the file is {what}. Save the game as plain text in UTF-8"))
}

/// UTF-16 without a byte-order mark shows in the zero half of each Latin letter.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let sample = &bytes[..bytes.len().min(4096)];
    let zeros = |first: usize| sample.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    [(UTF_16BE, 0), (UTF_16LE, 1)]
        .into_iter()
        .find(|&(_, first)| zeros(first) * 4 > sample.len())
        .map(|(encoding, _)| encoding)
}

/// Line by line, since files get joined from parts that were saved in different encodings.
fn utf8_or_windows(bytes: &[u8]) -> String {
    let decode = |line| match str::from_utf8(line) {
        Ok(text) => text.into(),
        Err(_) => WINDOWS_1252.decode_without_bom_handling(line).0,
    };
    bytes.split_inclusive(|&byte| byte == b'\n').map(decode).collect()
}

pub(super) fn decode(bytes: &[u8]) -> Result<String, RecordError> {
    if bytes.len() > Record::MAX_BYTES {
        let cause = format!("the file is larger than {} MiB. Split it", Record::MAX_BYTES >> 20);
        return Err(RecordError::of_file("too-large", cause));
    }
    if let Some((_, what)) = OTHER_FORMATS.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(not_text(what));
    }
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or((unmarked_utf16(bytes).unwrap_or(UTF_8), 0));
    let text = if encoding == UTF_8 {
        utf8_or_windows(&bytes[mark..])
    } else {
        let text = encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark..]);
        text.ok_or_else(|| not_text("damaged or cut-off UTF-16"))?.into_owned()
    };
    // DOS programs end a file with Ctrl-Z.
    let text = text.trim_end_matches(['\x1a', '\0']).replace("\r\n", "\n");
    if text.contains('\0') {
        return Err(not_text("not text"));
    }
    let plain = |c: char| match c {
        '\u{feff}' | '\u{200b}' | '\u{2060}' | '\u{200e}' | '\u{200f}' | '\u{ad}' => None,
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' | '\n' => Some('\n'),
        _ if c.is_whitespace() => Some(' '),
        _ => Some(c),
    };
    Ok(text.chars().filter_map(plain).collect())
}
