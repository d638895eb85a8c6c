//! The Link tab: the game's X-ray on the lab's grid.

use macroquad::math::Rect;

use super::experiment::{Experiment, NO_VALUE, Pane};
use super::link_board::{board_of, extent, pos};
use super::projection::Projection;
use super::setup::Setup;
use crate::app::board::faces::Face;
use crate::app::board::{Geometry, Tile};
use crate::app::context::Context;
use crate::app::screens::x_ray::{
    ASTAR_KEY, BFS_KEY, ColourKey, Overlay, Readout, Recording, add_status,
};
use crate::board::Move;
use crate::gui::draw::Canvas;
use crate::gui::widgets::Surface;
use crate::gui::{Shell, Timeline};
use crate::lab::Spot;
use crate::text::Message;

const OPEN_LIST_ROWS: usize = 8;

pub struct Link {
    recording: Recording,
    step: usize,
}

impl Link {
    pub fn new(setup: &Setup) -> Self {
        let [from, to] = setup.pair().map(pos);
        Self { recording: Recording::new(&board_of(&setup.grid), Move::new(from, to)), step: 0 }
    }

    fn readout(&self) -> Readout<'_> {
        Readout { recording: &self.recording, step: self.step, is_rotated: false }
    }

    /// The BFS layers shown. They advance in step with A*, so that both end together.
    fn layers(&self) -> usize {
        let (steps, layers) = (self.recording.steps(), self.recording.bfs.layers.len());
        if self.step < steps {
            (self.step * layers.saturating_sub(1)).div_ceil(steps)
        } else {
            layers
        }
    }

    /// What a search found, once the end of it is shown, and how much it has expanded.
    fn counts(
        &self,
        link: Option<&crate::link::Link>,
        expanded: Option<usize>,
        cx: &Shell,
    ) -> Vec<(&'static str, String)> {
        let found = |count: fn(&crate::link::Link) -> u32| match link {
            _ if self.step < self.recording.steps() => NO_VALUE.into(),
            Some(link) => count(link).to_string(),
            None => cx.text("lab.count.no_path").into(),
        };
        vec![
            ("lab.count.turns", found(|link| link.turns)),
            ("lab.count.length", found(|link| link.length)),
            ("lab.count.expanded", expanded.map_or(NO_VALUE.into(), |count| count.to_string())),
        ]
    }
}

fn geometry(projection: &Projection) -> Geometry {
    Geometry::placed(projection.shot.area, projection.shot.content, projection.cell)
}

impl Experiment for Link {
    fn timeline(&self) -> Timeline {
        Timeline::Steps
    }

    fn rate(&self) -> f64 {
        self.recording.rate()
    }

    fn length(&self) -> Option<usize> {
        Some(self.recording.steps())
    }

    fn seek(&mut self, position: &mut f64, _cx: &Context) -> bool {
        self.step = self.recording.steps().min(*position as usize);
        false
    }

    fn extent(&self, setup: &Setup) -> [usize; 2] {
        extent(&setup.grid)
    }

    fn panes(&self, cx: &Shell) -> Vec<Pane> {
        let Recording { astar, bfs, .. } = &self.recording;
        let bfs_expanded = (self.step == self.recording.steps()).then_some(bfs.expanded);
        vec![
            Pane {
                title: cx.text("lab.link.astar").into(),
                counts: self.counts(astar.link.as_ref(), Some(self.step), cx),
                colour_key: ColourKey(ASTAR_KEY.into()),
            },
            Pane {
                title: cx.text("lab.link.bfs").into(),
                counts: self.counts(bfs.link.as_ref(), bfs_expanded, cx),
                colour_key: ColourKey(BFS_KEY.into()),
            },
        ]
    }

    fn draw(&self, pane: usize, setup: &Setup, projection: &Projection, canvas: &mut Canvas) {
        let overlay = Overlay { recording: &self.recording, geometry: &geometry(projection) };
        projection.walls(canvas, &setup.grid);
        if pane == 0 {
            overlay.draw_astar(canvas, self.step);
        } else {
            overlay.draw_bfs(canvas, self.layers());
        }
        for end in setup.pair() {
            // Each size of a face is rasterised, so zooming goes through only a few.
            let side = (projection.size(1.1, 18.0) / 4.0).round() * 4.0;
            let tile =
                Tile::new(Some(Face::Picture('🐼')), projection.centre(end), [side; 2].into());
            Tile { colours: Tile::GOLD, ..tile }.draw(canvas);
        }
        if pane == 0 {
            overlay.draw_latest(canvas, self.step);
        }
    }

    fn status(&self) -> Message {
        self.readout().status()
    }

    fn add_details(&self, surface: &mut Surface, column: &mut Rect) {
        self.readout().add_sum(surface, column);
        add_status(surface, column, &self.status());
        self.readout().add_open_list(surface, column, OPEN_LIST_ROWS);
    }

    fn can_inspect(&self) -> bool {
        true
    }

    fn draw_inspector(
        &self,
        surface: &mut Surface,
        projection: &Projection,
        spot: Spot,
        has_tapped: bool,
    ) {
        if has_tapped || !self.readout().states_at(pos(spot)).is_empty() {
            self.readout().draw_inspector(surface, &geometry(projection), pos(spot));
        }
    }
}
