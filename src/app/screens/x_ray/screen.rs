//! The X-ray screen: the player picks two equal tiles and watches the search between them. It has
//! its own copy of the board, so looking never plays.

use macroquad::math::Rect;

use super::colour_key::ColourKey;
use super::layout::Layout;
use super::overlay::{ASTAR_KEY, BFS_KEY, Overlay};
use super::readout::{Readout, add_status, bfs_status};
use super::recording::Recording;
use crate::app::board::{BoardView, Geometry, Pick, Steered, Tile};
use crate::app::context::{Context, Ui};
use crate::app::report::Report;
use crate::app::route::Route;
use crate::board::{Board, Mark, Move, Pos};
use crate::gui::art::icons;
use crate::gui::draw::{TextStyle, ink};
use crate::gui::layout::{Cut, GAP, ROW};
use crate::gui::widgets::Button;
use crate::gui::{Event, Gesture, Playhead, Screen, Seek, Timeline, Wake};
use crate::level::plain_rows;
use crate::platform::Key;
use crate::rules::Position;
use crate::text::Message;

const LAYERS_A_SECOND: f64 = 1.0;
const OPEN_LIST_ROWS: usize = 10;

/// Opens the X-ray on `board`, as `view` shows it. It starts on `last_try` if there is one: the last pair tried, and
/// the board as it then was. On closing it tells `then` whether a search was shown.
pub fn open(
    board: Board,
    view: &BoardView,
    last_try: Option<(Move, Board)>,
    then: fn(bool, &mut Context),
    cx: &mut Context,
) {
    let mut x_ray = XRay {
        board,
        view: view.twin(),
        then,
        has_shown: false,
        watched: None,
        search: Search::AStar,
        playhead: Playhead::new(Timeline::Steps, 1.0),
        is_inspecting: false,
    };
    if let Some((pair, board)) = last_try {
        x_ray.watch(pair, board, cx);
    }
    cx.push(x_ray);
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Search {
    AStar,
    Bfs,
}

#[derive(Clone, Copy)]
enum Action {
    Seek(Seek),
    Show(Search),
    NextPair,
}

/// A recording, and the board that it was made on.
struct Watched {
    board: Board,
    recording: Recording,
}

struct XRay {
    board: Board,
    view: BoardView,
    then: fn(bool, &mut Context),
    has_shown: bool,
    watched: Option<Watched>,
    search: Search,
    playhead: Playhead,
    /// Whether a finger or the keyboard has asked for the states under the cursor.
    is_inspecting: bool,
}

impl XRay {
    fn board_on_show(&self) -> &Board {
        self.watched.as_ref().map_or(&self.board, |watched| &watched.board)
    }

    fn geometry(&self, cx: &Context) -> Geometry {
        let (board, camera) = (&self.board, self.view.camera);
        // The board lies as it does in play, where it has nearly the whole window.
        let is_rotated = self.view.geometry(cx.shell.window(), board).is_rotated;
        Geometry::oriented(
            Layout::of(&cx.shell).board,
            board.rows(),
            board.cols(),
            camera,
            is_rotated,
        )
    }

    fn readout<'a>(&self, recording: &'a Recording, cx: &Context) -> Readout<'a> {
        let is_rotated = self.geometry(cx).is_rotated;
        Readout { recording, step: self.playhead.step(), is_rotated }
    }

    fn status(&self, cx: &Context) -> Message {
        match (&self.watched, self.search) {
            (None, _) if self.view.selected().is_some() => Message::new("lab.x-ray.pick-second"),
            (None, _) => Message::new("lab.x-ray.pick"),
            (Some(watched), Search::AStar) => self.readout(&watched.recording, cx).status(),
            (Some(watched), Search::Bfs) => bfs_status(&watched.recording, self.playhead.step()),
        }
    }

    fn announce(&self, cx: &mut Context) {
        let recording = self.watched.as_ref().filter(|_| self.search == Search::AStar);
        let sum = recording.and_then(|watched| self.readout(&watched.recording, cx).spoken_sum());
        for message in [Some(self.status(cx)), sum].into_iter().flatten() {
            cx.announce(&cx.say(&message));
        }
    }

    fn watch(&mut self, pair: Move, board: Board, cx: &Context) {
        self.view.show_jump(&board);
        self.watched = Some(Watched { recording: Recording::new(&board, pair), board });
        self.is_inspecting = false;
        self.has_shown = true;
        self.play_from_start(cx);
    }

    fn play_from_start(&mut self, cx: &Context) {
        let Some(Watched { recording, .. }) = &self.watched else { return };
        let (rate, length) = match self.search {
            Search::AStar => (recording.rate(), recording.steps()),
            Search::Bfs => (LAYERS_A_SECOND, recording.bfs.layers.len()),
        };
        self.playhead.load(Timeline::Steps, rate);
        self.playhead.set_length(Some(length));
        self.playhead.seek(Seek::Forward);
        if !cx.shell.reduces_motion && !self.playhead.is_at_end() {
            self.playhead.run();
        }
    }

    fn stop_watching(&mut self) {
        if self.watched.take().is_some() {
            self.view.show_jump(&self.board);
            self.playhead.pause();
        }
    }

    /// A tile is picked, and any other cell shows its states.
    fn choose(&mut self, pos: Pos, cx: &mut Context) {
        let touched = self.board_on_show().kind_at(pos);
        self.is_inspecting = touched.is_none();
        if self.is_inspecting {
            return;
        }
        // Picking it would show its face, or at least what it matches.
        if self.board_on_show().mark(pos) == Some(Mark::Hidden) {
            return cx.inform(Message::new("lab.x-ray.hidden"));
        }
        self.stop_watching();
        // Tiles may have gone or slid since the last try.
        if self.board.kind_at(pos) == touched && self.board.mark(pos) != Some(Mark::Hidden) {
            match self.view.pick(pos, &Position::new(&self.board), &cx.shell) {
                Pick::Pair(pair) if self.board.kind_at(pair.from) != touched => {
                    cx.inform(Message::new("words.wrong"));
                }
                Pick::Pair(pair) => self.watch(pair, self.board.clone(), cx),
                Pick::Blocked(_) => cx.inform(Message::new("lab.x-ray.blocked")),
                Pick::Nothing | Pick::Selected => {}
            }
        }
        self.announce(cx);
    }

    fn steer(&mut self, key: Key, cx: &mut Context) -> bool {
        match self.view.steer(key, &self.geometry(cx)) {
            Some(Steered::Confirmed) => self.choose(self.view.cursor, cx),
            Some(Steered::Moved) => {
                self.is_inspecting = true;
                cx.announce(&self.view.describe(self.view.cursor, self.board_on_show(), cx));
                if let Some(watched) = self
                    .watched
                    .as_ref()
                    .filter(|it| self.search == Search::AStar && it.board.is_open(self.view.cursor))
                {
                    cx.announce(
                        &cx.say(
                            &self.readout(&watched.recording, cx).spoken_cell(self.view.cursor),
                        ),
                    );
                }
            }
            Some(Steered::Zoomed) => {}
            None => return false,
        }
        true
    }

    fn add_header(&self, ui: &mut Ui<Action>) {
        let cx = ui.cx;
        let (mut bar, _) = ui.header(cx.text("lab.x-ray"));
        if self.watched.is_none() {
            return;
        }
        let next = Button::new("next-pair", cx.text("lab.x-ray.next-pair")).icon_only(icons::LINK);
        let tab = |id, name, search| {
            (Button::new(id, name).selected(self.search == search), Action::Show(search))
        };
        let (corner, _) = (bar.take_right(ROW), bar.take_right(GAP));
        let tabs = bar.take_right((bar.w - GAP).min(4.0 * ROW));
        ui.buttons(tabs, [tab("astar", "A*", Search::AStar), tab("bfs", "BFS", Search::Bfs)]);
        ui.button(corner, next, Action::NextPair);
    }

    fn add_board(&self, ui: &mut Ui<Action>, geometry: &Geometry) {
        self.view.draw(ui, geometry, self.board_on_show(), self.watched.is_none());
        let Some(Watched { board, recording }) = &self.watched else { return };
        let (cx, step, overlay) = (ui.cx, self.playhead.step(), Overlay { recording, geometry });
        let clip = ui.set_clip(geometry.clip());
        ui.fill(geometry.cells, geometry.side() * 0.17, cx.shell.theme.felt.with_alpha(0.66));
        match self.search {
            Search::AStar => overlay.draw_astar(ui, step),
            Search::Bfs => overlay.draw_bfs(ui, step),
        }
        let art = self.view.art(geometry, board, cx);
        for end in [recording.pair.from, recording.pair.to] {
            if let Some(tile) = art.with_face(geometry.tile(end, None), end) {
                art.draw(ui, Tile { colours: Tile::GOLD, ..tile }, end);
            }
        }
        if self.search == Search::AStar {
            overlay.draw_latest(ui, step);
        }
        if cx.shell.uses_keyboard && self.is_inspecting {
            geometry.tile(self.view.cursor, None).cursor(ui, ink::SKY);
        }
        ui.set_clip(clip);
    }

    fn add_readout(&self, ui: &mut Ui<Action>, column: &mut Rect) {
        let (cx, status, small) = (ui.cx, self.status(ui.cx), TextStyle::caption(ui.theme.muted));
        let Some(Watched { recording, .. }) = &self.watched else {
            let style = TextStyle::body(ui.theme.text);
            let height = ui.paragraph(&cx.say(&status), *column, style);
            column.row(height.max(2.0 * style.line_height()));
            return ui.prose(column, cx.text("lab.x-ray.about"), small);
        };
        if self.search == Search::Bfs {
            add_status(ui, column, &status);
            ColourKey(BFS_KEY.into()).add(ui, column);
            return ui.prose(column, cx.text("lab.x-ray.about-bfs"), small);
        }
        let readout = self.readout(recording, cx);
        readout.add_sum(ui, column);
        add_status(ui, column, &status);
        ColourKey(ASTAR_KEY.into()).add(ui, column);
        ui.prose(column, cx.text("lab.x-ray.about-astar"), small);
        readout.add_open_list(ui, column, OPEN_LIST_ROWS);
    }

    fn draw_inspector(&self, ui: &mut Ui<Action>, geometry: &Geometry) {
        let watched = self.watched.as_ref().filter(|_| self.search == Search::AStar);
        let Some(readout) = watched.map(|watched| self.readout(&watched.recording, ui.cx)) else {
            return;
        };
        let inspected = match ui.cx.shell.pointer {
            Some(at) => geometry.pos_at(at).filter(|&pos| !readout.states_at(pos).is_empty()),
            None => self.is_inspecting.then_some(self.view.cursor),
        };
        if let Some(pos) = inspected.filter(|&pos| self.board_on_show().is_open(pos)) {
            readout.draw_inspector(ui, geometry, pos);
        }
    }

    fn close(&self, cx: &mut Context) {
        cx.pop();
        (self.then)(self.has_shown, cx);
    }

    fn press_key(&mut self, key: Key, cx: &mut Context) -> bool {
        let other = if self.search == Search::AStar { Search::Bfs } else { Search::AStar };
        match key {
            Key::Char('x' | 'X') => self.close(cx),
            Key::Char(' ') if self.watched.is_some() => {
                self.act(Action::Seek(Seek::RunOrPause), cx);
            }
            Key::Char('b' | 'B') => self.act(Action::Show(other), cx),
            Key::Char('n' | 'N') => self.act(Action::NextPair, cx),
            _ if let Some(seek) = Seek::of_key(key) => self.act(Action::Seek(seek), cx),
            _ => return self.steer(key, cx),
        }
        true
    }

    fn touch(&mut self, gesture: Gesture, cx: &mut Context) {
        let geometry = self.geometry(cx);
        if let Some(pos) = self.view.touch(gesture, &geometry, &cx.shell) {
            self.choose(pos, cx);
        } else if let Gesture::Release { at, is_tap: true, .. } = gesture
            && !geometry.outer().contains(at)
        {
            // The lane can be far thinner than a finger, so a tap just beyond it counts as on it.
            let lane = geometry.outer().inset(1.0, 1.0);
            let nearest = at.clamp(lane.point(), lane.point() + lane.size());
            let pos = geometry.pos_at(nearest).filter(|_| nearest.distance(at) < ROW / 2.0);
            (self.view.cursor, self.is_inspecting) =
                (pos.unwrap_or(self.view.cursor), pos.is_some());
        }
    }

    fn tick(&mut self, seconds: f64, cx: &mut Context) {
        let was_running = self.playhead.is_running();
        self.playhead.tick(seconds);
        if was_running && !self.playhead.is_running() {
            self.announce(cx);
        }
    }
}

impl Screen<Context> for XRay {
    type Action = Action;

    fn route(&self, _cx: &Context) -> Route {
        Route::XRay
    }

    fn view(&self, ui: &mut Ui<Action>) {
        let (layout, geometry) = (Layout::of(&ui.cx.shell), self.geometry(ui.cx));
        self.add_header(ui);
        self.add_board(ui, &geometry);
        ui.scroll(layout.readout, 520.0, |ui, column| self.add_readout(ui, column));
        if self.watched.is_some() {
            self.playhead.add_buttons(ui, layout.playhead, Action::Seek);
        }
        self.draw_inspector(ui, &geometry);
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Seek(seek) => self.playhead.seek(seek),
            Action::Show(search) => {
                self.search = search;
                self.play_from_start(cx);
            }
            Action::NextPair => self.stop_watching(),
        }
        self.announce(cx);
    }

    fn handle(&mut self, event: Event, cx: &mut Context) -> bool {
        match event {
            Event::Key(key) => return self.press_key(key, cx),
            Event::Gesture(gesture, _) => self.touch(gesture, cx),
            Event::Tick(seconds) => self.tick(seconds, cx),
            Event::Back => self.close(cx),
            Event::Suspend => self.playhead.pause(),
            _ => return false,
        }
        true
    }

    fn update(&mut self, cx: &mut Context) -> Wake {
        self.view.update(&cx.shell).sooner(self.playhead.wake())
    }

    fn enter(&mut self, cx: &mut Context) {
        self.announce(cx);
    }

    fn report(&self, report: &mut Report, cx: &Context) {
        let rows = plain_rows(&self.view.labels, &self.board);
        report.show_board(rows, &self.board, self.board.has_marks());
        self.view.report_faces(report, &self.board);
        self.view.report(report, &self.geometry(cx));
        report.note("x_ray_step", self.watched.as_ref().map(|_| self.playhead.step()));
        report.note("status", cx.say(&self.status(cx)));
    }
}
