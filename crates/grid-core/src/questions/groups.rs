//! The connected groups of a set of cells, or of the cells of each colour.

use super::region::Region;
use crate::fast::tile::Patch;
use crate::geometry::{Cell, Neighbours, Size, each_step};
use crate::grid::Grid;
use crate::memory::{LimitError, zeroed};
use crate::observer::Observed;

/// The connected groups of some cells. [`Region::groups`] and [`Grid::groups_by`] make one.
///
/// Every question takes time linear in the cells. Groups are numbered from 0, in an order that may
/// change between releases.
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
/// assert_eq!(picture.region(b'R')?.groups(Neighbours::Four).cells()?, [[Cell::new(0, 0), Cell::new(1, 0)]]);
/// assert_eq!(labels.size_around(Cell::new(0, 1)), 5);
/// # Ok::<(), grid_core::InputError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Groups<'a> {
    cells: Members<'a>,
    pub(super) title: &'a str,
    pub(super) observed: Observed,
}

#[derive(Clone, Debug)]
enum Members<'a> {
    /// A set, which each question floods afresh.
    Set(&'a Region, Neighbours),
    Labelled(Labels),
}

/// The group that each cell is in.
#[derive(Clone, Debug)]
pub struct Labels {
    pub(super) size: Size,
    pub(super) connectivity: Neighbours,
    /// One more than each cell's group, which leaves 0 for "none".
    table: Vec<u32>,
    /// By entry of the table.
    sizes: Vec<u32>,
}

impl Region {
    /// The connected groups of this set.
    pub fn groups(&self, connectivity: Neighbours) -> Groups<'_> {
        Groups {
            cells: Members::Set(self, connectivity),
            title: "",
            observed: self.observed.clone(),
        }
    }
}

impl<T: Copy> Grid<T> {
    /// The connected groups of cells of one colour. Takes 4 bytes a cell, however many colours
    /// there are.
    #[inline]
    pub fn groups_by<C: PartialEq>(
        &self,
        connectivity: Neighbours,
        colour_of: impl Fn(T) -> C,
    ) -> Result<Groups<'static>, LimitError> {
        let size = self.size();
        // Each cell first points to an earlier one of its group, or to itself if it knows none.
        let mut table = zeroed::<u32>(size.cell_count())?;
        for (index, cell) in size.cells().enumerate() {
            let (colour, mut first) = (colour_of(self.values[index]), index);
            table[index] = index as u32;
            each_step!(step in connectivity => if step.leads_back() && size.allows(cell, step) {
                let other = index.wrapping_add_signed(size.offset(step));
                if colour_of(self.values[other]) == colour && table[other] as usize != first {
                    first = join(&mut table, first, other);
                }
            });
        }
        let mut sizes = vec![0];
        for index in 0..table.len() {
            let is_first = table[index] as usize == index;
            table[index] = if is_first { sizes.len() as u32 } else { table[table[index] as usize] };
            sizes.extend(is_first.then_some(0));
            sizes[table[index] as usize] += 1;
        }
        let cells = Members::Labelled(Labels { size, connectivity, table, sizes });
        Ok(Groups { cells, title: "", observed: self.observed.clone() })
    }
}

/// Joins the group that begins at `first` to that of `other`, and returns where the two now begin.
#[inline]
fn join(earlier: &mut [u32], first: usize, mut other: usize) -> usize {
    while earlier[other] as usize != other {
        // Skipping every second cell keeps the chains short.
        earlier[other] = earlier[earlier[other] as usize];
        other = earlier[other] as usize;
    }
    earlier[first.max(other)] = first.min(other) as u32;
    first.min(other)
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
        self.report()?;
        match &self.cells {
            Members::Set(region, connectivity) => flood(region, *connectivity, |_, _| {}),
            Members::Labelled(labels) => {
                Ok(labels.sizes[1..].iter().map(|&n| n as usize).collect())
            }
        }
    }

    /// The group of each cell. Takes 4 bytes a cell.
    pub fn labels(&self) -> Result<Labels, LimitError> {
        #[cfg(not(bundled))]
        self.report()?;
        self.label()
    }

    /// The cells of each group, in reading order. Takes 16 bytes a cell.
    #[inline]
    pub fn cells(&self) -> Result<Vec<Vec<Cell>>, LimitError> {
        let labels = self.labels()?;
        let room = |&size: &u32| Vec::with_capacity(size as usize);
        let mut groups: Vec<Vec<Cell>> = labels.sizes[1..].iter().map(room).collect();
        for cell in labels.size.cells() {
            labels.get(cell).into_iter().for_each(|group| groups[group].push(cell));
        }
        Ok(groups)
    }

    pub(super) fn label(&self) -> Result<Labels, LimitError> {
        let (region, connectivity) = match &self.cells {
            Members::Set(region, connectivity) => (*region, *connectivity),
            Members::Labelled(labels) => return Ok(labels.clone()),
        };
        let mut table = zeroed::<u32>(region.size().cell_count())?;
        let sizes = flood(region, connectivity, |patch, group| {
            region.tiling.each_index(patch, |index| table[index] = group as u32 + 1);
        })?;
        let sizes = std::iter::once(0).chain(sizes).map(|size| size as u32).collect();
        Ok(Labels { size: region.size(), connectivity, table, sizes })
    }
}

/// Shows `visit` each cell once, with its group, and returns the groups' sizes.
#[inline]
fn flood(
    region: &Region,
    connectivity: Neighbours,
    mut visit: impl FnMut(Patch, usize),
) -> Result<Vec<usize>, LimitError> {
    let (mut front, mut sizes) = (region.front(connectivity)?, Vec::new());
    for tile in 0..region.tiles.len() {
        while let free @ 1.. = front.free(tile) {
            let mut size = 0;
            let count = |patch: Patch| {
                size += patch.1.count_ones() as usize;
                visit(patch, sizes.len());
            };
            front.flood_from((tile, free & free.wrapping_neg()), count);
            sizes.push(size);
        }
    }
    Ok(sizes)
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
        // With a constant argument, each call compiles to a loop of its own.
        match self.connectivity {
            Neighbours::Four => self.size_at(cell, Neighbours::Four),
            Neighbours::Eight => self.size_at(cell, Neighbours::Eight),
            Neighbours::Six => self.size_at(cell, Neighbours::Six),
        }
    }

    /// Takes no branch on a label, since no pattern in them could be predicted.
    #[inline(always)]
    fn size_at(&self, cell: Cell, connectivity: Neighbours) -> usize {
        let index = self.size.index(cell);
        let (mut met, mut count, mut sum) = ([0; 8], 0, 0);
        each_step!(step in connectivity => {
            let mut label = 0;
            if self.size.allows(cell, step) {
                label = self.table[index.wrapping_add_signed(self.size.offset(step))];
            }
            let is_new = met[..count].iter().fold(true, |is_new, &old| is_new & (old != label));
            sum += self.sizes[label as usize] as usize * usize::from(is_new);
            met[count] = label;
            count += 1;
        });
        sum
    }
}
