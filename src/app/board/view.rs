//! The board widget: all that belongs to one player's view of one board, and nothing of the rules.

use std::borrow::Borrow;
use std::rc::Rc;

use macroquad::math::{Rect, Vec2};

use super::art::TileArt;
use super::effects::Effects;
use super::faces::{FacePlan, Faces};
use super::framing::Framing;
use super::geometry::{FINGER, Geometry};
use super::members::Members;
use super::painting::{Painting, RefusedPick};
use super::tile::Tile;
use super::words::{self, Caption, WordTiles};
use crate::app::context::{Context, Ui};
use crate::app::report::Report;
use crate::board::{Board, Cell, Kind, Mark, Move, Pos};
use crate::gui::art::Art;
use crate::gui::draw::ink;
use crate::gui::{Camera, Gesture, Shell, Wake};
use crate::level::{Level, Words};
use crate::platform::Key;
use crate::rules::{Change, Position, Refusal, matches};
use crate::store::TileSet;
use crate::text::Message;

/// What picking a cell came to.
pub enum Pick {
    /// It held no tile, or the selected one. Nothing is selected now.
    Nothing,
    Selected,
    /// Its mark forbids it.
    Blocked(Refusal),
    /// It matches the selected tile or, in a word list, is offered as its partner. The rules have
    /// yet to judge the two.
    Pair(Move),
}

/// What a key did.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Steered {
    Moved,
    Zoomed,
    /// It asks for the cell under the cursor.
    Confirmed,
}

pub struct BoardView {
    /// Its control's id, unique on the screen.
    id: &'static str,
    pub camera: Camera,
    /// As [`Geometry::mirror`].
    pub mirror: f32,
    framing: Framing,
    pub cursor: Pos,
    /// The author's text for each fixed kind.
    pub labels: Vec<String>,
    pub face_plan: FacePlan,
    /// In place of the set that the player has chosen.
    pub tiles: Option<TileSet>,
    /// Unless every tile shows a picture or a single character.
    words: Option<Rc<WordTiles>>,
    caption: Caption,
    members: Members,
    selected: Option<Pos>,
    hint: Option<Move>,
    refused_pick: Option<RefusedPick>,
    last_link: Option<Vec<Pos>>,
    effects: Effects,
}

impl BoardView {
    pub fn new(id: &'static str, labels: &[String]) -> Self {
        Self {
            id,
            camera: Camera::default(),
            mirror: 0.0,
            framing: Framing::default(),
            cursor: Pos::default(),
            labels: labels.to_vec(),
            face_plan: FacePlan::default(),
            tiles: None,
            words: None,
            caption: Caption::default(),
            members: Members::default(),
            selected: None,
            hint: None,
            refused_pick: None,
            last_link: None,
            effects: Effects::default(),
        }
    }

    /// A view whose pictures follow from the board as it was dealt.
    pub fn of_deal(id: &'static str, deal: &Board, level: &Level, art: &Rc<Art>) -> Self {
        let mut view = Self::new(id, &level.labels);
        view.face_plan = FacePlan::new(level, deal, art);
        view.words = WordTiles::of(level, deal, art).map(Rc::new);
        view.cursor = deal.tiles().next().map_or(Pos::default(), |(pos, _)| pos);
        view.framing = Framing::of_deal(deal);
        view.members.match_up(deal);
        view
    }

    /// Takes its pictures from a world's `pool`, and then from the common ones.
    pub fn use_pool(&mut self, pool: &str, art: &Art) {
        self.face_plan.use_pool(pool, art);
    }

    /// A second view of the same board, with the same faces, camera and cursor.
    pub fn twin(&self) -> Self {
        let Self { id, camera, framing, cursor, .. } = *self;
        Self {
            camera,
            framing,
            cursor,
            face_plan: self.face_plan.clone(),
            tiles: self.tiles,
            words: self.words.clone(),
            members: self.members.clone(),
            last_link: self.last_link.clone(),
            ..Self::new(id, &self.labels)
        }
    }

    pub fn geometry(&self, area: Rect, board: &Board) -> Geometry {
        let mut geometry = self.framing.geometry(area, board, self.camera);
        if let Some(words) = &self.words {
            geometry = words.stretch(geometry, area, self.camera, self.framing.is_turned);
        }
        geometry.mirror = self.mirror;
        geometry
    }

    /// Swaps rows and columns on screen.
    pub fn turn(&mut self) {
        self.framing.is_turned ^= true;
        self.camera = Camera::default();
    }

    pub fn faces(&self, cx: &Context) -> Faces {
        self.face_plan
            .faces(self.tiles.unwrap_or(cx.settings().tiles), cx.art())
            .with_numerals(cx.settings().corner_numerals)
    }

    /// The emoji on the tiles, in reading order.
    #[cfg(test)]
    pub fn pictures(&self, board: &Board, cx: &Context) -> String {
        let faces = self.faces(cx);
        board.tiles().map(|(_, kind)| cx.say(&faces.of(kind).name(cx.art()))).collect()
    }

    /// How the tiles of `board` look in cells of this size.
    pub fn art<'a>(&'a self, geometry: &Geometry, board: &'a Board, cx: &Context) -> TileArt<'a> {
        let words = self.words.as_deref().map(|words| (words, words.sizes(geometry.cell)));
        TileArt { board, faces: self.faces(cx), members: &self.members, words }
    }

    /// The pairs, if it is a board of a word list.
    pub fn list(&self) -> Option<&Words> {
        self.words.as_ref()?.list()
    }

    /// Whether its words can all be drawn, once that is known. What they need is fetched.
    pub fn can_draw_words(&self) -> Option<bool> {
        self.words.as_ref().map_or(Some(true), |words| words.can_draw())
    }

    pub fn selected(&self) -> Option<Pos> {
        self.selected
    }

    /// Zooms and pans, and returns the cell that the gesture picks, if any.
    pub fn touch(&mut self, gesture: Gesture, geometry: &Geometry, cx: &Shell) -> Option<Pos> {
        let can_zoom = geometry.shot.is_zoomed() || geometry.side() < FINGER;
        // Where a finger may be starting a pinch or a pan, only a whole tap picks.
        let at = match gesture {
            Gesture::Press { at, is_touch } if !(is_touch && can_zoom) => Some(at),
            Gesture::Release { at, is_touch: true, is_tap: true } if can_zoom => Some(at),
            Gesture::Drag { from, to } if cx.pointer.is_none() => {
                self.camera = geometry.shot.zoomed(to, 1.0, to - from);
                None
            }
            Gesture::Zoom { centre, factor, shift } if can_zoom => {
                self.camera = geometry.shot.zoomed(centre, factor, shift);
                None
            }
            _ => None,
        };
        self.cursor = geometry.pos_at(at?)?;
        Some(self.cursor)
    }

    /// Follows the arrows and the zoom keys. `None` for a key that means nothing to a board.
    pub fn steer(&mut self, key: Key, geometry: &Geometry) -> Option<Steered> {
        match key {
            Key::Enter | Key::Char(' ') => Some(Steered::Confirmed),
            Key::Char(sign @ ('+' | '=' | '-')) => {
                let factor = if sign == '-' { 0.8 } else { 1.25 };
                self.camera =
                    geometry.shot.zoomed(geometry.centre(self.cursor), factor, Vec2::ZERO);
                Some(Steered::Zoomed)
            }
            _ => {
                self.cursor = geometry.step(self.cursor, key.direction()?);
                self.camera = geometry.revealing(&[self.cursor]);
                Some(Steered::Moved)
            }
        }
    }

    /// Moves the selection. A tile that cannot be picked leaves it alone, and shows why.
    pub fn pick(&mut self, pos: Pos, position: &Position<impl Borrow<Board>>, cx: &Shell) -> Pick {
        self.refused_pick = None;
        let (board, previous) = (position.board(), self.selected.take());
        self.caption = Caption::default();
        let is_offered = |from: Pos, kind| match self.list() {
            Some(_) => Words::side_at(board, from) != Words::side_at(board, pos),
            None => board.kind_at(from).is_some_and(|own| matches(own, kind)),
        };
        match (position.pick(pos), previous) {
            (Err(Refusal::NoTile(_)), _) => Pick::Nothing,
            (Err(why), _) => {
                self.selected = previous;
                self.refused_pick = Some(RefusedPick::to_tile(pos, &why, board));
                self.effects.shake(&[pos], cx);
                Pick::Blocked(why)
            }
            (Ok(_), Some(from)) if from == pos => Pick::Nothing,
            (Ok(kind), Some(from)) if is_offered(from, kind) => Pick::Pair(Move::new(from, pos)),
            (Ok(_), _) => {
                self.selected = Some(pos);
                Pick::Selected
            }
        }
    }

    /// A move has been played. It is the `combo`th in a row.
    pub fn show_change(&mut self, change: &Change, combo: u32, cx: &Context) {
        let face = self.faces(cx).of(change.kind);
        let Move { from, to } = change.pair;
        let tiles = [from, to].map(|pos| {
            let tile =
                Tile::new(Some(face.of_tile(self.members.number(pos))), Vec2::ZERO, Vec2::ONE);
            let side = self.list().map_or(0, |_| Words::side_of(change.kind, pos == from.min(to)));
            let word = |words: &Rc<WordTiles>| {
                Some(words.with_face(tile, words.of_kind(change.kind).get(side)?))
            };
            self.words.as_ref().and_then(word).unwrap_or(tile)
        });
        self.effects.follow(change, tiles, combo, &cx.shell);
        self.members.follow(change);
        self.last_link = Some(change.link.path.clone());
        self.forget_position();
        if self.list().is_some() {
            self.caption = Caption::of_link(change.kind, &cx.shell);
        }
    }

    pub fn show_refusal(&mut self, pair: Move, why: &Refusal, cx: &Shell) {
        self.refused_pick = Some(RefusedPick::to_pair(pair, why));
        self.effects.shake(&[pair.from, pair.to], cx);
    }

    /// The tiles pop in, as after a deal or a shuffle.
    pub fn show_deal(&mut self, board: &Board, cx: &Shell) {
        self.show_jump(board);
        self.effects.deal(cx);
    }

    /// The board is another at once, as after an undo.
    pub fn show_jump(&mut self, board: &Board) {
        self.effects = Effects::default();
        self.members.match_up(board);
        self.forget_position();
    }

    pub fn show_hint(&mut self, pair: Move, geometry: &Geometry, cx: &Shell) {
        // A tile left selected could pair with a hinted one and make another move.
        self.forget_position();
        self.hint = Some(pair);
        self.camera = geometry.revealing(&[pair.from, pair.to]);
        self.effects.hint(cx);
    }

    fn forget_position(&mut self) {
        (self.selected, self.hint, self.refused_pick) = (None, None, None);
        self.caption = Caption::default();
    }

    pub fn update(&mut self, cx: &Shell) -> Wake {
        Wake::now_if(self.effects.advance(cx)).sooner(self.caption.update(cx))
    }

    /// What is at `pos`, for a screen reader. It tells no more than the picture does.
    pub fn describe(&self, pos: Pos, board: &Board, cx: &Context) -> String {
        let is_turned_up = self.selected == Some(pos)
            || self.hint.is_some_and(|pair| pos == pair.from || pos == pair.to);
        let name = |kind: Kind| match self.words.as_ref().and_then(|it| it.face_at(board, pos)) {
            Some(face) => words::spoken(&face.picture),
            None => self.faces(cx).of(kind).name(cx.art()),
        };
        let marked = |key, kind| Message::new(key).with_message("face", name(kind));
        let what = match (board.get(pos), board.mark(pos)) {
            (Some(Cell::Tile(kind)), mark) => match mark {
                Some(Mark::Hidden) if !is_turned_up => Message::new("tile.face-down"),
                Some(Mark::Ice) => marked("tile.in-ice", kind),
                Some(Mark::Key) => marked("tile.with-key", kind),
                Some(Mark::Lock) => marked("tile.locked", kind),
                Some(Mark::Bomb) => {
                    marked("tile.with-bomb", kind).with("fuse", board.fuse().unwrap_or(0))
                }
                Some(Mark::Hidden | Mark::Crate) | None => name(kind),
            },
            (_, Some(Mark::Crate)) => Message::new("tile.crate"),
            (Some(Cell::Wall), _) => Message::new("play.wall"),
            _ => Message::new("play.empty"),
        };
        let cell = Message::new("play.cell").with("row", pos.row + 1).with("column", pos.col + 1);
        cx.say(&cell.with_message("what", what))
    }

    /// Adds the board to a screen. The pointer and the cursor show only while it `is_live`.
    pub fn draw<A>(&self, ui: &mut Ui<A>, geometry: &Geometry, board: &Board, is_live: bool) {
        self.draw_steered(ui, geometry, board, is_live, true);
    }

    /// Likewise, but with no cursor unless the keys go to this board.
    pub fn draw_steered<A>(
        &self,
        ui: &mut Ui<A>,
        geometry: &Geometry,
        board: &Board,
        is_live: bool,
        has_keys: bool,
    ) {
        let cx = ui.cx;
        let shows_cursor = ui.area(geometry.shot.area, self.id, cx.text("play.board")) && is_live;
        let clip = ui.set_clip(geometry.clip());
        let painting = Painting {
            geometry,
            board,
            art: self.art(geometry, board, cx),
            effects: &self.effects,
            selected: self.selected,
            hint: self.hint,
            hovered: cx.shell.pointer.and_then(|at| geometry.pos_at(at)).filter(|_| is_live),
            refused_pick: self.refused_pick.as_ref(),
            cx,
        };
        painting.draw(ui);
        if shows_cursor && has_keys {
            geometry.tile(self.cursor, None).cursor(ui, ink::SKY);
        }
        ui.set_clip(clip);
        if let Some(words) = &self.words {
            let selected = self.selected.and_then(|pos| words.face_at(board, pos));
            self.caption.draw(ui, words, geometry, selected);
        }
    }

    /// Only the tiles, at rest, as on a rival's board.
    pub fn draw_tiles<A>(&self, ui: &mut Ui<A>, geometry: &Geometry, board: &Board) {
        let art = self.art(geometry, board, ui.cx);
        for (pos, _) in board.tiles() {
            if let Some(tile) = art.with_face(geometry.tile(pos, None), pos) {
                art.draw(ui, tile, pos);
            }
        }
    }

    /// Only the felt, as in a pause.
    pub fn draw_covered<A>(&self, ui: &mut Ui<A>, geometry: &Geometry, board: &Board) {
        let (cx, theme) = (ui.cx, ui.theme);
        ui.area(geometry.shot.area, self.id, cx.text("play.board"));
        let clip = ui.set_clip(geometry.clip());
        geometry.draw_felt(ui, theme, board.border());
        ui.set_clip(clip);
    }

    /// Its part of `state()`: all but the board itself.
    pub fn report(&self, report: &mut Report, geometry: &Geometry) {
        report.centres = Some(geometry.centres());
        (report.selected, report.hint) = (self.selected, self.hint);
        report.link.clone_from(&self.last_link);
        report.note("cursor", vec![self.cursor.row, self.cursor.col]);
        if let Some((words, kind)) = self.list().zip(self.caption.linked()) {
            report.note("linked", serde_json::json!(words.pair_of(kind)));
        }
    }

    /// Adds the faces of a word list's `board` to `state()`.
    pub fn report_faces(&self, report: &mut Report, board: &Board) {
        report.faces = self.list().map(|words| words.face_rows(board));
    }
}
