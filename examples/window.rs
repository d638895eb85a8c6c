//! The whole idea of the game in one loop: `cargo run --example window`.
//!
//! It draws a board, asks the library for the link when a pair is clicked, and animates the line.

use lianliankan::{Board, Level, Link, Move, Pos, find_link, play};
use macroquad::color::hsl_to_rgb;
use macroquad::prelude::*;

const LEVEL: &str = r#"{"rows": 6, "cols": 8, "kinds": 10}"#;
/// The side of a cell, in pixels.
const CELL: f32 = 64.0;
const STEPS_A_SECOND: f32 = 16.0;

#[macroquad::main("Lianliankan")]
async fn main() {
    let level = Level::parse("example.json", LEVEL.as_bytes()).expect("a valid level");
    let mut board = level.deal(7).expect("a deal that can be won").board;
    let mut selected: Option<Pos> = None;
    // The link that is being drawn, and how many of its steps show.
    let mut line: Option<(Move, Link, f32)> = None;
    let mut message = String::from("Click two equal tiles.");
    loop {
        if let Some((pair, link, steps)) = &mut line {
            *steps += STEPS_A_SECOND * get_frame_time();
            if *steps > link.length as f32 + 2.0 {
                play(&mut board, *pair).expect("the pair is linked");
                line = None;
            }
        } else if let Some(to) = clicked_tile(&board) {
            match selected.take() {
                None => selected = Some(to),
                // A* looks for a line of at most two turns. If there is none, BFS says why.
                Some(from) => match find_link(&board, from, to) {
                    Ok(link) => {
                        message = format!("Turns: {}. Steps: {}.", link.turns, link.length);
                        line = Some((Move::new(from, to), link, 0.0));
                    }
                    Err(refusal) => message = refusal.to_string(),
                },
            }
        }

        clear_background(Color::from_hex(0x0017_3f4b));
        draw_board(&board, selected);
        if let Some((_, link, steps)) = &line {
            draw_link(link, *steps);
        }
        let message = if board.tile_count() == 0 { "You win!" } else { &message };
        draw_text(message, CELL / 2.0, screen_height() - CELL / 2.0, 28.0, WHITE);
        next_frame().await;
    }
}

/// A lane of one cell is left round the board, since links may use it.
fn centre(pos: Pos) -> Vec2 {
    (vec2(pos.col as f32, pos.row as f32) + 1.5) * CELL
}

fn clicked_tile(board: &Board) -> Option<Pos> {
    let cell = (Vec2::from(mouse_position()) / CELL).floor() - 1.0;
    let pos = Pos::new(cell.y as i32, cell.x as i32);
    (is_mouse_button_pressed(MouseButton::Left) && board.kind_at(pos).is_some()).then_some(pos)
}

fn draw_board(board: &Board, selected: Option<Pos>) {
    for (pos, kind) in board.tiles() {
        let (corner, side) = (centre(pos) - 0.45 * CELL, 0.9 * CELL);
        let colour = hsl_to_rgb(kind.index() as f32 / 10.0, 0.7, 0.75);
        draw_rectangle(corner.x, corner.y, side, side, colour);
        if selected == Some(pos) {
            draw_rectangle_lines(corner.x, corner.y, side, side, 10.0, WHITE);
        }
        draw_text(kind.index().to_string(), corner.x + 20.0, corner.y + 40.0, 40.0, BLACK);
    }
}

/// Draws the first `steps` of a link, from corner to corner.
fn draw_link(link: &Link, mut steps: f32) {
    for leg in link.path.windows(2) {
        let (start, length) = (centre(leg[0]), leg[0].distance(leg[1]) as f32);
        let end = start.lerp(centre(leg[1]), (steps / length).clamp(0.0, 1.0));
        draw_line(start.x, start.y, end.x, end.y, 6.0, GOLD);
        steps -= length;
    }
}
