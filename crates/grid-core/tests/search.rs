//! `Search` on random graphs with moves of cost 0 and 1, against Dijkstra's algorithm.

use fastrand::Rng;
use grid_core::{Cell, Distance, Search, Size, State};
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
