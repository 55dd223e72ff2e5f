//! Names for new problems.

use itertools::Itertools;

/// Leaves the `main` of a new crate on the line that rustfmt wants.
pub const LONGEST: usize = 50;

/// Windows has no file with such a name.
pub fn is_device(name: &str) -> bool {
    let is_port = matches!(
        name.as_bytes(),
        [b'c', b'o', b'm', b'0'..=b'9'] | [b'l', b'p', b't', b'0'..=b'9']
    );
    is_port || ["con", "prn", "aux", "nul"].contains(&name)
}

/// A name from a problem's address: its site, and the words that tell its problems apart.
pub fn from_address(url: &str) -> String {
    const FILLER: &str = "problem problems problemset task tasks contest contests \
     index php html page id cpid lang en ko locale";
    let url = url.to_ascii_lowercase();
    let address = url.split_once("://").map_or(&*url, |(_, rest)| rest);
    let (host, path) = address.split_once('/').unwrap_or((address, ""));
    let mut labels = host.split('.').rev().skip(usize::from(host.contains('.')));
    let site =
        labels.find(|label| !["ac", "co", "com", "edu", "org"].contains(label)).unwrap_or_default();
    let bare = path.split(['?', '#']).next().unwrap_or_default().trim_end_matches('/');
    let (site, path) = match site {
        "acmicpc" => ("boj", bare),
        "atcoder" | "kattis" => (site, bare.rsplit('/').next().unwrap_or_default()),
        "codeforces" | "cses" => (site, bare),
        _ => (site, path),
    };
    let site: String = site
        .chars()
        .filter(char::is_ascii_alphanumeric)
        .skip_while(char::is_ascii_digit)
        .take(16)
        .collect();
    let words = path
        .split(|c: char| !c.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty() && !FILLER.split(' ').contains(word))
        .join("-");
    // The end of a long address is what differs.
    let words = words[words.len().saturating_sub(LONGEST - 17)..].trim_start_matches('-');
    format!(
        "{}-{}",
        if site.is_empty() { "site" } else { &site },
        if words.is_empty() { "problem" } else { words }
    )
}

/// `name`, and then the names to try if another problem has it: with the letter that a contest's
/// titles start with, and then with a number.
pub fn alternatives(name: &str, title: &str) -> Vec<String> {
    let letter = title.split(['.', ' ', ':']).next().unwrap_or_default().to_ascii_lowercase();
    let is_letter =
        matches!(letter.len(), 1 | 2) && letter.chars().all(|c| c.is_ascii_alphanumeric());
    let endings = is_letter.then_some(letter).into_iter().chain((2..100).map(|n| n.to_string()));
    let stem = name[..name.len().min(LONGEST - 3)].trim_end_matches('-');
    [name.to_owned()].into_iter().chain(endings.map(|ending| format!("{stem}-{ending}"))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_comes_from_the_address() {
        for (url, name) in [
            ("https://www.acmicpc.net/problem/1008", "boj-1008"),
            ("https://cses.fi/problemset/task/1094/", "cses-1094"),
            ("https://atcoder.jp/contests/abc096/tasks/abc096_a?lang=en", "atcoder-abc096-a"),
            ("https://codeforces.com/problemset/problem/954/G", "codeforces-954-g"),
            ("https://m1.codeforces.com/contest/954/problem/G?locale=ru#top", "codeforces-954-g"),
            ("https://open.kattis.com/problems/twostones", "kattis-twostones"),
            ("http://usaco.org/index.php?page=viewproblem2&cpid=83", "usaco-viewproblem2-83"),
            ("https://vjudge.net/contest/123#problem/B", "vjudge-123-b"),
            ("../../미로", "site-problem"),
        ] {
            assert_eq!(from_address(url), name);
        }
    }
}
