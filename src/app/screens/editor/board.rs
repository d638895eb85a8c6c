//! Drawing the level on its board, with its faults, the mirror's axes and the cursor.

use macroquad::color::{Color, WHITE};
use macroquad::math::{Rect, vec2};

use super::command::Command;
use super::state::Editor;
use crate::app::board::faces::Faces;
use crate::app::board::words::draw_as_in_play;
use crate::app::board::{FINGER, Geometry, Tile};
use crate::app::context::{Context, Ui};
use crate::board::{Kind, Mark, Pos, Slot};
use crate::draft::{Paint, has_mark, slot_at};
use crate::gui::art::icons;
use crate::gui::draw::{Canvas, TextStyle, Wall, ink};
use crate::gui::layout::Cut;

/// A dealt tile shows its back, as in mahjong.
const BACK: [Color; 3] =
    [Color::from_hex(0xa9_ecd2), Color::from_hex(0x74_d1b0), Color::from_hex(0x2f_8f73)];
const ON_BACK: Color = Color::from_hex(0x1b_6b55);
/// Below this width a cell has no room for small marks.
const SMALL_CELL: f32 = 14.0;

/// Draws what `slot` holds in the place of `blank`.
pub fn draw_slot(canvas: &mut Canvas, blank: Tile, slot: Slot, faces: &Faces, wall: Wall) {
    match slot {
        Slot::Empty => {}
        Slot::Wall => blank.draw_as_wall(canvas, wall),
        Slot::Fixed(kind) => draw_as_in_play(canvas, blank, faces.of(kind)),
        Slot::Dealt => {
            Tile { colours: BACK, ..blank }.draw(canvas);
            if blank.cell.x >= SMALL_CELL {
                canvas.icon(icons::HELP, blank.top().center(), blank.cell.x * 0.56, ON_BACK);
            }
        }
    }
}

/// Draws a sample of what `paint` lays in the place of `blank`. The eraser lays nothing.
pub fn draw_paint(canvas: &mut Canvas, blank: Tile, paint: Paint, faces: &Faces, wall: Wall) {
    match paint {
        Paint::Slot(slot) => draw_slot(canvas, blank, slot, faces, wall),
        Paint::Mark(Mark::Crate) => blank.draw_mark(canvas, Mark::Crate, None),
        Paint::Mark(mark) => blank.draw_marked(canvas, Some(mark), None),
        Paint::NoMark => {
            blank.draw(canvas);
            canvas.icon(icons::ERASER, blank.top().center(), blank.cell.x * 0.66, ink::NIGHT);
        }
    }
}

pub fn draw_board(editor: &Editor, ui: &mut Ui<Command>, geometry: &Geometry) {
    let (cx, theme, shape) = (ui.cx, ui.theme, &editor.doc.level().shape);
    let shows_cursor = ui.area(geometry.shot.area, "board", cx.text("editor.board"));
    let clip = ui.set_clip(geometry.clip());
    geometry.draw_felt(ui, theme, shape.border);
    let (faces, dealt) = (editor.painter.view.faces(cx), editor.painter.preview.dealt(cx));
    let empty = WHITE.with_alpha(if theme.is_high_contrast { 0.3 } else { 0.06 });
    for (pos, slot) in shape.cells().filter(|(pos, _)| geometry.shows(geometry.centre(*pos))) {
        let blank = geometry.tile(pos, None);
        match (slot, dealt_at(editor, pos)) {
            (Slot::Empty, _) => ui.fill(blank.body(), blank.radius(), empty),
            (Slot::Dealt, Some(kind)) => {
                draw_as_in_play(ui, Tile { colours: BACK, ..blank }, dealt.of(kind));
            }
            _ => draw_slot(ui, blank, slot, &faces, theme.wall),
        }
        if let Some(&mark) = shape.marks.get(&pos) {
            blank.draw_mark(ui, mark, shape.fuse);
        }
    }
    draw_faults(editor, ui, geometry);
    draw_axes(editor, ui, geometry);
    let hovered = cx.shell.pointer.and_then(|at| geometry.pos_at(at));
    let aim = if shows_cursor { Some(editor.painter.view.cursor) } else { hovered };
    if let Some(pos) = aim.filter(|pos| editor.card.is_none() && slot_at(shape, *pos).is_some()) {
        draw_aim(editor, ui, geometry, pos, &faces, theme.wall);
        if shows_cursor {
            let colour = if editor.painter.is_pen_down() { ink::GOLD } else { ink::SKY };
            geometry.tile(pos, None).cursor(ui, colour);
        }
    }
    ui.set_clip(clip);
    let below = Rect { y: geometry.outer().bottom(), h: 32.0, ..geometry.shot.area };
    let needs_zoom =
        geometry.cell.x < FINGER && cx.shell.pointer.is_none() && !cx.shell.uses_keyboard;
    if needs_zoom && below.bottom() < geometry.shot.area.bottom() {
        ui.label(cx.text("editor.pinch"), below, TextStyle::caption(theme.muted).centred());
    }
}

/// The kind that the deal has at `pos`, while the deal is on show.
fn dealt_at(editor: &Editor, pos: Pos) -> Option<Kind> {
    editor.doc.appraisal().deal.as_ref().filter(|_| editor.painter.shows_deal)?.board.kind_at(pos)
}

/// The names of the faces on show, in reading order.
pub fn pictures_on_board(editor: &Editor, cx: &Context) -> String {
    let (faces, dealt) = (editor.painter.view.faces(cx), editor.painter.preview.dealt(cx));
    let face = |(pos, slot)| match slot {
        Slot::Fixed(kind) => Some(faces.of(kind)),
        _ => dealt_at(editor, pos).map(|kind| dealt.of(kind)),
    };
    editor
        .doc
        .level()
        .shape
        .cells()
        .filter_map(face)
        .map(|face| cx.say(&face.name(cx.art())))
        .collect()
}

/// Every other dealt tile that is painted makes their count odd, so their mark is the quieter.
fn draw_faults(editor: &Editor, canvas: &mut Canvas, geometry: &Geometry) {
    for pos in editor
        .doc
        .appraisal()
        .faulty_cells()
        .into_iter()
        .filter(|pos| geometry.shows(geometry.centre(*pos)))
    {
        let (tile, side) = (geometry.tile(pos, None), geometry.cell.x);
        let corner = tile.top().point() + vec2(tile.top().w - side * 0.16, side * 0.16);
        let is_dealt = slot_at(&editor.doc.level().shape, pos) == Some(Slot::Dealt);
        if is_dealt && !is_lock_without_key(editor, pos) {
            canvas.disc(corner, side * 0.07, Color::from_hex(0xe0_4a3c));
        } else {
            tile.ring(canvas, -0.06, 0.09, ink::CORAL);
            canvas.disc(corner, side * 0.19, ink::CORAL);
            canvas.icon(icons::EXCLAMATION, corner, side * 0.32, ink::NIGHT);
        }
    }
}

fn draw_axes(editor: &Editor, canvas: &mut Canvas, geometry: &Geometry) {
    let (reach, mirror) = (
        geometry.cells.inset(-geometry.lane / 2.0, -geometry.lane / 2.0),
        editor.painter.brush.mirror,
    );
    let axes = [(mirror.across, vec2(0.0, reach.h / 2.0)), (mirror.down, vec2(reach.w / 2.0, 0.0))];
    for (_, half) in axes.into_iter().filter(|(is_on, _)| *is_on) {
        for (width, colour) in [(5.0, ink::NIGHT), (2.5, ink::GOLD)] {
            canvas.line(reach.center() - half, reach.center() + half, width, colour);
        }
    }
}

/// A ghost of what a press would paint.
fn draw_aim(
    editor: &Editor,
    canvas: &mut Canvas,
    geometry: &Geometry,
    pos: Pos,
    faces: &Faces,
    wall: Wall,
) {
    let shape = &editor.doc.level().shape;
    let mut images = editor.painter.brush.mirror.images(shape, pos).to_vec();
    images.sort_unstable();
    images.dedup();
    for image in images {
        let blank = geometry.tile(image, None);
        canvas.opacity = 0.3;
        match (editor.painter.brush.paint, slot_at(shape, image)) {
            (Paint::Slot(slot), Some(Slot::Empty)) => {
                draw_slot(canvas, blank, slot, faces, wall);
            }
            (paint @ Paint::Mark(mark), Some(slot)) if paint.goes_on(slot) => {
                blank.draw_mark(canvas, mark, None);
            }
            _ => {}
        }
        canvas.opacity = 1.0;
        blank.ring(canvas, -0.04, 0.1, ink::NIGHT);
        blank.ring(canvas, 0.0, 0.035, WHITE);
    }
}

fn is_lock_without_key(editor: &Editor, pos: Pos) -> bool {
    let shape = &editor.doc.level().shape;
    shape.marks.get(&pos) == Some(&Mark::Lock) && !has_mark(shape, Mark::Key)
}
