//! The keys of the loop, and the terminal's mode in which they can be read one at a time.

use anyhow::Result;
use std::time::Duration;
use termimad::crossterm::event::{self, Event, KeyCode, KeyModifiers};
use termimad::crossterm::terminal;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Lesson,
    Hint,
    SmallestFailure,
    Page,
    Solution,
    List,
    Next,
    Judge,
    Quit,
}

/// Each key, the key in its place on a Korean keyboard, what it does, and its label in the menu.
const KEYS: [([char; 2], Action, &str); 9] = [
    (['l', 'ㅣ'], Action::Lesson, "lesson"),
    (['h', 'ㅗ'], Action::Hint, "hint"),
    (['f', 'ㄹ'], Action::SmallestFailure, "smallest failing input"),
    (['p', 'ㅔ'], Action::Page, "page"),
    (['s', 'ㄴ'], Action::Solution, "solution"),
    (['a', 'ㅁ'], Action::List, "all problems"),
    (['n', 'ㅜ'], Action::Next, "next problem"),
    (['j', 'ㅓ'], Action::Judge, "judge again"),
    (['q', 'ㅂ'], Action::Quit, "quit"),
];

pub fn menu() -> String {
    let items = KEYS.map(|([key, _], _, label)| format!("[{key}] {label}"));
    format!("{}\n{}", items[..5].join("  "), items[5..].join("  "))
}

/// While this lives, keys are read as they are pressed. Dropping it puts the terminal back.
pub struct Keyboard(());

impl Keyboard {
    pub fn take() -> Result<Self> {
        terminal::enable_raw_mode()?;
        Ok(Self(()))
    }

    /// What a key that has been pressed asks for. It does not wait for one.
    pub fn action(&self) -> Result<Option<Action>> {
        while event::poll(Duration::ZERO)? {
            let Event::Key(key) = event::read()? else { continue };
            let (KeyCode::Char(letter), true) = (key.code, key.is_press()) else { continue };
            if key.modifiers.contains(KeyModifiers::CONTROL) {
                return Ok(['c', 'd'].contains(&letter).then_some(Action::Quit));
            }
            let known = KEYS.iter().find(|(keys, ..)| keys.contains(&letter.to_ascii_lowercase()));
            return Ok(known.map(|&(_, action, _)| action));
        }
        Ok(None)
    }

    /// In this mode a line break does not go back to the left by itself.
    pub fn print(&self, text: &str) {
        say!(stdout, "{}\r", text.replace('\n', "\r\n"));
    }

    /// Runs `work` with the terminal as it usually is.
    pub fn lend<T>(&self, work: impl FnOnce() -> T) -> Result<T> {
        terminal::disable_raw_mode()?;
        let outcome = work();
        terminal::enable_raw_mode()?;
        Ok(outcome)
    }
}

impl Drop for Keyboard {
    fn drop(&mut self) {
        let _ = terminal::disable_raw_mode();
    }
}
