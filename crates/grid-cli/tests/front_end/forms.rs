//! Input as people bring it.

use crate::{SAMPLE, specimen};
use grid_core::Size;
use grid_testkit::Terrain;
use grid_testkit::naive::{or_minus_one, textbook_moves, walls};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rstest::rstest;

fn encode(text: &str, encoding: usize) -> Vec<u8> {
    let marked = format!("\u{feff}{text}");
    match encoding {
        0 => text.into(),
        1 => marked.into(),
        2 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 250, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_mix_of_forms_keeps_the_answer(
        (rows, cols, seed) in (1..12_usize, prop_oneof![1..12_usize, 300..400_usize], any::<u64>()),
        title in "|예제 입력 1\n|```text\n|Sample 2:\n\n|2206번 벽 부수고 이동하기\n|sep=,\n|#1\n|2026-12-25\n",
        (header_gap, gap) in (" |\n|,|\t|\u{3000}", "| |\t|,|;|\u{a0}|\u{200b}|\",\""),
        row_end in "\n|\n\n| \n  |\n\u{a0}\n|\u{200b}\n|,,\n| ",
        trailer in "|\n|\u{1a}|\n>> 15\n|\n```|\n\n예제 출력 1\n11\n",
        line_end in "\n|\r\n|\r",
        encoding in 0..4_usize,
    ) {
        let canvas = Terrain::Random(30).draw(Size::new(rows, cols), "0", "1", seed);
        let body = format!("\n{}", canvas.text(&gap).trim_end()).replace('\n', &row_end);
        let text = format!("{title}{rows}{header_gap}{cols}{body}{trailer}").replace('\n', &line_end);
        let output = specimen().run(&[], encode(&text, encoding));
        let expected = or_minus_one(textbook_moves(&walls(&canvas, "1"), 1).map(|moves| moves + 1));
        prop_assert_eq!(output.stdout(), expected + "\n", "{}", output);
        let is_noted = !title.is_empty() || trailer.len() > 1;
        prop_assert_eq!(output.stderr().lines().count(), usize::from(is_noted));
    }

    #[test]
    fn a_damaged_file_is_answered_or_refused(
        damage in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 1..6),
        encoding in 0..4_usize,
    ) {
        let mut bytes = encode(SAMPLE, encoding);
        damage.into_iter().for_each(|(at, byte)| *at.get_mut(&mut bytes) = byte);
        let output = specimen().run(&[], bytes);
        prop_assert_eq!(output.code(), Some(output.stdout().is_empty().into()), "{}", output);
    }
}

#[rstest]
#[case::title_in_cp949([b"\xbf\xb9\xc1\xa6 1\r\n", SAMPLE.as_bytes()].concat())]
#[case::full_width_digits(SAMPLE.replace('1', "１").into())]
#[case::pasted_answer(format!("{SAMPLE}15\n").into())]
#[case::mixed_line_ends(SAMPLE.replacen('\n', "\r", 2).replacen('\n', "\r\n", 2).into())]
#[case::no_gaps_at_all(SAMPLE.replacen('\n', " ", 1).replace('\n', "").into())]
fn other_forms_keep_the_answer(#[case] bytes: Vec<u8>) {
    assert_eq!(specimen().run(&[], bytes).stdout(), "15\n");
}

#[rstest]
#[case::word_for_a_side("two 4\n0000\n0000\n", "line 1, column 1")]
#[case::times_sign("2x4\n0000\n0000\n", "line 1, column 1")]
#[case::typo_before_a_plausible_grid("3 x\n1 1\n0\n", "line 1, column 3")]
#[case::text_alone("hello\nworld\n", "line 1, column 1")]
#[case::fault_under_a_title("Sample 1\r\n\r\n10 10\r\n000\r\n", "line 4, column 4")]
#[case::title_between_cr_and_lf("\rTitle\n1 2\n0x\n", "line 4, column 2")]
#[case::after_wide_spaces("1 2\n\u{3000}0\u{a0}x\n", "line 2, column 4")]
fn an_error_points_at_the_fault(#[case] text: &str, #[case] place: &str) {
    let output = specimen().run(&[], text);
    assert_eq!((output.code(), output.stdout()), (Some(1), ""));
    assert!(output.stderr().contains(place), "{output}");
}

#[test]
fn control_characters_do_not_reach_the_terminal() {
    let output = specimen().run(&[], "1 2\n0\x1b[2J\n");
    assert_eq!(output.code(), Some(1));
    assert!(!output.stderr().contains('\x1b'), "{output}");
}
