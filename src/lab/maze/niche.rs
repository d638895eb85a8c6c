//! Grouping routes that go the same way.

use super::route::Route;
use crate::lab::grid::{Grid, Spot};

const LANDMARKS: usize = 8;

/// The best route of each group, best first, for up to `most` groups. A route is in a better
/// one's group if it runs, on average, within a tenth of the grid's side of it.
pub fn leaders<'a>(
    routes: impl Iterator<Item = &'a Route>,
    grid: &Grid,
    most: usize,
) -> Vec<Route> {
    let radius = ((grid.rows() + grid.cols()) * LANDMARKS / 20) as u32;
    let mut routes: Vec<&Route> = routes.collect();
    routes.sort_by_key(|route| route.cost());
    let mut groups: Vec<[Spot; LANDMARKS]> = Vec::new();
    let founds_group = |route: &&Route| {
        let ours =
            std::array::from_fn(|n| route.spots()[route.steps() * (n + 1) / (LANDMARKS + 1)]);
        let gap = |theirs: &[Spot; LANDMARKS]| -> u32 {
            theirs.iter().zip(&ours).map(|(theirs, &ours)| theirs.steps_to(ours)).sum()
        };
        let is_apart = groups.iter().all(|theirs| gap(theirs) > radius);
        groups.extend(is_apart.then_some(ours));
        is_apart
    };
    routes.into_iter().filter(founds_group).take(most).cloned().collect()
}
