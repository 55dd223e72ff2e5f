//! `--picture`.

use crate::SAMPLE;
use grid_testkit::{Output, binary};
use rstest::rstest;
use std::fs;
use std::path::Path;

fn draw(path: &Path, input: &str) -> Output {
    binary!().run(&["--picture", path.to_str().unwrap()], input)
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
fn only_its_own_picture_is_replaced(#[values("maze.svg", "maze.png")] name: &str) {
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
    let output = binary!().run(&[path.to_str().unwrap(), "--picture", alias.to_str().unwrap()], "");
    assert!(output.stderr().contains("it is the input file"), "{output}");
    assert_eq!(fs::read_to_string(&path).unwrap(), SAMPLE);

    let output = draw(&folder.path().join("missing/maze.svg"), SAMPLE);
    assert!(output.code() == Some(1) && output.stderr().contains("cannot write"), "{output}");
}
