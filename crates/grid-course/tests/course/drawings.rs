//! Every problem's drawing, held against its own answer and the words of its statement.

use crate::{Trial, assert_has, course, crates, paths_in, problems, trial};
use itertools::Itertools;
use std::fs;

pub fn trials() -> Vec<Trial> {
    let test = |problem: String| {
        trial("rust", &format!("the drawing of {problem} agrees with its answers"), move || {
            agrees(&problem)
        })
    };
    problems().into_iter().map(test).collect()
}

fn numbers_in(text: &str) -> Vec<i64> {
    let words = text.split(|letter: char| !letter.is_ascii_digit() && letter != '-');
    words.filter_map(|word| word.parse().ok()).collect()
}

/// The cells of a drawing, such as `G12` and `×`, without its titles and its legend.
fn cells_of(drawing: &str) -> Vec<&str> {
    let is_row = |line: &&str| {
        !line.split(' ').any(|word| word.chars().filter(char::is_ascii_lowercase).count() > 1)
    };
    drawing.lines().filter(is_row).flat_map(str::split_whitespace).collect()
}

/// The numbers of the answer that a reader can find in the drawing. There are none if it shows no route.
fn read_off(problem: &str, drawing: &str) -> Vec<i64> {
    let cells = cells_of(drawing);
    let numbers_of = |mark: &str| {
        cells
            .iter()
            .filter(|cell| cell.contains(mark))
            .flat_map(|cell| numbers_in(cell))
            .collect_vec()
    };
    let (all, goals) = (numbers_of(""), numbers_of("G"));
    let after = |words: &str| {
        drawing.split(words).skip(1).filter_map(|rest| numbers_in(rest).first().copied()).max()
    };
    let unreached = cells.iter().filter(|&&cell| cell == "·").count() as i64;
    let greatest = all.iter().copied().max().unwrap_or(0);
    match problem {
        "boj-1012" | "boj-1926" | "boj-2667" => vec![greatest],
        "boj-7576" | "boj-7569" => Vec::from_iter((unreached == 0).then_some(greatest)),
        "lc-542" => all,
        "boj-14940" => Vec::from_iter(all.into_iter().max()),
        "boj-14502" => vec![unreached],
        "boj-13460" | "boj-1525" => {
            Vec::from_iter(after("move ").or((!drawing.contains("no route")).then_some(0)))
        }
        "boj-16954" => vec![i64::from(!drawing.contains("no route"))],
        "boj-16236" => Vec::from_iter(after("at time ")),
        "boj-3197" => Vec::from_iter(after("on day ")),
        "pg-159993" => Vec::from_iter((goals.len() == 2).then(|| goals.iter().sum())),
        // One more move leads out of the maze.
        "boj-4179" => Vec::from_iter(goals.iter().min().map(|moves| moves + 1)),
        _ => Vec::from_iter(goals.into_iter().min()),
    }
}

fn agrees(problem: &str) {
    let statement =
        fs::read_to_string(crates().join(problem).join("src/help.txt")).unwrap().replace('\n', " ");
    let fixtures = paths_in(&crates().with_file_name("fixtures").join(problem));
    let is_small = |file: &&std::path::PathBuf| {
        file.extension().is_some_and(|suffix| suffix == "in")
            && file.metadata().unwrap().len() < 400
    };
    let mut compared = 0;
    for file in fixtures.iter().filter(is_small) {
        let answer = fs::read_to_string(file.with_extension("out")).unwrap();
        let shown = course(crates(), &["show", problem, file.to_str().unwrap(), "--test", "1"], 0);
        let drawing = shown.lines().skip(answer.lines().count()).join("\n");
        if !drawing.contains("numbers: ") && !drawing.contains("A move") {
            continue;
        }
        for unit in ["cells", "days"].iter().filter(|_| problem != "boj-2146") {
            if [format!("the fewest {unit}"), format!("the {unit} until")]
                .iter()
                .any(|words| statement.contains(words))
            {
                assert_has(&drawing, &format!("{unit} from"));
            }
        }
        let (found, numbers) = (read_off(problem, &drawing), numbers_in(&answer));
        let wanted = match problem {
            // These work their answers out from the drawn groups, which hold no number of it.
            "boj-10026" | "boj-16946" | "boj-2146" => {
                assert_has(&drawing, "groups from 1");
                found.clone()
            }
            "lc-542" => numbers,
            "boj-14940" => Vec::from_iter(numbers.into_iter().max()),
            "boj-4485" => vec![numbers[1]],
            "boj-6593" if answer.starts_with("Trapped") => Vec::new(),
            _ => Vec::from_iter(numbers.first().copied().filter(|&number| number >= 0)),
        };
        assert_eq!(found, wanted, "{}:\n{shown}", file.display());
        compared += 1;
    }
    assert!(compared > 0);
}
