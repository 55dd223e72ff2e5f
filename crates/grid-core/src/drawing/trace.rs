//! A finished search as data, for a front end to draw.

use crate::search::{Space, Tree};
use crate::{Cell, Distances, Grid, LimitError, Search, Size, State};

/// What the numbers of a [`Trace`] count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unit {
    /// Moves: a start holds 0.
    Moves,
    /// Cells: a start holds 1.
    Cells,
    /// What the moves cost, in a search where some are free or dear.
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
    /// With no layers, if only the route was wanted.
    tree: Tree,
    pub(super) route: Vec<State>,
    marks: Grid<Marks>,
    has_goal: bool,
    /// For each layer of the tree.
    titles: Vec<String>,
    layer_count: usize,
    companion: Option<Box<Trace>>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Marks {
    wall: bool,
    start: bool,
    goal: bool,
    letter: u8,
}

/// A budget with more states than this is traced only in the layers that its route needs.
const FEW_STATES: usize = 1 << 22;

impl Trace {
    /// Runs `search` to its end, past any goal. Takes 8 bytes a state and 4 a cell.
    pub fn of(search: &Search, unit: Unit) -> Result<Self, LimitError> {
        Self::record(search, Some(unit), None, true)
    }

    /// With no `unit`, it is what the moves turn out to be. The route leads to `end`, or else to the
    /// nearest goal.
    pub(super) fn record(
        search: &Search,
        unit: Option<Unit>,
        end: Option<Cell>,
        wants_map: bool,
    ) -> Result<Self, LimitError> {
        let (space, (_, is_goal)) = (search.space, search.goal_test()?);
        let is_end = |state: State| is_goal(state) && end.map_or(true, |end| end == state.cell());
        let has_goal = !search.goals.is_empty() || search.goal_rule.is_some();
        let is_vast = search.is_budget && space.layers > 2 && space.state_count() > FEW_STATES;
        let (tree, route) = if unit == Some(Unit::Groups) {
            (Tree::without_routes(search.group_map()?), Vec::new())
        } else if wants_map && !is_vast || search.is_budget && space.state_count() <= FEW_STATES {
            let tree = search.tree(space.layers, &is_end)?;
            let route = tree.route();
            (tree, route)
        } else {
            let route = if has_goal { search.route_to(&is_end)? } else { Vec::new() };
            let layers = route.last().map_or(0, |state| state.layer() + 1).max(2);
            let no_map =
                || Distances::unreached(Space { layers: 0, ..space }).map(Tree::without_routes);
            (if wants_map { search.tree(layers, &is_end)? } else { no_map()? }, route)
        };

        let unit = unit.unwrap_or(if tree.has_costs { Unit::Cost } else { Unit::Moves });
        let mut trace =
            Self { route, has_goal, layer_count: space.layers, ..Self::bare(tree, unit)? };
        if unit != Unit::Groups {
            search.starts.iter().for_each(|start| trace.marks[start.cell()].start = true);
        }
        search.goals.iter().for_each(|&cell| trace.marks[cell].goal = true);
        if search.goal_rule.is_some() {
            for cell in space.size.cells() {
                let mut states = (0..trace.titles.len()).map(|layer| State::new(cell, layer));
                trace.marks[cell].goal |= states.any(&is_goal);
            }
        }
        Ok(match &search.titles.layers {
            Some(title) => trace.with_titles(title),
            None => trace,
        })
    }

    /// The numbers alone.
    pub(super) fn bare(tree: Tree, unit: Unit) -> Result<Self, LimitError> {
        let Space { size, layers } = tree.distances.space;
        Ok(Self {
            unit,
            tree,
            route: Vec::new(),
            marks: Grid::from_values(size, crate::memory::zeroed(size.cell_count())?),
            has_goal: false,
            titles: vec![String::new(); layers],
            layer_count: layers,
            companion: None,
        })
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
        Self { titles: (0..self.titles.len()).map(|layer| title(layer).into()).collect(), ..self }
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
        self.layer_count
    }

    /// How many layers, from the first, have numbers.
    #[doc(hidden)]
    pub fn traced_layers(&self) -> usize {
        self.titles.len()
    }

    /// The state that a shortest route to `state` comes from.
    #[doc(hidden)]
    pub fn parent(&self, state: State) -> Option<State> {
        self.tree.parent(state)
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
        self.route.iter().copied()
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
