//! `Search` on random graphs with moves of cost 0 and 1, against Dijkstra's algorithm.

use fastrand::Rng;
use grid_core::{Cell, Distance, Search, Size, State, Step};
use grid_testkit::naive::costs;
use itertools::{Itertools, iproduct};
use rstest::rstest;
use std::collections::HashMap;

#[rstest]
fn distances_and_routes_are_shortest(#[values(0, 10, 50)] percent_free: u8) {
    let size = Size::new(3, 2).with_floors(2);
    let states =
        iproduct!(size.cells(), 0..3).map(|(cell, layer)| State::new(cell, layer)).collect_vec();
    for seed in 0..400 {
        let mut rng = Rng::with_seed(seed);
        let mut edge =
            || (states[rng.usize(..states.len())], usize::from(rng.u8(..100) >= percent_free));
        let edges: HashMap<_, _> = states.iter().map(|&state| (state, [edge(), edge()])).collect();
        let [first, second, goal] = [edge(), edge(), edge()].map(|(state, _)| state.cell());
        let search = Search::new(size, |here, next| {
            for (to, cost) in edges[&here] {
                if cost == 0 { next.free_step(to) } else { next.step(to) }
            }
        });
        let search = search.layers(3).from([first, second]).to([goal]);

        let starts = vec![(Some(first.into()), 0), (Some(second.into()), 0)];
        let onward = |state: State| edges[&state].map(|(to, cost)| (Some(to), cost)).to_vec();
        let expected = costs(None, |state| state.map_or(starts.clone(), onward));
        let distances = search.distances().unwrap();
        for &state in &states {
            assert_eq!(
                distances.in_layer(state).map(Distance::moves),
                expected.get(&Some(state)).copied()
            );
        }
        assert_eq!(search.distance().unwrap(), distances.get(goal));

        let cost = |(from, to): (State, State)| {
            edges[&from].iter().filter(|edge| edge.0 == to).map(|edge| edge.1).min().unwrap()
        };
        let length = search.route().unwrap().map(|route| {
            assert!([first, second].map(State::from).contains(&route[0]));
            assert_eq!(route.last().unwrap().cell(), goal);
            route.into_iter().tuple_windows().map(cost).sum()
        });
        assert_eq!(length, distances.get(goal).map(Distance::moves), "seed {seed}");
    }
}

#[rstest]
#[case(Step::FOUR)]
#[case(Step::SIX)]
#[case(Step::EIGHT)]
#[case(Step::KNIGHT)]
#[case([Step::new(0, 2), Step::new(1, -3), Step::new(i32::MIN, i32::MAX)])]
fn a_set_of_steps_is_its_steps_one_by_one<const N: usize>(#[case] steps: [Step; N]) {
    let size = Size::new(5, 7).with_floors(3);
    for seed in 0..50 {
        let mut rng = Rng::with_seed(seed);
        let tolls: HashMap<_, _> = size.cells().map(|cell| (cell, rng.usize(..3) / 2)).collect();
        let layer_of = |here: State, cell| Some(here.layer() + tolls[&cell]).filter(|&sum| sum < 3);
        let together = Search::new(size, |here, next| {
            next.step_into(steps, |cell| layer_of(here, cell));
        });
        let apart = Search::new(size, |here, next| {
            for cell in size.neighbours(here.cell(), steps) {
                layer_of(here, cell).into_iter().for_each(|to| next.step(State::new(cell, to)));
            }
        });
        let start = Cell::new(rng.usize(..5), rng.usize(..7)).on_floor(rng.usize(..3));
        let [together, apart] =
            [together, apart].map(|search| search.layers(3).from([start]).distances().unwrap());
        for state in iproduct!(size.cells(), 0..3).map(|(cell, layer)| State::new(cell, layer)) {
            assert_eq!(together.in_layer(state), apart.in_layer(state), "seed {seed}");
        }
    }
}

#[rstest]
#[case(1 << 20)]
#[case(usize::MAX)]
fn too_many_states_are_refused(#[case] layers: usize) {
    let search =
        Search::new(Size::new(1000, 1000), |_, _| {}).layers(layers).from([Cell::new(0, 0)]);
    assert!(search.distance().unwrap_err().to_string().contains("limit of 4096 MiB"));
    assert!(
        search.distances().is_err() && search.route().is_err() && search.group_sizes().is_err()
    );
}

#[test]
#[should_panic(expected = "outside the grid")]
fn a_step_off_the_grid_names_no_other_cell() {
    let search = Search::new(Size::new(2, 2), |_, next| next.step(Cell::new(0, 2)));
    search.from([Cell::new(0, 0)]).distance().unwrap();
}

#[test]
#[should_panic(expected = "no such layer")]
fn a_step_past_the_layers_names_no_other_state() {
    let search = Search::new(Size::new(2, 2), |_, next| next.step_into(Step::FOUR, |_| Some(2)));
    search.layers(2).from([Cell::new(0, 0)]).distance().unwrap();
}
