pub(in crate) fn read(input: &mut grid_core::Input) -> Result<i64, ::grid_core::InputError> {
    input.number("a digit", -super::LARGEST..=crate::digits::LARGEST)
} // The file ends in a comment.
