//! The keys of the loop.

use serde::Serialize;

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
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

/// Each key, the key in its place on a Korean keyboard, and what it does.
const KEYS: [([char; 2], Action); 9] = [
    (['l', 'ㅣ'], Action::Lesson),
    (['h', 'ㅗ'], Action::Hint),
    (['f', 'ㄹ'], Action::SmallestFailure),
    (['p', 'ㅔ'], Action::Page),
    (['s', 'ㄴ'], Action::Solution),
    (['a', 'ㅁ'], Action::List),
    (['n', 'ㅜ'], Action::Next),
    (['j', 'ㅓ'], Action::Judge),
    (['q', 'ㅂ'], Action::Quit),
];

pub const YES: [char; 3] = ['y', 'Y', 'ㅛ'];

pub fn menu() -> String {
    let items =
        KEYS.map(|([key, _], action)| format!("[{key}] {}", words!("key-label", action = action)));
    format!("{}\n{}", items[..5].join("  "), items[5..].join("  "))
}

pub fn action_of(key: char) -> Option<Action> {
    KEYS.iter()
        .find(|(keys, _)| keys.contains(&key.to_ascii_lowercase()))
        .map(|&(_, action)| action)
}
