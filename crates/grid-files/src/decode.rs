//! Bytes as UTF-8.

use encoding_rs::{UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::io::{self, Cursor, Read};

/// `source` without its byte-order mark, and as UTF-8 if it was UTF-16. Other bytes pass unchanged.
pub fn decoded(mut source: impl Read) -> io::Result<impl Read> {
    let mut head = Vec::new();
    source.by_ref().take(2).read_to_end(&mut head)?;
    // The library goes by marks alone, and UTF-16 without one is a released form.
    let unmarked = match head[..] {
        [1..=0x7f, 0] => Some(UTF_16LE),
        [0, 1..=0x7f] => Some(UTF_16BE),
        _ => None,
    };
    let mut decoder = DecodeReaderBytesBuilder::new();
    decoder.encoding(unmarked).utf8_passthru(true).strip_bom(true);
    Ok(decoder.build(Cursor::new(head).chain(source)))
}

/// A whole file as text with `\n` for its line ends. What is not Unicode becomes U+FFFD.
pub fn text_of(bytes: &[u8]) -> String {
    let mut utf8 = Vec::new();
    decoded(bytes).and_then(|mut text| text.read_to_end(&mut utf8)).expect("memory can be read");
    String::from_utf8_lossy(&utf8).replace("\r\n", "\n").replace('\r', "\n")
}

#[test]
fn every_saved_form_is_the_same_text() {
    let wide =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let forms: [Vec<u8>; 5] = [
        "1 가\r\n2\r".into(),
        "\u{feff}1 가\n2\n".into(),
        wide("\u{feff}1 가\r\n2\r\n", u16::to_le_bytes),
        wide("\u{feff}1 가\n2\n", u16::to_be_bytes),
        wide("1 가\n2\n", u16::to_le_bytes),
    ];
    forms.iter().for_each(|bytes| assert_eq!(text_of(bytes), "1 가\n2\n"));
    assert_eq!([text_of(b""), text_of(b"7")], ["", "7"]);
}
