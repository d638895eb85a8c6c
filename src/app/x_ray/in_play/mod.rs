//! The X-ray: a recording of the game's own searches between two cells, to step through.

mod drawing;

use std::collections::BTreeMap;

use lianliankan::internal::board::Heading;
use lianliankan::internal::link::{AStarTrace, BfsTrace, Visit, trace_astar, trace_bfs};
use lianliankan::internal::text::Message;
use lianliankan::{Board, Move, Pos};

use crate::app::context::Context;
use crate::gui::Wake;
use crate::gui::art::icons;
use crate::gui::widgets::Button;
pub use drawing::{CLOSED, LAYER_COLOURS, OPEN, TABLE_ROW};

/// A run takes at most about this long to play, however many steps it has.
const LONGEST_RUN: f64 = 8.0;
const SLOWEST_STEP: f64 = 0.22;

/// A way to move through the recording.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seek {
    Back,
    RunOrStop,
    Forward,
    End,
}

/// A state that A* has queued, and whether it has since been expanded.
#[derive(Clone, Copy)]
pub struct Known {
    pub visit: Visit,
    pub is_closed: bool,
}

pub struct XRay {
    pub pair: Move,
    astar: AStarTrace,
    bfs: BfsTrace,
    /// How many expansions have been shown. A fraction is time towards the next.
    progress: f64,
    is_running: bool,
}

impl XRay {
    /// Records both searches, and starts playing them.
    pub fn new(board: &Board, pair: Move) -> Self {
        let (astar, bfs) =
            (trace_astar(board, pair.from, pair.to), trace_bfs(board, pair.from, pair.to));
        Self { pair, astar, bfs, progress: 0.0, is_running: true }
    }

    /// The number of A* expansions shown.
    pub fn step(&self) -> usize {
        (self.progress as usize).min(self.astar.steps.len())
    }

    /// Stops at this many expansions, or at the end.
    pub fn show_step(&mut self, step: usize) {
        (self.progress, self.is_running) = (step as f64, false);
    }

    pub fn traces(&self) -> (&AStarTrace, &BfsTrace) {
        (&self.astar, &self.bfs)
    }

    pub fn is_at_end(&self) -> bool {
        self.step() == self.astar.steps.len()
    }

    pub fn step_seconds(&self) -> f64 {
        (LONGEST_RUN / self.astar.steps.len() as f64).min(SLOWEST_STEP)
    }

    pub fn seek(&mut self, seek: Seek) {
        let (step, last) = (self.step(), self.astar.steps.len());
        self.progress = match seek {
            Seek::Back => step.saturating_sub(1),
            Seek::RunOrStop if self.is_at_end() => 0,
            Seek::RunOrStop => step,
            Seek::Forward => step + 1,
            Seek::End => last,
        }
        .min(last) as f64;
        self.is_running = seek == Seek::RunOrStop && !self.is_running;
    }

    pub fn tick(&mut self, seconds: f64) {
        if self.is_running {
            self.progress += seconds / self.step_seconds();
            self.is_running = !self.is_at_end();
        }
    }

    pub fn wake(&self) -> Wake {
        let until_next = (1.0 - self.progress.fract()) * self.step_seconds();
        if self.is_running { Wake::After(until_next) } else { Wake::Never }
    }

    /// Every state that A* has met so far, by cell, heading and turns.
    pub fn known(&self) -> BTreeMap<(Pos, Heading, u32), Known> {
        let key = |visit: &Visit| (visit.cell, visit.heading, visit.c);
        let mut known = BTreeMap::new();
        for step in &self.astar.steps[..self.step()] {
            known.insert(key(&step.state), Known { visit: step.state, is_closed: true });
            for visit in &step.queued {
                let entry =
                    known.entry(key(visit)).or_insert(Known { visit: *visit, is_closed: false });
                if !entry.is_closed && visit.g < entry.visit.g {
                    entry.visit = *visit;
                }
            }
        }
        known
    }

    /// The BFS layers shown. They advance in step with A*, so that both end together.
    fn layers(&self) -> &[Vec<Pos>] {
        let share = (self.step() * self.bfs.layers.len()).div_ceil(self.astar.steps.len().max(1));
        &self.bfs.layers[..share]
    }

    pub fn astar_summary(&self) -> Message {
        let open = self.known().values().filter(|known| !known.is_closed).count();
        let message = match &self.astar.link {
            _ if !self.is_at_end() => Message::new("play.x-ray.astar").with("step", self.step()),
            Some(link) => Message::new("play.x-ray.astar-linked").with("turns", link.turns),
            None => Message::new("play.x-ray.astar-failed"),
        };
        message.with("steps", self.astar.steps.len()).with("open", open)
    }

    pub fn bfs_summary(&self) -> Message {
        let message = Message::new("play.x-ray.bfs").with("layers", self.bfs.layers.len());
        message.with("expanded", self.bfs.expanded)
    }

    /// The buttons that step through it.
    pub fn buttons(&self, cx: &Context) -> [(Button, Seek); 4] {
        let (run, run_icon) =
            if self.is_running { ("stop", icons::PAUSE) } else { ("run", icons::PLAY) };
        let buttons = [
            ("step-back", "step-back", icons::STEP_BACK, Seek::Back, self.step() > 0),
            ("run", run, run_icon, Seek::RunOrStop, true),
            ("step", "step", icons::STEP_FORWARD, Seek::Forward, !self.is_at_end()),
            ("to-end", "to-end", icons::TO_END, Seek::End, !self.is_at_end()),
        ];
        buttons.map(|(id, key, icon, seek, is_enabled)| {
            let label = cx.text(&format!("play.x-ray.{key}"));
            (Button::new(id, label).icon_only(icon).enabled(is_enabled), seek)
        })
    }
}
