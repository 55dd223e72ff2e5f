//! Unicode look-alikes, turned into the ASCII that the core reads.

use std::collections::VecDeque;
use std::io::{self, Read};

/// Replaces look-alikes as it reads. ASCII passes untouched, and so do bytes that are not UTF-8.
pub struct Tidy {
    source: Box<dyn Read>,
    /// The start of a character that the latest read cut in two.
    unfinished: Vec<u8>,
    ready: VecDeque<u8>,
    was_dropped: bool,
}

impl Read for Tidy {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        while self.ready.is_empty() && !out.is_empty() {
            let count = self.source.read(out)?;
            if count == 0 {
                // A terminal reports its end only once.
                self.source = Box::new(io::empty());
                self.ready.extend(self.unfinished.drain(..));
                break;
            } else if self.unfinished.is_empty() && out[..count].is_ascii() {
                self.was_dropped = false;
                return Ok(count);
            }
            self.convert(&out[..count]);
        }
        self.ready.read(out)
    }
}

impl Tidy {
    pub fn new(source: Box<dyn Read>) -> Self {
        Self { source, unfinished: Vec::new(), ready: VecDeque::new(), was_dropped: false }
    }

    fn convert(&mut self, fresh: &[u8]) {
        let bytes = [&std::mem::take(&mut self.unfinished), fresh].concat();
        for chunk in bytes.utf8_chunks() {
            self.ready.extend(self.unfinished.drain(..));
            for character in chunk.valid().chars() {
                let plain = plain(character);
                // Only the first of a run is dropped, so that an endless run meets the core's limit.
                self.was_dropped = plain.is_none() && !self.was_dropped;
                if !self.was_dropped {
                    self.ready.extend(plain.unwrap_or(' ').encode_utf8(&mut [0; 4]).bytes());
                }
            }
            self.unfinished.extend(chunk.invalid());
        }
    }
}

/// The ASCII character that a person sees, or `None` if they see nothing.
fn plain(character: char) -> Option<char> {
    match character {
        '\0'..='\x7f' => Some(character),
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => None,
        '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\u{2212}' => Some('-'),
        '，' | '；' | '０'..='９' => char::from_u32(u32::from(character) - 0xfee0),
        _ if character.is_whitespace() => Some(' '),
        _ => Some(character),
    }
}
