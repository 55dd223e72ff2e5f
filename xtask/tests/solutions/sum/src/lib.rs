//! A+B, the long way round.

#[macro_use]
extern crate kit;

#[macro_use]
mod macros;
mod digits;
#[cfg(test)]
mod only_in_tests {
    use itertools::Itertools;

    #[test]
    fn joins() {
        assert_eq!([1, 2].iter().join("+"), "1+2");
    }
}

use grid_core::{Answer, Input, InputError};
use kit::prelude::*;

const RAW: &str = r#"crate::x "grid_core::y" // no comment
    mod z; }"#;

/// 합을 출력한다.
pub fn solve(input: &mut Input) -> Result<Answer, InputError> {
    assert_eq!((RAW.len(), kit::BANNER, include_str!("note.txt")), (50, "a\n  // b", "\"note\"\n"));
    let (a, b) = (read!(input), digits::second::read(input)?);
    // 두 수를 더한다
    Ok(Answer::new((twice!(a) + kit::twice!(b)).halved()))
}
