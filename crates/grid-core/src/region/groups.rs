//! The connected groups of a set of cells, or of the cells of each colour.

use super::front::Front;
use super::tile::Patch;
use super::{Neighbours, Region};
use crate::memory::zeroed;
use crate::{Cell, Grid, LimitError, Size, Step};
use std::borrow::Cow;

/// The connected groups of some cells. [`Region::groups`] and [`Grid::groups_by`] make one.
///
/// Every question floods them afresh, in time linear in the cells. Groups are numbered from 0, in
/// an order that may change between releases.
///
/// ```
/// use grid_core::{Cell, Input, Legend, Neighbours, Size};
///
/// let picture = Input::new("RGB\nRBB".as_bytes()).grid(Size::new(2, 3), Legend::new("RGB"))?;
/// assert_eq!(picture.groups_by(Neighbours::Four, |colour| colour)?.sizes()?, [2, 1, 3]);
///
/// let not_green = picture.region_where(|colour| colour != b'G')?;
/// let labels = not_green.groups(Neighbours::Four).labels()?;
/// assert_eq!((labels.get(Cell::new(0, 2)), labels.get(Cell::new(0, 1))), (Some(0), None));
/// assert_eq!(labels.size_around(Cell::new(0, 1)), 5);
/// # Ok::<(), grid_core::InputError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Groups<'a> {
    /// At least one, and no two share a cell.
    pub(crate) colours: Cow<'a, [Region]>,
    touch: Neighbours,
    pub(crate) title: &'a str,
}

/// The group that each cell is in.
#[derive(Clone, Debug)]
pub struct Labels {
    size: Size,
    touch: Neighbours,
    /// One more than each cell's group, which leaves 0 for "none".
    table: Vec<u32>,
    /// By entry of the table.
    sizes: Vec<u32>,
}

impl Region {
    /// The connected groups of this set.
    pub fn groups(&self, touch: Neighbours) -> Groups<'_> {
        Groups { colours: Cow::Borrowed(std::slice::from_ref(self)), touch, title: "" }
    }
}

impl<T: Copy> Grid<T> {
    /// The connected groups of cells of one colour. Takes a pass and a bit a cell for each colour.
    pub fn groups_by<C: PartialEq>(
        &self,
        touch: Neighbours,
        colour_of: impl Fn(T) -> C,
    ) -> Result<Groups<'static>, LimitError> {
        let (mut seen, mut colours) = (Vec::new(), Vec::new());
        for colour in self.values.iter().map(|&value| colour_of(value)) {
            if !seen.contains(&colour) {
                colours.push(self.region_where(|value| colour_of(value) == colour)?);
                seen.push(colour);
            }
        }
        if colours.is_empty() {
            colours.push(Region::empty(self.size(), &self.easel)?);
        }
        Ok(Groups { colours: Cow::Owned(colours), touch, title: "" })
    }
}

impl<'a> Groups<'a> {
    /// Gives its panel a title. A view draws every search that has one.
    #[must_use]
    pub fn titled(self, title: &'a str) -> Self {
        Self { title, ..self }
    }

    /// The number of cells in each group.
    #[inline]
    pub fn sizes(&self) -> Result<Vec<usize>, LimitError> {
        #[cfg(not(bundled))]
        self.draw();
        self.flood(|_, _| {})
    }

    /// The group of each cell. Takes 4 bytes a cell.
    pub fn labels(&self) -> Result<Labels, LimitError> {
        #[cfg(not(bundled))]
        self.draw();
        self.label()
    }

    pub(crate) fn label(&self) -> Result<Labels, LimitError> {
        let tiling = self.colours[0].tiling;
        let mut table = zeroed::<u32>(tiling.size.cell_count())?;
        let sizes = self.flood(|patch, group| {
            tiling.each_index(patch, |index| table[index] = group as u32 + 1);
        })?;
        let sizes = std::iter::once(0).chain(sizes).map(|size| size as u32).collect();
        Ok(Labels { size: tiling.size, touch: self.touch, table, sizes })
    }

    /// Shows `visit` each cell once, with its group, and returns the groups' sizes.
    #[inline]
    fn flood(&self, mut visit: impl FnMut(Patch, usize)) -> Result<Vec<usize>, LimitError> {
        let mut sizes = Vec::new();
        for colour in self.colours.iter() {
            let mut front = Front::within(colour, self.touch)?;
            for tile in 0..colour.tiles.len() {
                while let free @ 1.. = front.free(tile) {
                    let mut size = 0;
                    front.add((tile, free & free.wrapping_neg()));
                    let count = |patch: Patch| {
                        size += patch.1.count_ones() as usize;
                        visit(patch, sizes.len());
                    };
                    front.flood(|_| !0, count);
                    sizes.push(size);
                }
            }
        }
        Ok(sizes)
    }
}

impl Labels {
    /// The number of the group that `cell` is in, if it is in one.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<usize> {
        let label = self.size.contains(cell).then(|| self.table[self.size.index_inside(cell)])?;
        (label as usize).checked_sub(1)
    }

    /// The number of cells in the groups that touch `cell`, each group counted once.
    /// Panics on a cell outside the grid.
    #[inline]
    pub fn size_around(&self, cell: Cell) -> usize {
        match self.touch {
            Neighbours::Four => self.size_at(cell, Step::FOUR),
            Neighbours::Eight => self.size_at(cell, Step::EIGHT),
            Neighbours::Six => self.size_at(cell, Step::SIX),
        }
    }

    /// Takes no branch on a label, since no pattern in them could be predicted.
    #[inline(always)]
    fn size_at<const N: usize>(&self, cell: Cell, steps: [Step; N]) -> usize {
        let (index, mut labels, mut sum) = (self.size.index(cell), [0; N], 0);
        for (position, step) in steps.iter().enumerate() {
            if step.fits(cell, self.size) {
                let label = self.table[index.wrapping_add_signed(step.offset(self.size))];
                let is_new = labels.iter().fold(true, |is_new, &old| is_new & (old != label));
                sum += self.sizes[label as usize] as usize * usize::from(is_new);
                labels[position] = label;
            }
        }
        sum
    }
}
