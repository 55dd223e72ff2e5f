//! `--picture`.

use crate::{SAMPLE, specimen};
use grid_testkit::Output;
use rstest::rstest;
use std::fs;
use std::path::Path;

fn draw(path: &Path, input: &str) -> Output {
    specimen().run(&["--picture", path.to_str().unwrap()], input)
}

#[rstest]
#[case("svg-break", "1 3\n010")]
#[case("svg-unreachable", "1 4\n0110")]
#[case("svg-one-cell", "1 1\n0")]
fn svg(#[case] name: &str, #[case] input: &str) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("maze.svg");
    assert_eq!(draw(&path, input).code(), Some(0));
    // The colour scale of the legend takes forty lines.
    let svg = fs::read_to_string(path).unwrap();
    let lines = svg.lines().filter(|line| !line.contains("h4v16"));
    insta::assert_snapshot!(name, lines.collect::<Vec<_>>().join("\n"));
}

#[rstest]
#[case(SAMPLE, "15\n", true)]
#[case("1 4\n0110", "-1\n", false)]
fn a_png_has_a_route_if_the_maze_has(
    #[case] input: &str,
    #[case] answer: &str,
    #[case] has_route: bool,
) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("maze.PNG");
    assert_eq!(draw(&path, input).to_string(), answer);
    let mut reader =
        png::Decoder::new(std::io::Cursor::new(fs::read(path).unwrap())).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    let is_orange = |pixel: &[u8]| pixel[0] > 200 && pixel[2] < 50;
    assert_eq!(pixels.chunks(3).any(is_orange), has_route);
}

#[rstest]
fn only_its_own_picture_is_replaced(#[values("maze.svg", "maze.png", "maze.html")] name: &str) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    assert_eq!(draw(&path, "1 1\n0").code(), Some(0));
    assert_eq!(draw(&path, SAMPLE).code(), Some(0));

    let mut edited = fs::read(&path).unwrap();
    let middle = edited.len() / 2;
    edited[middle] ^= 1;
    fs::write(&path, &edited).unwrap();
    let output = draw(&path, SAMPLE);
    assert_eq!((output.code(), output.stdout()), (Some(1), ""));
    assert_eq!(fs::read(&path).unwrap(), edited);
}

#[test]
fn the_input_and_an_unwritable_path_are_errors() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("maze.svg");
    fs::write(&path, SAMPLE).unwrap();
    let alias = folder.path().join("./maze.svg");
    let output =
        specimen().run(&[path.to_str().unwrap(), "--picture", alias.to_str().unwrap()], "");
    assert!(output.stderr().contains("it is the input file"), "{output}");
    assert_eq!(fs::read_to_string(&path).unwrap(), SAMPLE);

    let output = draw(&folder.path().join("missing/maze.svg"), SAMPLE);
    assert!(output.code() == Some(1) && output.stderr().contains("cannot write"), "{output}");
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_half_way_keeps_the_old_picture() {
    let folder = tempfile::tempdir().unwrap();
    let (input, path) = (folder.path().join("maze.txt"), folder.path().join("maze.svg"));
    assert_eq!(draw(&path, "1 1\n0").code(), Some(0));
    let old = fs::read(&path).unwrap();
    fs::write(&input, SAMPLE).unwrap();
    let mut limited = std::process::Command::new("sh");
    limited.args(["-c", r#"trap "" XFSZ; ulimit -f 1; exec "$0" "$1" --picture "$2""#]);
    let output = limited.args([specimen().path(), &input, &path]).output().unwrap();
    assert_eq!((output.status.code(), fs::read(&path).unwrap()), (Some(1), old));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    assert_eq!(draw(&path, SAMPLE).code(), Some(0));
}

#[test]
fn the_svg_of_a_million_cells_has_few_elements() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("box.svg");
    let input = format!("100 100 100\n{}", format!("{:0100}\n", 0).repeat(10_000));
    let input = input.replacen("\n0", "\n1", 1);
    let output = specimen().run(&["--shape", "box", "--picture", path.to_str().unwrap()], input);
    assert_eq!(output.stdout(), "297\n");
    // librsvg loads at most 200,000.
    assert!(fs::read_to_string(path).unwrap().matches('<').count() < 20_000);
}
