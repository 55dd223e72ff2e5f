macro_rules! read {
    ($input:expr) => {
        $crate::digits::second::read($input)?
    };
}
