//! The steps that lead from a cell to the cells around it.

use std::{iter, slice};

/// A move from one cell to another, such as two rows down and one column left.
///
/// The usual sets of steps have names: see [`Neighbours`] and [`Step::KNIGHT`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Step {
    pub(super) floors: i32,
    pub(super) down: i32,
    pub(super) right: i32,
}

const SIDES: [Step; 4] = Step::new(0, 1).turns();
const SIDES_AND_CORNERS: [Step; 8] = Step::join(SIDES, Step::new(1, 1).turns());
const SIDES_AND_FLOORS: [Step; 6] = {
    let ([right, down, left, up], stay) = (SIDES, Step::new(0, 0));
    [right, down, left, up, Step { floors: 1, ..stay }, Step { floors: -1, ..stay }]
};

impl Step {
    /// The jumps of a chess knight.
    pub const KNIGHT: [Self; 8] = Self::join(Self::new(1, 2).turns(), Self::new(2, 1).turns());

    /// A step on one floor. Negative numbers go up and left.
    pub const fn new(down: i32, right: i32) -> Self {
        Self { floors: 0, down, right }
    }

    /// Whether it leads to a cell that is earlier in reading order.
    #[inline(always)]
    pub(crate) fn leads_back(self) -> bool {
        (self.floors, self.down, self.right) < (0, 0, 0)
    }

    const fn turns(self) -> [Self; 4] {
        let (down, right) = (self.down, self.right);
        [self, Self::new(right, -down), Self::new(-down, -right), Self::new(-right, down)]
    }

    const fn join([a, b, c, d]: [Self; 4], [e, f, g, h]: [Self; 4]) -> [Self; 8] {
        [a, b, c, d, e, f, g, h]
    }
}

/// Which cells touch. A `for` loop over it gives the steps to them, starting right, down, left, up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Neighbours {
    /// Those that share a side, on one floor.
    Four,
    /// Those that share a side or a corner, on one floor.
    Eight,
    /// Those that share a side, and those one floor up or down.
    Six,
}

impl IntoIterator for Neighbours {
    type Item = Step;
    type IntoIter = iter::Copied<slice::Iter<'static, Step>>;

    #[inline(always)]
    fn into_iter(self) -> Self::IntoIter {
        let steps: &[Step] = match self {
            Self::Four => &SIDES,
            Self::Eight => &SIDES_AND_CORNERS,
            Self::Six => &SIDES_AND_FLOORS,
        };
        steps.iter().copied()
    }
}

/// Up to `N` steps for a search to try: either [`Neighbours`] or an array of [`Step`]s.
pub trait Steps<const N: usize> {
    /// An array, and how many of its first entries are the steps.
    #[doc(hidden)]
    fn as_array(&self) -> ([Step; N], usize);
}

impl<const N: usize> Steps<N> for [Step; N] {
    #[inline(always)]
    fn as_array(&self) -> ([Step; N], usize) {
        (*self, N)
    }
}

impl Steps<8> for Neighbours {
    #[inline(always)]
    fn as_array(&self) -> ([Step; 8], usize) {
        let [a, b, c, d, e, f] = SIDES_AND_FLOORS;
        let steps = if *self == Self::Eight { SIDES_AND_CORNERS } else { [a, b, c, d, e, f, f, f] };
        (steps, self.into_iter().len())
    }
}
