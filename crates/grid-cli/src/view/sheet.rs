//! What to draw, whatever it is drawn with: panels of tiles, and the words that explain them.

use grid_core::{Cell, Size, State, Trace, Unit};
use itertools::{Itertools, iproduct};
use rustc_hash::FxHashSet;

/// Up to this many layers are all drawn. Of more, only the route's, or else this many.
const FEW_LAYERS: usize = 2;

/// What sets a tile apart, in the order of the legend.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Role {
    Start,
    Goal,
    Route,
    Broken,
    Wall,
    Open,
}

impl Role {
    pub fn mark(self) -> Option<char> {
        self.meaning().map(|(mark, _)| mark)
    }

    pub fn meaning(self) -> Option<(char, &'static str)> {
        match self {
            Self::Start => Some(('S', "start")),
            Self::Goal => Some(('G', "goal")),
            Self::Route => Some(('*', "route")),
            Self::Broken => Some(('!', "broken wall")),
            Self::Wall => Some(('×', "wall")),
            Self::Open => None,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Tile {
    pub role: Role,
    pub number: Option<usize>,
    pub letter: Option<char>,
}

/// A part of the route that stays in one panel.
pub struct Stretch {
    /// Where the route was before, in another panel.
    pub entered_from: Option<Cell>,
    pub cells: Vec<Cell>,
}

/// One floor of one layer.
pub struct Panel<'a> {
    pub title: String,
    pub stretches: Vec<Stretch>,
    on_route: FxHashSet<Cell>,
    trace: &'a Trace,
    layer: usize,
    floor: usize,
    until: usize,
}

impl<'a> Panel<'a> {
    fn new(trace: &'a Trace, route: &[State], layer: usize, floor: usize, until: usize) -> Self {
        let is_here = |state: State| state.layer() == layer && state.cell().floor() == floor;
        let mut stretches = Vec::new();
        let mut entered_from = None;
        for run in route.chunk_by(|&a, &b| is_here(a) == is_here(b)) {
            if is_here(run[0]) {
                stretches.push(Stretch {
                    entered_from,
                    cells: run.iter().map(|state| state.cell()).collect(),
                });
            }
            entered_from = run.last().map(|state| state.cell());
        }
        let on_route = stretches.iter().flat_map(|stretch| &stretch.cells).copied().collect();
        let floor_name = (trace.size().floors() > 1).then(|| format!("floor {floor}"));
        let layer_name = match trace.title(layer) {
            "" => (trace.layer_count() > 1).then(|| format!("layer {layer}")),
            title => Some(title.replace(char::is_control, " ")),
        };
        let title = floor_name.into_iter().chain(layer_name).join(", ");
        Self { title, stretches, on_route, trace, layer, floor, until }
    }

    pub fn size(&self) -> Size {
        Size::new(self.trace.size().rows(), self.trace.size().cols())
    }

    pub fn tile(&self, cell: Cell) -> Tile {
        let (trace, cell) = (self.trace, cell.on_floor(self.floor));
        let number =
            trace.number_at(State::new(cell, self.layer)).filter(|&number| number <= self.until);
        let role = match (trace.is_wall(cell), number.is_some() && self.on_route.contains(&cell)) {
            (true, true) => Role::Broken,
            (true, false) => Role::Wall,
            _ if trace.is_start(cell) && self.layer == 0 => Role::Start,
            _ if trace.is_goal(cell) => Role::Goal,
            (_, true) => Role::Route,
            _ => Role::Open,
        };
        // A wall that could be broken stays a plain wall, unless breaking is what is counted.
        let number = number.filter(|_| role != Role::Wall || trace.unit() == Unit::Cost);
        Tile { role, number, letter: trace.letter(cell) }
    }

    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Tile)> {
        self.size().cells().map(|cell| (cell, self.tile(cell)))
    }
}

pub struct Sheet<'a> {
    pub panels: Vec<Panel<'a>>,
    /// The least and greatest number of the whole search, so that colours hold still under `--until`.
    pub range: (usize, usize),
    /// What the numbers are.
    pub caption: String,
    /// The roles that occur.
    pub roles: Vec<Role>,
    pub has_unreached: bool,
}

impl<'a> Sheet<'a> {
    pub fn of(trace: &'a Trace, until: Option<usize>) -> Self {
        let limit = until.unwrap_or(usize::MAX);
        let mut traces: Vec<&Trace> =
            std::iter::successors(Some(trace), |trace| trace.companion()).collect();
        traces.reverse();
        let mut panels = Vec::new();
        for trace in traces {
            // The route is known only once the wave has met the goal.
            let is_found =
                trace.route().last().and_then(|goal| trace.number_at(goal)) <= Some(limit);
            let route: Vec<State> = trace.route().filter(|_| is_found).collect();
            for (layer, floor) in iproduct!(layers_to_draw(trace), 0..trace.size().floors()) {
                panels.push(Panel::new(trace, &route, layer, floor, limit));
            }
        }

        let least = usize::from(matches!(trace.unit(), Unit::Cells | Unit::Groups));
        let (mut greatest, mut occurs, mut has_unreached) =
            (least, [None; Role::Open as usize + 1], false);
        for panel in &panels {
            panel.tiles().for_each(|(cell, tile)| {
                let state = State::new(cell.on_floor(panel.floor), panel.layer);
                greatest = greatest.max(panel.trace.number_at(state).unwrap_or(0));
                has_unreached |= tile.number.is_none() && tile.role != Role::Wall;
                occurs[tile.role as usize] = Some(tile.role);
            });
        }
        let roles = occurs.into_iter().flatten().collect();
        Self {
            panels,
            range: (least, greatest),
            caption: caption(trace, until),
            roles,
            has_unreached,
        }
    }

    /// Where `number` lies in the range, from 0 to 1.
    pub fn fraction(&self, number: usize) -> f64 {
        let (least, greatest) = self.range;
        number.saturating_sub(least) as f64 / (greatest - least).max(1) as f64
    }
}

fn layers_to_draw(trace: &Trace) -> Vec<usize> {
    if trace.layer_count() > FEW_LAYERS && trace.route().next().is_some() {
        return trace.route().map(State::layer).unique().collect();
    }
    let is_reached = |layer: usize| {
        trace.size().cells().any(|cell| trace.number_at(State::new(cell, layer)).is_some())
    };
    let is_wanted =
        |&layer: &usize| trace.layer_count() <= FEW_LAYERS || layer == 0 || is_reached(layer);
    (0..trace.layer_count()).filter(is_wanted).take(FEW_LAYERS).collect()
}

fn caption(trace: &Trace, until: Option<usize>) -> String {
    let unit = match trace.unit() {
        Unit::Groups => "groups from 1",
        Unit::Cells => "cells from 1",
        Unit::Cost => "cost from 0",
        _ => "moves from 0",
    };
    let until = until.map(|limit| format!(", up to {limit}")).unwrap_or_default();
    let layers = match (layers_to_draw(trace).len(), trace.layer_count()) {
        (drawn, all) if drawn < all => format!(", in {drawn} of {all} layers"),
        _ => String::new(),
    };
    format!("{unit}{until}{layers}")
}
