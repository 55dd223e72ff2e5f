//! The keys of the loop.

use serde::Serialize;

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    Lesson,
    Hint,
    Run,
    Keep,
    Page,
    More,
    Hunt,
    Judge,
    Solution,
    List,
    Next,
    Quit,
}

const KEYS: [(char, Action); 12] = [
    ('l', Action::Lesson),
    ('h', Action::Hint),
    ('r', Action::Run),
    ('k', Action::Keep),
    ('p', Action::Page),
    ('m', Action::More),
    ('f', Action::Hunt),
    ('j', Action::Judge),
    ('s', Action::Solution),
    ('a', Action::List),
    ('n', Action::Next),
    ('q', Action::Quit),
];

impl Action {
    pub fn of_key(key: char, is_in_exam: bool) -> Option<Self> {
        offered(is_in_exam).find(|&(known, _)| known == key).map(|(_, action)| action)
    }
}

fn offered(is_in_exam: bool) -> impl Iterator<Item = (char, Action)> {
    let gives_help = |action| {
        matches!(
            action,
            Action::Hint | Action::Keep | Action::Page | Action::Hunt | Action::Solution
        )
    };
    KEYS.into_iter().filter(move |&(_, action)| !(is_in_exam && gives_help(action)))
}

/// Each key but `k`, which is offered after a run, with its label.
pub fn menu(is_in_exam: bool) -> Vec<String> {
    let label = |action| {
        if is_in_exam && action == Action::Lesson {
            tr!("key-label", action = "statement")
        } else {
            tr!("key-label", action = action)
        }
    };
    offered(is_in_exam)
        .filter(|&(_, action)| action != Action::Keep)
        .map(|(key, action)| format!("[{key}] {}", label(action)))
        .collect()
}
