//! A finished search as data, for a front end to draw.

use crate::search::Tree;
use crate::{Cell, Grid, LimitError, Search, Size, State};

/// What the numbers of a [`Trace`] count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unit {
    /// Moves: a start holds 0.
    Moves,
    /// Cells: a start holds 1.
    Cells,
    /// Steps that are not free, in a 0-1 search: a start holds 0.
    Cost,
    /// Connected groups, as in [`Search::group_sizes`]: the first one found holds 1.
    Groups,
}

/// A number for every state that a search reaches, one shortest route, and what to call things.
///
/// ```
/// use grid_core::{Cell, Input, Size, State, Unit, Wall};
///
/// let maze = Input::new("101\n111".as_bytes()).maze(Size::new(2, 3), Wall::Zero)?;
/// let trace = maze.trace(0, Unit::Moves)?;
/// assert_eq!(trace.number_at(State::new(Cell::new(0, 2), 0)), Some(4));
/// assert_eq!(trace.route().count(), 4);
/// assert!(trace.is_wall(Cell::new(0, 1)));
/// # Ok::<(), grid_core::InputError>(())
/// ```
#[derive(Debug)]
pub struct Trace {
    unit: Unit,
    tree: Tree,
    marks: Grid<Marks>,
    has_goal: bool,
    titles: Vec<String>,
    companion: Option<Box<Trace>>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Marks {
    wall: bool,
    start: bool,
    goal: bool,
    letter: u8,
}

impl Trace {
    /// Runs `search` to its end, past any goal. Takes 8 bytes a state and 4 a cell.
    pub fn of(search: &Search, unit: Unit) -> Result<Self, LimitError> {
        let tree = if unit == Unit::Groups { search.groups()? } else { search.tree()? };
        let size = search.space.size;
        let mut marks = Grid::from_values(size, crate::memory::zeroed::<Marks>(size.cell_count())?);
        if unit != Unit::Groups {
            search.starts.iter().for_each(|&cell| marks[cell].start = true);
        }
        search.goals.iter().for_each(|&cell| marks[cell].goal = true);
        let (titles, has_goal) =
            (vec![String::new(); search.space.layers], !search.goals.is_empty());
        Ok(Self { unit, tree, marks, has_goal, titles, companion: None })
    }

    /// Says which cells are walls. A route through one has broken it.
    #[must_use]
    pub fn with_walls(mut self, is_wall: impl Fn(Cell) -> bool) -> Self {
        self.size().cells().for_each(|cell| self.marks[cell].wall = is_wall(cell));
        self
    }

    /// Labels the cells where `grid`, which must be as large, holds an ASCII letter.
    #[must_use]
    pub fn with_letters(mut self, grid: &Grid<u8>) -> Self {
        self.size().cells().for_each(|cell| self.marks[cell].letter = grid[cell]);
        self
    }

    /// Gives each layer a title.
    #[must_use]
    pub fn with_titles<T: Into<String>>(self, title: impl Fn(usize) -> T) -> Self {
        Self { titles: (0..self.layer_count()).map(|layer| title(layer).into()).collect(), ..self }
    }

    /// Adds a search that this one depends on, to be drawn before it.
    #[must_use]
    pub fn with_companion(self, companion: Self) -> Self {
        Self { companion: Some(Box::new(companion)), ..self }
    }

    /// The extent of the grid.
    pub fn size(&self) -> Size {
        self.marks.size()
    }

    /// What the numbers count.
    pub fn unit(&self) -> Unit {
        self.unit
    }

    /// How many layers the search has.
    pub fn layer_count(&self) -> usize {
        self.titles.len()
    }

    /// The title of a layer; empty if it has none.
    pub fn title(&self, layer: usize) -> &str {
        self.titles.get(layer).map_or("", String::as_str)
    }

    /// The number of `state`, if the search reached it.
    pub fn number_at(&self, state: State) -> Option<usize> {
        let distance = self.tree.distances.in_layer(state)?;
        Some(match self.unit {
            Unit::Moves | Unit::Cost => distance.moves(),
            Unit::Cells | Unit::Groups => distance.cells(),
        })
    }

    /// A shortest route from a start to a goal, always the same one; empty if there is none.
    pub fn route(&self) -> impl Iterator<Item = State> + '_ {
        self.tree.route.iter().copied()
    }

    /// Whether the search was given a goal, and so looked for a route.
    pub fn has_goal(&self) -> bool {
        self.has_goal
    }

    /// Whether `cell` is a wall.
    pub fn is_wall(&self, cell: Cell) -> bool {
        self.marks_at(cell).wall
    }

    /// Whether the search starts at `cell`.
    pub fn is_start(&self, cell: Cell) -> bool {
        self.marks_at(cell).start
    }

    /// Whether `cell` is a goal.
    pub fn is_goal(&self, cell: Cell) -> bool {
        self.marks_at(cell).goal
    }

    /// The label of `cell`.
    pub fn letter(&self, cell: Cell) -> Option<char> {
        Some(char::from(self.marks_at(cell).letter)).filter(char::is_ascii_alphabetic)
    }

    /// The search that this one depends on.
    pub fn companion(&self) -> Option<&Self> {
        self.companion.as_deref()
    }

    fn marks_at(&self, cell: Cell) -> Marks {
        if self.size().contains(cell) { self.marks[cell] } else { Marks::default() }
    }
}
