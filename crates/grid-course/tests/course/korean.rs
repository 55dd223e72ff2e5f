//! The Korean is whole, and as new as the English.

use crate::{
    Trial, assert_has, changed, course, crates, in_ci, paths_in, problems, report_on, trial,
};
use itertools::Itertools;
use std::fs;
use std::path::Path;
use tempfile::TempDir;

const STAMP: &str = "Translated from the English with the checksum ";
/// Words that tell English prose from names and code.
const ENGLISH: [&str; 18] = [
    "the", "and", "of", "is", "from", "to", "with", "that", "for", "not", "expected", "found",
    "your", "in", "wall", "start", "test", "error:",
];

pub fn trials() -> Vec<Trial> {
    vec![
        trial(
            "rust",
            "no English text has changed since its translation",
            translations_are_current,
        ),
        trial("rust", "help and errors in a command are Korean", help_is_korean),
        trial("rust", "a drawing, its page and an error in its input are Korean", show_is_korean),
        trial("rust", "the folder's locale comes before the variable", the_folder_chooses),
        trial(
            "python",
            "a failure is explained in Korean, under the same codes",
            failures_are_korean,
        ),
        in_ci(
            "Korean",
            "python",
            "each problem's texts, drawing and bad inputs are Korean",
            problems_are_korean,
        ),
    ]
}

fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap_or_default().replace('\r', "")
}

fn translations_are_current() {
    let home = crates().join("grid-course");
    let catalogue = grid_judge::messages::FILES.map(|[name, english, _]| {
        (crates().join("grid-judge/messages/ko").join(name), english.replace('\r', ""))
    });
    let chapters = paths_in(&home.join("chapters/ko"))
        .into_iter()
        .filter(|path| path.is_file())
        .map(|korean| {
            let english = read(&home.join("chapters").join(korean.file_name().unwrap()));
            // What stands between a mark and its end is computed.
            let prose = english
                .split("<!-- end -->")
                .map(|part| part.split(" -->\n").next().unwrap())
                .join("");
            (korean, prose)
        });
    let lessons = problems().into_iter().map(|problem| crates().join(problem)).map(|folder| {
        (
            folder.join("lesson.ko.md"),
            read(&folder.join("src/help.txt")) + &read(&folder.join("lesson.md")),
        )
    });
    let pairs =
        catalogue.into_iter().chain(chapters).chain(lessons.filter(|(korean, _)| korean.exists()));
    let mut stale = pairs.filter_map(|(korean, english)| {
        let stamp = format!("{STAMP}{:08x}", crc32fast::hash(english.as_bytes()));
        let is_current = read(&korean).lines().next().unwrap().contains(&stamp);
        (!is_current).then(|| {
            format!("Bring {} up to date. Then its first line says: {stamp}", korean.display())
        })
    });
    let stale = stale.join("\n");
    assert!(stale.is_empty(), "{stale}");
}

fn korean_folder() -> TempDir {
    let folder = TempDir::new().unwrap();
    assert_korean(&course(
        folder.path(),
        &["init", ".", "--language", "python", "--locale", "ko"],
        0,
    ));
    folder
}

/// Code stays in English, and so does what a judge wants printed. They stand in a fence, in quotes,
/// or after a bar.
#[track_caller]
fn assert_korean(printed: &str) {
    let is_english = |line: &&str| {
        let quotes_code =
            line.trim_start_matches(|it: char| it == ' ' || it.is_numeric()).starts_with('|');
        let mut words = line.split(['`', '\'']).step_by(2).flat_map(str::split_whitespace);
        !quotes_code
            && !line.contains("Escaped in")
            && words.any(|word| ENGLISH.contains(&&*word.to_lowercase()))
    };
    let prose = printed.split("```").step_by(2).flat_map(str::lines);
    assert_eq!(prose.filter(is_english).collect_vec(), [""; 0]);
}

fn help_is_korean() {
    let folder = korean_folder();
    let help = course(folder.path(), &["--help"], 0);
    assert_korean(&help);
    let commands =
        help.split("명령:\n").nth(1).unwrap().lines().take_while(|line| !line.is_empty());
    for command in commands.map(|line| line.split_whitespace().next().unwrap()) {
        let help = course(folder.path(), &["help", command], 0);
        assert_korean(&help);
        let descriptions = help.lines().filter_map(|line| line.trim().rsplit_once("  "));
        descriptions.for_each(|(_, text)| assert!(!text.is_ascii(), "{text}"));
    }
    for args in
        [&["judge"][..], &["judeg"], &["judge", "1", "--jsn"], &["judge", "1", "--time-limit", "0"]]
    {
        assert_korean(&course(folder.path(), args, 2));
    }
    assert_has(&course(folder.path(), &["judge", "99"], 1), "오류: `99` 문제는 없습니다");
}

fn show_is_korean() {
    let folder = korean_folder();
    assert_has(&course(folder.path(), &["show", "1194"], 0), "열쇠: 없음");
    course(folder.path(), &["show", "2206", "--picture", "a.html"], 0);
    let page = read(&folder.path().join("a.html"));
    for part in [r#""Play":"재생""#, r#""locale":"ko""#, "벽을 부순 뒤", "벽 부수고 이동하기"]
    {
        assert_has(&page, part);
    }
    // A piece of the input is never translated, though `wall` is a word of the catalogue.
    fs::write(folder.path().join("bad.in"), "1 1\nwall\n").unwrap();
    assert_has(&course(folder.path(), &["show", "4485", "bad.in"], 1), "오류: 2번째 줄 1번째 글자");
    assert_has(&course(folder.path(), &["show", "4485", "bad.in"], 1), "실제: `w");
}

fn the_folder_chooses() {
    let folder = korean_folder();
    assert_has(&course(folder.path(), &[], 0), "0문제를 통과했습니다");
    assert_has(&read(&folder.path().join("boj-2178/statement.ko.md")), "미로 탐색");
    course(folder.path(), &["locale", "en"], 0);
    assert_has(&course(folder.path(), &[], 0), "You have passed 0");

    let mut outside = crate::program();
    outside
        .arg("list")
        .env_remove("GRID_LOCALE")
        .env_remove("LANGUAGE")
        .env("LC_ALL", "ko_KR.UTF-8");
    #[cfg(target_os = "linux")]
    assert_has(&crate::printed_by(&mut outside, 0), "제목");
    assert_has(&crate::printed_by(outside.env("GRID_LOCALE", "en"), 0), "title");
}

fn failures_are_korean() {
    let folder = korean_folder();
    let wrong = changed("boj-2206", "python", "next_broken <= 1", "next_broken <= 2")
        .replace("range(2)", "range(3)");
    fs::write(folder.path().join("boj-2206/main.py"), &wrong).unwrap();
    let printed = course(folder.path(), &["stress", "2206", "--seed", "1"], 1);
    ["WA (틀렸습니다)", "힌트: ", "main.py:29", "벽을 부순 뒤"]
        .iter()
        .for_each(|part| assert_has(&printed, part));
    assert_korean(&printed);

    let json = course(folder.path(), &["judge", "2206", "--json"], 1);
    let korean =
        crate::programs::Report(serde_json::from_str(json.lines().next().unwrap()).unwrap());
    assert_eq!(korean.codes(), report_on("judge 2206", "main.py", &wrong, 1).codes());
}

fn problems_are_korean() {
    let folder = korean_folder();
    let run = |args: &[&str], code| assert_korean(&course(folder.path(), args, code));
    run(&["lesson", "languages"], 0);
    for problem in
        problems().iter().filter(|problem| crates().join(problem).join("lesson.ko.md").exists())
    {
        ["lesson", "hint", "hint", "hint", "show"]
            .iter()
            .for_each(|command| run(&[command, problem], 0));
        let solution = course(folder.path(), &["solution", problem], 0);
        assert_korean(solution.split("main.py:").next().unwrap());
        let refused = crates().with_file_name("fixtures").join(problem).join("refused");
        for input in if refused.exists() { paths_in(&refused) } else { Vec::new() } {
            let printed = course(folder.path(), &["run", problem, input.to_str().unwrap()], 1);
            printed.lines().filter(|line| line.starts_with("참고")).for_each(assert_korean);
        }
    }
}
