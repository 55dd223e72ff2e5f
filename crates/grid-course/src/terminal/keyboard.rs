//! Keys, also as a Korean input method sends them.

use termimad::crossterm::event::{self, KeyCode, KeyEvent, KeyModifiers};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Letter(char),
    Enter,
    Backspace,
    Escape,
    Up,
    Down,
    PageUp,
    PageDown,
    Home,
    End,
    /// Ctrl-D.
    EndOfInput,
    /// Ctrl-C.
    Interrupt,
}

/// Waits for a key. `None` after Ctrl-C, or once the terminal is gone.
pub fn read() -> Option<Key> {
    loop {
        let Some(key) = event::read().ok()?.as_key_press_event() else { continue };
        match key_of(key) {
            Some(Key::Interrupt) => return None,
            Some(key) => return Some(key),
            None => {}
        }
    }
}

fn key_of(event: KeyEvent) -> Option<Key> {
    // Windows gives AltGr as Ctrl and Alt, and Caps Lock as a capital.
    let is_control = event.modifiers.contains(KeyModifiers::CONTROL)
        && !event.modifiers.contains(KeyModifiers::ALT);
    Some(match (event.code, is_control) {
        (KeyCode::Char('c' | 'C'), true) => Key::Interrupt,
        (KeyCode::Char('d' | 'D'), true) => Key::EndOfInput,
        // A pasted line feed comes as Ctrl-J.
        (KeyCode::Enter, _) | (KeyCode::Char('j' | 'J'), true) => Key::Enter,
        (KeyCode::Char(letter), false) => Key::Letter(letter),
        (KeyCode::Tab, _) => Key::Letter(' '),
        (KeyCode::Backspace, _) => Key::Backspace,
        (KeyCode::Esc, _) => Key::Escape,
        (KeyCode::Up, _) => Key::Up,
        (KeyCode::Down, _) => Key::Down,
        (KeyCode::PageUp, _) => Key::PageUp,
        (KeyCode::PageDown, _) => Key::PageDown,
        (KeyCode::Home, _) => Key::Home,
        (KeyCode::End, _) => Key::End,
        _ => return None,
    })
}

// The keys of the standard Korean keyboard, in the order of Unicode's letters.
const CONSONANTS: &str = "r r rt s sw sg e e f fr fa fq ft fx fv fg a q q qt t t d w w c z x v g";
const VOWELS: &str = "k o i o j p u p h hk ho hl y n nj np nl b m ml l";
const INITIALS: &str = "r r s e e f a q q t t d w w c z x v g";
const FINALS: &str = " r r rt s sw sg e f fr fa fq ft fx fv fg a q qt t t d w c z x v g";

/// The Latin keys that were pressed for a letter. An input method joins `s` and `y` into `뇨`.
pub fn latin_keys(letter: char) -> String {
    let nth =
        |keys: &'static str, index: u32| keys.split(' ').nth(index as usize).unwrap_or_default();
    let after = |first: char| u32::from(letter) - u32::from(first);
    match letter {
        'ㄱ'..='ㅎ' => nth(CONSONANTS, after('ㄱ')).to_owned(),
        'ㅏ'..='ㅣ' => nth(VOWELS, after('ㅏ')).to_owned(),
        '가'..='힣' => {
            let index = after('가');
            [
                nth(INITIALS, index / (21 * 28)),
                nth(VOWELS, index / 28 % 21),
                nth(FINALS, index % 28),
            ]
            .concat()
        }
        _ => letter.to_ascii_lowercase().to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_keys_work_with_caps_lock() {
        let with_caps = |letter| {
            key_of(KeyEvent::new(
                KeyCode::Char(letter),
                KeyModifiers::CONTROL | KeyModifiers::SHIFT,
            ))
        };
        assert_eq!(['C', 'D'].map(with_caps), [Some(Key::Interrupt), Some(Key::EndOfInput)]);
    }

    #[test]
    fn hangul_gives_back_the_keys_that_made_it() {
        let keys = ['ㅣ', 'ㅂ', 'ㅎ', '뇨', '힣', '과', 'Y'].map(latin_keys);
        assert_eq!(keys, ["l", "q", "g", "sy", "glg", "rhk", "y"]);
    }
}
